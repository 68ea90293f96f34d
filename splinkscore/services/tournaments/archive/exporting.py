"""Writing a tournament out. Accounts, links and digital rooms stay behind."""

from collections import defaultdict
from typing import Any

from django.db.models import Model, Prefetch, Q

from splinkscore.models import (
    Announcement,
    Entrant,
    Fixture,
    Logo,
    Match,
    Profile,
    Revision,
    Score,
    Stage,
    Team,
    TeamMember,
    Tournament,
)
from splinkscore.services.model_fields import values_of
from splinkscore.services.players.links import profiles_of
from splinkscore.services.tournaments.archive.schema import FORMAT, VERSION, Archive
from splinkscore.storage.reading import one_moment

CHUNK = 200
Plain = dict[str, Any]


@one_moment()
def export_tournament(tournament: Tournament) -> bytes:
    """As compact JSON in UTF-8."""
    tournament = Tournament.objects.get(pk=tournament.pk)
    entrants = list(tournament.entrants.all())
    used = Q(pk__in=tournament.entrants.values("team"))
    used |= Q(pk__in=tournament.entrants.values("sides__team"))
    # Joined, because prefetching a large field's players would pass SQLite's limit on a query.
    members = Prefetch("members", TeamMember.objects.select_related("player"))
    teams = list(Team.objects.filter(used).prefetch_related(members).order_by("pk"))
    team_at = {team.pk: at for at, team in enumerate(teams)}
    players = {p: at for at, p in enumerate(dict.fromkeys(p for t in teams for p in t.players))}
    seeds = {entrant.pk: entrant.seed for entrant in entrants}
    matches = _matches(tournament, team_at, seeds)
    logo = Logo.objects.filter(tournament=tournament).first()

    archive = {
        "format": FORMAT,
        "version": VERSION,
        "demo": tournament.is_demo,
        "game": tournament.game_key,
        **values_of(tournament, Tournament.EDITABLE),
        **_of(tournament, "team_size options online closed_tables calls_held finished_early"),
        "planned_stages": tournament.planned_stages,
        "closing_time": tournament.closing_time and tournament.closing_time.isoformat(),
        "players": [
            {
                "name": p.entered_name,
                "bot_level": p.bot_level,
                "level": p.level,
                "hidden": bool(p.private_name),
            }
            for p in players
        ],
        "teams": [
            {
                "name": t.entered_own_name,
                "hidden": bool(t.private_name),
                "players": [players[p] for p in t.players],
            }
            for t in teams
        ],
        "entrants": [
            {"team": team_at[e.team_id]}
            | values_of(e, ("place", "checked_in", "withdrawn", *Entrant.EDITABLE))
            for e in entrants
        ],
        "singles": [
            {**_of(single, "name level"), "hidden": _is_hidden(single.profile)}
            for single in tournament.singles.select_related("profile")
        ],
        "waiting": _waiting_list(tournament),
        "logo": logo.encoded if logo else "",
        "wishes": [
            {"entrants": (seeds[wish.one_id], seeds[wish.other_id]), "together": wish.together}
            for wish in tournament.seating_wishes.all()
        ],
        "stages": [_stage(stage, seeds, matches) for stage in tournament.stages.all()],
        "announcement": Announcement.objects.filter(tournament=tournament)
        .values("text", "created_at")
        .first(),
        "log": [{"at": row.created_at, **_of(row, "author text")} for row in tournament.log.all()],
    }
    checked = Archive.model_validate(archive, strict=False)
    return checked.model_dump_json(exclude_defaults=True).encode()


def _of(row: Model, names: str) -> Plain:
    return values_of(row, names.split())


def _is_hidden(profile: Profile | None) -> bool:
    return profile is not None and profile.hidden and not profile.anonymised


def _waiting_list(tournament: Tournament) -> list[Plain]:
    rows = list(tournament.sign_ups.waiting())
    chosen = [person for row in rows for person in row.people]
    hidden = {pk for pk, each in zip(chosen, profiles_of(chosen), strict=True) if _is_hidden(each)}
    return [
        _of(row, "players team level")
        | {"hidden": [at for at, person in enumerate(row.people) if person in hidden]}
        for row in rows
    ]


def _stage(stage: Stage, seeds: dict[int, int], matches: dict[int | None, list[Plain]]) -> Plain:
    return {
        "format": stage.format_key,
        **_of(stage, "settings takes options final_options drawn latecomers"),
        "seeds": [
            {"entrant": seeds[row.entrant_id], **_of(row, "lot withdrawal behind rests")}
            for row in stage.seeds.all()
        ],
        "fixtures": [
            {
                **_of(fixture, "key sources number draft no_shows ruling swapped signed table"),
                "called_at": fixture.called_at if fixture.status == Fixture.Status.CALLED else None,
                "was_called_at": fixture.called_at if fixture.result else None,
                "options": fixture.options,
                "matches": matches.get(fixture.pk, []),
            }
            for fixture in stage.fixtures.all()
        ],
    }


def _matches(
    tournament: Tournament, team_at: dict[int, int], seeds: dict[int, int]
) -> dict[int | None, list[Plain]]:
    """By fixture."""
    revisions = Revision.objects.filter(round__match__fixture__stage__tournament=tournament)
    counted, scores = Score.objects.filter(revision__in=revisions), defaultdict(list)
    for revision, facts in counted.values_list("revision", "facts"):
        scores[revision].append(facts)
    rounds: dict[int, dict[int, list[Plain]]] = defaultdict(lambda: defaultdict(list))
    for pk, match_pk, number, action, author, at, totals in revisions.values_list(
        "pk", "round__match", "round__number", "action", "author", "created_at", "side_scores"
    ):
        change = {"action": action, "author": author, "at": at, "scores": scores[pk]}
        rounds[match_pk][number].append(change | {"totals": totals or []})

    found = defaultdict(list)
    matches = Match.objects.filter(fixture__stage__tournament=tournament).order_by("pk")
    for match in matches.prefetch_related("sides__seats", "decisions", "disputes").iterator(CHUNK):
        sides = [
            {
                "entrant": seeds[side.entrant_id or 0],
                "partner": seeds.get(side.partner_id or 0),
                "team": team_at[side.team_id],
                "symbols": [seat.symbol for seat in side.seats.all()],
                "withdrawn": side.withdrawn,
            }
            for side in match.sides.all()
        ]
        decisions = [
            {"at": row.created_at, **_of(row, "kind content author undone_at")}
            for row in match.decisions.all()
        ]
        options = {k: v for k, v in match.options.items() if tournament.options.get(k) != v}
        plain = {"options": options, "void": match.status == Match.Status.VOID, "sides": sides}
        plain |= {"rounds": [changes for _number, changes in sorted(rounds[match.pk].items())]}
        plain |= {"decisions": decisions, **_of(match, "cut created_at finished_at")}
        plain["disputes"] = [
            {"entrant": seeds[row.entrant_id], **_of(row, "reason result created_at settled_at")}
            for row in match.disputes.all()
        ]
        found[match.fixture_id].append(plain)
    return found
