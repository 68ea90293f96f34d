"""Erasing a name for good, wherever it is stored."""

import re
from collections.abc import Collection

from axes.models import AccessAttempt, AccessLog
from django.db.models import Q
from django.utils.translation import gettext as _

from splinkscore.errors import ConfirmationNeeded
from splinkscore.models import (
    Amendment,
    Decision,
    LogEntry,
    Match,
    Player,
    Revision,
    SignUp,
    Team,
    Tournament,
    User,
)
from splinkscore.models.profiles import Profile, may_organise, mentions
from splinkscore.models.venue import NOTE_LENGTH, Dispute
from splinkscore.names import NAME_LENGTH
from splinkscore.queries.players.look_alikes import names_of
from splinkscore.services import form_receipts
from splinkscore.services.live_updates import announce_matches
from splinkscore.services.locks import lock_tournament
from splinkscore.services.players import records
from splinkscore.services.players.free_text import names_at, replace_in_public_text, replacer
from splinkscore.services.players.links import profiles_of
from splinkscore.services.players.masking import rename_in_rooms
from splinkscore.services.players.merging import current
from splinkscore.services.tournaments.log import APP, note


def anonymise(
    profile: Profile,
    others: Collection[Profile] = (),
    teams: Collection[Team] = (),
    *,
    confirm: bool = False,
) -> None:
    """Replace the name wherever it is stored. Every score, place and point stays.

    `others` are anonymised with it, and `teams` lose their own names.
    """
    if not confirm:
        question = _(
            "The name %s is erased from every event, team name, log and room, for good, and the "
            "player’s account is closed. Scores and places stay, under a code."
        )
        also = [*(other.name for other in others), *(team.entered_own_name for team in teams)]
        extra = [_("These are erased too: %s.") % ", ".join(also)] if also else []
        raise ConfirmationNeeded([question % profile, *extra])
    with records.editing():
        erase(current(profile), teams)
        for other in others:
            erase(current(other))
        form_receipts.forget_messages()


def erase(profile: Profile, chosen: Collection[Team] = ()) -> None:
    """The records must be locked."""
    if profile.anonymised:
        return
    # A final's log names those who declined it, though they are no longer entered.
    own = profile.appearances.values("tournament")
    waits_at = [*profile.singles.values_list("tournament", flat=True)]
    waiting = [row for row in SignUp.objects.awaiting_known() if profile in profiles_of(row.people)]
    waits_at += [row.tournament_id for row in waiting]
    named_in = Tournament.objects.filter(
        Q(pk__in=own) | Q(final_of__events__tournament__in=own) | Q(pk__in=waits_at)
    )
    events = [lock_tournament(event) for event in named_in.distinct().order_by("pk")]
    code, names = _("Anonymous %s") % profile.public_id[:4].upper(), names_of(profile)
    players = list(Player.objects.filter(appearance__profile=profile))
    theirs = Q(members__player__in=players) | Q(pk__in=[team.pk for team in chosen])
    teams = list(Team.objects.filter(theirs).distinct())

    # "Team Maya" can take the code in place of Maya, but not in place of Maya Patel.
    replace = replacer(names, code)
    dropped = [t for t in teams if t in chosen or mentions(replace(t.entered_own_name), names)]
    erased = {*names, *(team.entered_own_name for team in dropped)} - {""}
    labels = {team.entered_name for team in teams}
    for event in events:
        _scrub_log(event, erased, labels, code)

    former = {player: player.name for player in players}
    for player in players:
        player.set_name(code, hidden=False)
    Player.objects.bulk_update(players, ["name", "private_name"])
    rename_in_rooms(profile, former, code)
    for team in teams:
        name = "" if team in dropped else replace(team.entered_own_name)[:NAME_LENGTH]
        team.set_own_name(name, hidden=bool(team.private_name))
        team.save(update_fields=["name", "own_name", "private_name"])
    announce_matches(Match.objects.filter(sides__team__in=teams))

    profile.singles.update(name=code)
    for row in waiting:
        people = zip(row.players, profiles_of(row.people), strict=True)
        row.players = [code if person == profile else name for name, person in people]
        row.team = "" if mentions(row.team, names) else row.team
        row.save(update_fields=["players", "team"])

    account, profile.user, profile.guardian = profile.user, None, None
    profile.hidden = profile.anonymised = profile.name_chosen = True
    profile.set_name(code).save()
    profile.claims.all().delete()
    if account and not may_organise(account) and not account.wards.exists():
        _close_account(account, code)


def erase_again(profile: Profile) -> None:
    """For an anonymised person whose name an imported file has brought back."""
    profile.anonymised = False
    erase(profile)


def _scrub_log(tournament: Tournament, names: set[str], teams: set[str], code: str) -> None:
    lines = list(tournament.log.all())
    names = names | _former_names(lines, names | teams)
    replace = replacer(names, code, names_at(tournament))
    changed = []
    for line in lines:
        if (text := replace(line.text)) != line.text:
            line.text = text
            changed.append(line)
    LogEntry.objects.bulk_update(changed, ["text"])
    replace_in_public_text(tournament, names, code)
    for dispute in Dispute.objects.filter(entrant__tournament=tournament):
        dispute.reason = replace(dispute.reason)[:NOTE_LENGTH]
        dispute.save(update_fields=["reason"])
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


def _close_account(account: User, code: str) -> None:
    signed = Q(author=account.username)
    Revision.objects.filter(signed, user=account).update(author=code)
    for model in (Amendment, Decision):
        model.objects.filter(signed, match__owner=account).update(author=code)
    for sign_ins in (AccessLog, AccessAttempt):
        sign_ins.objects.filter(username=account.username).delete()
    account.delete()
