"""The admin: accounts, tokens and backups. Scores and draws may change only through services."""

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.models import Group
from django.http import HttpRequest
from django.urls import URLPattern, path

from splinkscore.models import ApiToken, User
from splinkscore.web import backup_download

admin.site.site_header = admin.site.site_title = "splinkscore accounts"
admin.site.index_template = "admin/with_backup.html"
admin.site.unregister(Group)


@admin.register(User)
class AccountAdmin(UserAdmin[User]):
    def get_urls(self) -> list[URLPattern]:
        download = self.admin_site.admin_view(backup_download.download)
        return [path("backup/", download, name="backup"), *super().get_urls()]


@admin.register(ApiToken)
class ApiTokenAdmin(admin.ModelAdmin[ApiToken]):
    """Tokens are made by `splinkscore token`, and revoked here."""

    list_display = ("user", "created_at")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: ApiToken | None = None) -> bool:
        return False
