import re

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from ninja.security import HttpBearer

from splinkscore.models import Club, User, keys
from splinkscore.web.access import Visitor, signed_in
from splinkscore.web.device import Device


class TokenAuth(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        organisers = User.objects.filter(is_active=True, player_account=None)
        user = organisers.filter(tokens__digest=keys.digest(token)).first()
        if user:
            request.user = user
        return user


def caller(request: HttpRequest) -> Visitor:
    """A token's rights are its owner's alone, whatever cookies came with it."""
    return Visitor(Visitor.of(request).user, Device({}))


def own_club(request: HttpRequest, public_id: str) -> Club:
    """A token holds no link, so it changes only the clubs that its account owns."""
    return get_object_or_404(signed_in(request).clubs, public_id=checked(public_id))


def checked(public_id: str) -> str:
    if not re.fullmatch(keys.PATTERN, public_id):
        raise Http404
    return public_id
