"""Everyone plays everyone else in their group."""

from collections.abc import Iterator
from string import ascii_uppercase

from splinkscore.brackets.early_leavers import early_leavers
from splinkscore.brackets.facts import StageFacts
from splinkscore.brackets.formats.base import MAIN, Format
from splinkscore.brackets.formats.revised_rules import revised_rules_setting
from splinkscore.brackets.formats.round_robin_rounds import group_rounds
from splinkscore.brackets.graph import VACANT, FixturePlan, FixtureStates, Plans
from splinkscore.brackets.records import build_records
from splinkscore.brackets.rematches import Closeness, same_part
from splinkscore.brackets.seeding import snake, tables_for
from splinkscore.brackets.standings import Standing, rank
from splinkscore.brackets.states import FixtureKey
from splinkscore.brackets.tiebreaks import tiebreaks_setting
from splinkscore.errors import InvalidInput, Problem
from splinkscore.i18n import gettext as _
from splinkscore.i18n import gettext_noop
from splinkscore.options import Choice, Number, Options

GROUP = "group-"
MOST_MATCHES_EACH = 63


class RoundRobinSettings(Options):
    groups = Number[int](
        label=gettext_noop("Groups"),
        help=gettext_noop("More groups mean fewer matches each."),
        default=1,
        most=256,
    )
    legs = Number[int](
        label=gettext_noop("Times that everyone meets"),
        help=gettext_noop("With 2, every match has a return match."),
        default=1,
        most=4,
    )
    early_leavers = Choice(
        label=gettext_noop("Early leavers’ results"),
        help=gettext_noop("For anyone who withdraws having played under half of their matches."),
        default="ignored",
        old_default="counted",
        choices={"ignored": gettext_noop("Left out"), "counted": gettext_noop("Counted")},
    )
    tiebreaks = tiebreaks_setting("head_to_head", "score_difference", "recorded_draw")
    revised_rules = revised_rules_setting()


def _largest_group(settings: RoundRobinSettings) -> int:
    return MOST_MATCHES_EACH // settings.legs + 1


def _groups(count: int, settings: RoundRobinSettings) -> list[list[int]]:
    groups = snake(range(1, count + 1), max(1, min(settings.groups, count // 2)))
    if max(map(len, groups)) > (most := _largest_group(settings)):
        message = _("A group holds at most %(most)d entrants. Use %(groups)d groups or more.")
        details = {"most": most, "groups": tables_for(count, most)}
        raise InvalidInput(Problem(message % details, "groups"))
    return groups


def _members(states: FixtureStates) -> dict[str, list[int]]:
    """Each group's seeds, read from the fixtures because swaps and latecomers change them."""
    found: dict[str, set[int]] = {}
    for key, state in states.items():
        found.setdefault(key.section, set()).update(state.seeds)
    return {section: sorted(seeds) for section, seeds in found.items()}


class RoundRobin(Format[RoundRobinSettings]):
    key = "round_robin"
    name = gettext_noop("Round robin")
    numbered_round = gettext_noop("Group round %d")
    summary = gettext_noop("Everyone plays everyone else in their group.")
    has_standings = True
    settings = RoundRobinSettings
    any_order = True

    def warnings(self, count: int, settings: RoundRobinSettings) -> list[str]:
        groups = len(_groups(count, settings))
        message = _("A group needs two entrants, so the number of groups will be %d.")
        return [message % groups] if groups < settings.groups else []

    def draw(self, count: int, settings: RoundRobinSettings) -> list[FixturePlan]:
        groups = _groups(count, settings)
        sections = [f"{GROUP}{at + 1}" for at in range(len(groups))] if groups[1:] else [MAIN]
        plans = [
            FixturePlan(FixtureKey(section, number, at), pair)
            for section, seeds in zip(sections, groups, strict=True)
            for number, pairs in enumerate(group_rounds(seeds, settings.legs), 1)
            for at, pair in enumerate(pairs, 1)
        ]
        return sorted(plans, key=lambda plan: plan.key.round)

    def standings(
        self, count: int, settings: RoundRobinSettings, states: FixtureStates, facts: StageFacts
    ) -> list[Standing]:
        revised, ignored = settings.revised_rules, settings.early_leavers == "ignored"
        records = build_records(
            range(1, count + 1),
            states,
            facts,
            sides=2,
            byes_score=False,
            left_out=early_leavers(states, facts) if ignored else set(),
            by_opponent=revised,
        )
        return rank(_members(states), records, settings.tiebreaks, facts, revised=revised)

    def vacancies(
        self, count: int, settings: RoundRobinSettings, plans: Plans, states: FixtureStates
    ) -> Iterator[Plans]:
        seed, members = count + 1, _members(states)
        byes: dict[str, list[FixtureKey]] = {section: [] for section in members}
        for key, sources in plans:
            if VACANT in sources:
                byes[key.section].append(key)
        for section in sorted(members, key=lambda name: (not byes[name], len(members[name]))):
            if keys := byes[section]:
                yield [FixturePlan(k, (s[0], seed) if k in keys else s) for k, s in plans]
            elif len(members[section]) < _largest_group(settings):
                # With no bye to take, they meet the others one by one in added rounds.
                last = max(key.round for key in states if key.section == section)
                added = [
                    FixturePlan(FixtureKey(section, number, 1), (other, seed))
                    for number, other in enumerate(members[section] * settings.legs, last + 1)
                ]
                yield [*plans, *added]

    def closeness(self, count: int, settings: RoundRobinSettings) -> Closeness:
        return same_part(_groups(count, settings))

    def section_name(self, section: str) -> str:
        if section == MAIN:
            return ""
        lap, at = divmod(int(section.removeprefix(GROUP)) - 1, len(ascii_uppercase))
        return _("Group %s") % f"{ascii_uppercase[at]}{lap + 1 if lap else ''}"
