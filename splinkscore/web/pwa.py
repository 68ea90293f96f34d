"""What lets a browser install the site and open a pad with no network."""

import json
import re

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.jinja import htmx_script


@require_safe
@never_cache
def service_worker(request: HttpRequest) -> HttpResponse:
    if settings.DEBUG:  # files change under one address there, so nothing may be kept
        return HttpResponse("", "text/javascript")
    folder = settings.PACKAGE_DIR / "static"
    files = [path.relative_to(folder).as_posix() for path in sorted(folder.rglob("*.*"))]
    htmx = re.findall('src="(.*?)"', htmx_script())
    shell = [*map(static, files), *htmx, reverse("catalog"), reverse("offline")]
    script = (
        f"self.VERSION = {json.dumps(settings.STATIC_URL)};\n"
        f"self.SHELL = {json.dumps(shell)};\n"
        f"importScripts({json.dumps(static('js/worker.js'))});\n"
    )
    return HttpResponse(script, "text/javascript")


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"img/icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    described = {
        "name": "splinkscore",
        "start_url": reverse("home"),
        "display": "standalone",
        "background_color": "#fff8ec",
        "theme_color": "#2b1c6b",
        "icons": [icon | {"purpose": use} for icon in icons for use in ("any", "maskable")],
    }
    return JsonResponse(described, content_type="application/manifest+json")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    # Without the request, so that the stored page holds nothing of this visit.
    return render(None, "offline.html")
