"""Finds what an organiser's request names, within their own tournament."""

from collections.abc import Sequence

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from splinkscore.errors import InvalidInput
from splinkscore.models import Entrant, Fixture, Tournament
from splinkscore.services.author import Author
from splinkscore.web import access


def number_in(request: HttpRequest, name: str) -> int:
    """0 if it is missing or not a number. The service then refuses it, and names the range."""
    text = request.POST.get(name, "").strip()
    return int(text) if text.isdecimal() and len(text) < 10 else 0


def author(request: HttpRequest) -> Author:
    return access.Visitor.of(request).author.at_a_page()


def fixture_of(tournament: Tournament, pk: int) -> Fixture:
    return get_object_or_404(Fixture, stage__tournament=tournament, pk=pk)


def entrants_named(tournament: Tournament, public_ids: Sequence[str]) -> list[Entrant]:
    """In the order given."""
    known = {entrant.public_id: entrant for entrant in tournament.entrants.select_related("team")}
    if not known.keys() >= set(public_ids):
        raise InvalidInput(_("One of those is not an entrant of this tournament."))
    return [known[public_id] for public_id in public_ids]
