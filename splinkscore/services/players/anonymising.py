"""Erasing a name for good, wherever it is stored."""

import re
from collections.abc import Callable, Collection, Iterable

from axes.models import AccessAttempt, AccessLog
from django.db.models import Q
from django.utils.translation import gettext as _

from splinkscore.errors import ConfirmationNeeded
from splinkscore.models import (
    Amendment,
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
from splinkscore.models.profiles import Profile, RoomGuest, may_organise
from splinkscore.names import NAME_LENGTH
from splinkscore.rosters import RosterEntry
from splinkscore.services.live_updates import announce_matches
from splinkscore.services.locks import lock_tournament
from splinkscore.services.players import records
from splinkscore.services.players.merging import current
from splinkscore.services.tournaments.log import APP, note


def anonymise(profile: Profile, *, confirm: bool = False) -> None:
    """Replace the name wherever it is stored. Every score, place and point stays."""
    if not confirm:
        question = _(
            "The name %s is erased from every event, team name, log and room, for good, and the "
            "player’s account is closed. Scores and places stay, under a code."
        )
        raise ConfirmationNeeded([question % profile])
    with records.editing():
        profile = current(profile)
        if profile.anonymised:
            return
        code = _("Anonymous %s") % profile.public_id[:4].upper()
        players = list(Player.objects.filter(appearance__profile=profile))
        names = {profile.name, *(player.name for player in players)}
        # A final's log names those who declined it, though they are no longer entered.
        own = profile.appearances.values("tournament")
        named_in = Tournament.objects.filter(
            Q(pk__in=own) | Q(final_of__events__tournament__in=own)
        )
        for event in named_in.distinct().order_by("pk"):
            _scrub_log(lock_tournament(event), players, names, code)
        _scrub_rooms(profile, players, code)
        Player.objects.filter(appearance__profile=profile).update(name=code)
        _scrub_teams(players, _replacer(names, code))
        announce_matches(Match.objects.filter(sides__seats__player__in=players))

        account, profile.user = profile.user, None
        profile.hidden = profile.anonymised = profile.name_chosen = True
        profile.set_name(code).save()
        profile.claims.all().delete()
        if account and not may_organise(account):
            _close_account(account, code)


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
        team.name = RosterEntry(tuple(player.name for player in team.players), team.own_name).name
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
    note(tournament, APP, _("A player is now known as %s.") % code)


def _former_names(lines: list[LogEntry], labels: Collection[str]) -> set[str]:
    """Spellings from before a name was corrected, which only the log still holds."""
    wording = re.escape(_("Mended the names of %(old)s, now %(new)s.") % {"old": 0, "new": 1})
    mended = re.compile(wording.replace("0", "(?P<old>.+)").replace("1", "(?P<new>.+)"))
    former: set[str] = set()
    for line in reversed(lines):
        found = mended.fullmatch(line.text)
        if found and found["new"] in {*labels, *former} and found["old"] not in labels:
            former.add(found["old"])
    return former


def _scrub_rooms(profile: Profile, players: Collection[Player], code: str) -> None:
    """Finds their seats by id, not by name, since they may have used another name in a room."""
    guests = RoomGuest.objects.filter(user__profile=profile)
    played_in = Match.objects.filter(sides__seats__player__in=players).values("room")
    moves = list(
        Move.objects.filter(
            Q(room__in=played_in) | Q(room__in=guests.values("room")),
            kind__in=[Move.Kind.LOBBY, Move.Kind.DEAL],
        )
    )
    own = {*(player.public_id for player in players), *guests.values_list("who", flat=True)}
    for seat in (seat for move in moves for seat in move.body["seats"]):
        if seat["who"] in own:
            seat["name"] = code
    Move.objects.bulk_update(moves, ["body"], batch_size=200)


def _close_account(account: User, code: str) -> None:
    signed = Q(author=account.username)
    Revision.objects.filter(signed, user=account).update(author=code)
    for model in (Amendment, Decision):
        model.objects.filter(signed, match__owner=account).update(author=code)
    for sign_ins in (AccessLog, AccessAttempt):
        sign_ins.objects.filter(username=account.username).delete()
    account.delete()
