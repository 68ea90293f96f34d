"""Django's admin manages accounts only. Scores and draws are not here: they need the services."""

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.models import Group
from django.http import HttpRequest

from splinkscore.models import ApiToken, User

admin.site.site_header = admin.site.site_title = "splinkscore accounts"
admin.site.unregister(Group)
admin.site.register(User, UserAdmin)


@admin.register(ApiToken)
class ApiTokenAdmin(admin.ModelAdmin[ApiToken]):
    """Tokens are made by `splinkscore token`, and revoked here."""

    list_display = ("user", "created_at")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: ApiToken | None = None) -> bool:
        return False
