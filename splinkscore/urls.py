from django.contrib import admin
from django.contrib.auth import views as auth
from django.urls import include, path, re_path
from django.views.decorators.cache import cache_control
from django.views.i18n import JavaScriptCatalog

from splinkscore.web import accounts, pages, pwa, sharing
from splinkscore.web.api.root import api, no_route

catalog = cache_control(max_age=3600)(JavaScriptCatalog.as_view(packages=["splinkscore"]))

urlpatterns = [
    path("", pages.home, name="home"),
    path("demo/", pages.try_demo, name="try-demo"),
    path("rules/<slug:game>/", pages.rules, name="rules"),
    path("healthz", pages.health, name="health"),
    path("link/", sharing.moved_link, name="moved-link"),
    path("sw.js", pwa.service_worker, name="service-worker"),
    path("manifest.webmanifest", pwa.manifest, name="manifest"),
    path("offline/", pwa.offline, name="offline"),
    path("catalog.js", catalog, name="catalog"),
    path("", include("splinkscore.web.matches.urls")),
    path("", include("splinkscore.web.rooms.urls")),
    path("", include("splinkscore.web.deals.urls")),
    path("", include("splinkscore.web.nights.urls")),
    path("", include("splinkscore.web.tournaments.urls")),
    path("", include("splinkscore.web.organise.urls")),
    path("", include("splinkscore.web.seasons.urls")),
    path("", include("splinkscore.web.players.urls")),
    path("", include("splinkscore.web.clubs.urls")),
    path("account/new/", accounts.sign_up, name="sign-up"),
    path("account/sign-in/", accounts.SignIn.as_view(), name="login"),
    path("account/sign-out/", auth.LogoutView.as_view(), name="logout"),
    path("account/password/", accounts.ChangePassword.as_view(), name="password"),
    path("go/invite/<key:key>/", accounts.open_invitation, name="go-invite"),
    path("admin/", admin.site.urls),
    path("api/v1/", api.urls),
    re_path("^api/", no_route, name="no-route"),
]
