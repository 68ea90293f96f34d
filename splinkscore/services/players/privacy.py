"""What a profile is called, who sees it, and erasing a name for good."""

import re
from collections.abc import Callable, Collection, Iterable

from django.db.models import Q
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict, Unusual
from splinkscore.models import (
    Decision,
    LogEntry,
    Match,
    Move,
    Player,
    Revision,
    Team,
    Tournament,
    User,
)
from splinkscore.models.profiles import Profile, may_organise
from splinkscore.names import NAME_LENGTH, clean_name
from splinkscore.rosters import Entry
from splinkscore.services import records
from splinkscore.services.changes import Author, announce_matches, lock_tournament
from splinkscore.services.log import note
from splinkscore.services.players.merging import current


def edit(profile: Profile, *, name: str, hidden: bool, by: User) -> None:
    """An event keeps the name under which it was entered."""
    name = clean_name(name, field="name")
    with records.editing():
        profile = current(profile)
        if profile.anonymised:
            raise Conflict(_("An anonymised player cannot be changed any more."))
        if profile.hidden and not hidden and profile.user_id not in (None, by.pk):
            raise Conflict(_("This player has an account, so only they can show the profile."))
        profile.name_chosen |= name != profile.name
        profile.hidden = hidden
        profile.call(name).save()


def anonymise(profile: Profile, *, confirm: bool = False) -> None:
    """Replace the name wherever it is stored. Every score, place and point stays."""
    if not confirm:
        question = _(
            "The name %s is erased from every event, team name, log and room, for good, and the "
            "player’s account is closed. Scores and places stay, under a code."
        )
        raise Unusual([question % profile])
    with records.editing():
        profile = current(profile)
        if profile.anonymised:
            return
        code = _("Anonymous %s") % profile.public_id[:4].upper()
        players = list(Player.objects.filter(appearance__profile=profile))
        names = {profile.name, *(player.name for player in players)}
        for event in Tournament.objects.filter(appearances__profile=profile).order_by("pk"):
            _scrub_log(lock_tournament(event), players, names, code)
        for player in players:
            _scrub_rooms(player, code)
        Player.objects.filter(appearance__profile=profile).update(name=code)
        _scrub_teams(players, _replacer(names, code))
        announce_matches(Match.objects.filter(sides__seats__player__in=players))

        account, profile.user = profile.user, None
        profile.hidden = profile.anonymised = profile.name_chosen = True
        profile.call(code).save()
        profile.claims.all().delete()
        if account and not may_organise(account):
            _close(account, code)


def _replacer(names: Collection[str], code: str, spare: Iterable[str] = ()) -> Callable[[str], str]:
    """Whole words only, and longest first, so that erasing Sam spares Samir and Sam Jones."""
    erased = {name.casefold() for name in names}
    spared = {o for o in spare if o.casefold() not in erased}
    spared = {other for other in spared if any(name in other.casefold() for name in erased)}
    options = "|".join(map(re.escape, sorted({*names, *spared}, key=len, reverse=True)))
    pattern = re.compile(rf"(?<!\w)(?:{options})(?!\w)", re.IGNORECASE)
    return lambda text: pattern.sub(lambda found: found[0] if found[0] in spared else code, text)


def _scrub_teams(players: Collection[Player], replace: Callable[[str], str]) -> None:
    for team in Team.objects.filter(members__player__in=players):
        team.own_name = replace(team.own_name)[:NAME_LENGTH]
        team.name = Entry(tuple(player.name for player in team.players), team.own_name).name
        team.save(update_fields=["own_name", "name"])


def _scrub_log(
    tournament: Tournament, players: Collection[Player], names: Collection[str], code: str
) -> None:
    lines = list(tournament.log.all())
    teams = Team.objects.filter(members__player__in=players)
    labels = {*names, *teams.values_list("name", flat=True)}
    others = Player.objects.filter(appearance__tournament=tournament).values_list("name", flat=True)
    replace = _replacer({*names, *_former_names(lines, labels)}, code, others)
    changed = []
    for line in lines:
        if (text := replace(line.text)) != line.text:
            line.text = text
            changed.append(line)
    LogEntry.objects.bulk_update(changed, ["text"])
    note(tournament, Author("splinkscore"), _("A player is now known as %s.") % code)


def _former_names(lines: list[LogEntry], labels: Collection[str]) -> set[str]:
    """Spellings that were mended, which only the log still holds."""
    wording = re.escape(_("Mended the names of %(old)s, now %(new)s.") % {"old": 0, "new": 1})
    mended = re.compile(wording.replace("0", "(?P<old>.+)").replace("1", "(?P<new>.+)"))
    former: set[str] = set()
    for line in reversed(lines):
        found = mended.fullmatch(line.text)
        if found and found["new"] in {*labels, *former} and found["old"] not in labels:
            former.add(found["old"])
    return former


def _scrub_rooms(player: Player, code: str) -> None:
    lobbies = Move.objects.filter(
        room__in=player.seats.values("side__match__room"),
        kind__in=[Move.Kind.LOBBY, Move.Kind.DEAL],
    )
    moves = list(lobbies)
    seats = [seat for move in moves for seat in move.body["seats"]]
    # By who sat there, which also finds any other name that they used in the room.
    own = {player.public_id}
    if not player.seat_links.exists():
        own |= {seat["who"] for seat in seats if seat["name"] == player.name and seat["who"]}
    for seat in seats:
        if seat["who"] in own:
            seat["name"] = code
    Move.objects.bulk_update(moves, ["body"], batch_size=200)


def _close(account: User, code: str) -> None:
    signed = Q(author=account.username)
    Revision.objects.filter(signed, user=account).update(author=code)
    Decision.objects.filter(signed, match__owner=account).update(author=code)
    account.delete()
