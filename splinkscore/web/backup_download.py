"""The administrator's download of the whole site."""

import logging
from io import BytesIO

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from splinkscore.storage import backup, backup_folder
from splinkscore.web import access

log = logging.getLogger(__name__)


@require_POST
def download(request: HttpRequest) -> HttpResponse:
    if not access.signed_in(request).is_superuser:
        raise PermissionDenied(_("Only the site’s administrator can download a backup."))
    file = BytesIO()  # not on disk, so that it works when the disk is full
    backup.write(file, throttled=True)
    log.info("%s downloaded a backup", request.user)
    disposition = content_disposition_header(True, backup_folder.dated("backup"))
    headers = {"Content-Type": "application/zip", "Content-Disposition": disposition}
    return HttpResponse(file.getvalue(), headers=headers)
