"""The API's routers, and how it answers when something is wrong."""

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from ninja import Swagger
from ninja.errors import AuthenticationError, HttpError, ValidationError

from splinkscore.errors import Refusal
from splinkscore.web.api import deals
from splinkscore.web.api.auth import TokenAuth
from splinkscore.web.api.clubs import leagues as league_routes
from splinkscore.web.api.clubs import routes as club_routes
from splinkscore.web.api.errors import as_invalid_input
from splinkscore.web.api.matches import reviews
from splinkscore.web.api.matches import routes as match_routes
from splinkscore.web.api.matches import sheets as sheet_routes
from splinkscore.web.api.nights import routes as night_routes
from splinkscore.web.api.openapi import DocumentedAPI
from splinkscore.web.api.players import routes as player_routes
from splinkscore.web.api.seasons import routes as season_routes
from splinkscore.web.api.tournaments import routes as tournament_routes
from splinkscore.web.errors import refusal_response

api = DocumentedAPI(
    title="splinkscore",
    version="1",
    description="Get a token with `splinkscore token NAME`.",
    auth=TokenAuth(),
    docs=Swagger(settings={"validatorUrl": None}),
    urls_namespace="api",
)
api.add_router("/matches", match_routes.router)
api.add_router("/matches", sheet_routes.router)
api.add_router("/matches", reviews.router)
api.add_router("/tournaments", tournament_routes.router)
api.add_router("/clubs", club_routes.router)
api.add_router("/clubs", league_routes.router)
api.add_router("", night_routes.router)
api.add_router("/seasons", season_routes.router)
api.add_router("", player_routes.router)
api.add_router("", deals.router)


def _error(status: int, code: str, detail: str) -> HttpResponse:
    return JsonResponse({"detail": detail, "code": code}, status=status)


@api.exception_handler(Refusal)
def refused(request: HttpRequest, error: Refusal) -> HttpResponse:
    return refusal_response(request, error)


@api.exception_handler(ValidationError)
def invalid(request: HttpRequest, error: ValidationError) -> HttpResponse:
    return refused(request, as_invalid_input(error.errors))


@api.exception_handler(HttpError)
def unreadable(request: HttpRequest, error: HttpError) -> HttpResponse:
    return _error(error.status_code, "unreadable", _("The body is not valid JSON."))


@api.exception_handler(AuthenticationError)
def unknown(request: HttpRequest, error: AuthenticationError) -> HttpResponse:
    detail = _("Send “Authorization: Bearer TOKEN”, with a token from “splinkscore token NAME”.")
    response = _error(401, "no_token", detail)
    response["WWW-Authenticate"] = "Bearer"
    return response


@api.exception_handler(PermissionDenied)
def forbidden(request: HttpRequest, error: PermissionDenied) -> HttpResponse:
    return _error(403, "forbidden", str(error))


@api.exception_handler(Http404)
def missing(request: HttpRequest, error: Http404) -> HttpResponse:
    return _error(404, "not_found", _("Nothing has that id."))


@csrf_exempt
def no_route(request: HttpRequest) -> HttpResponse:
    return _error(404, "not_found", _("No such route. /api/v1/openapi.json lists them."))
