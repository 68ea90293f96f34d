"""`splinkscore simulate`: bots play each other on a virtual clock."""

import json
import re
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Sequence
from time import monotonic
from typing import Any, TypeVar

from django.core.management.base import BaseCommand, CommandError

from splinkscore.errors import Refusal
from splinkscore.games import DEFAULT_GAME, GAMES, get_game
from splinkscore.games.game import Game
from splinkscore.games.simulation import NeverEnded, SimulatedPlayer, Simulation
from splinkscore.games.stand_ins import SETTLING_ROUNDS, StandIns

DEFAULT_LEVEL = 3
DEFAULT_ROUNDS = 100
STAND_IN_ROUNDS = 5
PROGRESS_SECONDS = 3.0

Value = TypeVar("Value")


class Command(BaseCommand):
    help = "Have bots play rounds or whole matches, and print the figures. Uses no database."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--game", default=DEFAULT_GAME.key, help=f"One of: {', '.join(GAMES)}.")
        add("--players", type=_count, default=4, metavar="N", help="How many bots (default 4).")
        add("--teams", action="store_true", help="Play in pairs.")
        add("--rounds", type=_count, metavar="N", help=f"Single rounds (default {DEFAULT_ROUNDS}).")
        add("--matches", type=_count, metavar="N", help="Whole matches instead, counting wins.")
        add("--seed", type=int, default=1, metavar="N", help="The same seed gives the same play.")
        add("--levels", metavar="A,B", help=f"For all sides, or each (default {DEFAULT_LEVEL}).")
        add("--strategies", metavar="A,B", help="Judgement to use in place of the level's own.")
        add("--speed", metavar="LEVEL", help="Give every bot the pace of this level.")
        add("--option", action="append", metavar="KEY=VALUE", help="A match option: target=50.")
        add("--against-match-me", metavar="A,B", help="Stand-ins’ strengths, such as 0.5,2,4.")
        add("--newcomers", type=_count, default=20, metavar="N", help="Of each stand-in.")
        add("--json", action="store_true", help="Print the figures as JSON.")

    def handle(self, *args: str, **flags: Any) -> None:
        if flags["rounds"] and flags["matches"]:
            raise CommandError("Give --rounds or --matches, not both.")
        try:
            simulation = _set_up(flags)
            if flags["against_match_me"]:
                self._match_me(simulation, flags)
                return
            if flags["matches"]:
                self._repeat(simulation.play_match, flags["matches"], "matches")
            else:
                self._repeat(simulation.play_round, flags["rounds"] or DEFAULT_ROUNDS, "rounds")
        except (Refusal, NeverEnded) as error:
            raise CommandError(str(error)) from error
        report = simulation.report()
        self.stdout.write(json.dumps(report) if flags["json"] else _table(report))

    def _match_me(self, table: Simulation, flags: dict[str, Any]) -> None:
        if flags["matches"] or flags["levels"] or flags["speed"]:
            message = "--against-match-me counts rounds after the first %d, and sets the bots. "
            raise CommandError(message % SETTLING_ROUNDS + "Drop --matches, --levels and --speed.")
        game, rounds, reports = table.game, flags["rounds"] or STAND_IN_ROUNDS, []
        strengths = [
            _strength("--against-match-me", text, game)
            for text in flags["against_match_me"].split(",")
        ]
        for strength in strengths:
            player = table.players[0]._replace(level=strength)
            stand_ins = StandIns(game, table.options, table.shape, player, rounds, table.seed)
            self._repeat(stand_ins.play_newcomer, flags["newcomers"], f"stand-ins at {strength}")
            reports.append(stand_ins.report())
        self.stdout.write(
            json.dumps(reports) if flags["json"] else "\n\n".join(map(_table, reports))
        )

    def _repeat(self, play: Callable[[], object], times: int, unit: str) -> None:
        shown = monotonic()
        for done in range(1, times + 1):
            play()
            if monotonic() - shown >= PROGRESS_SECONDS:
                # Unstyled, because stderr is red by default and this is no error.
                self.stderr.write(f"{done} of {times} {unit}", style_func=str)
                shown = monotonic()


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"“{text}” is not a whole number of 1 or more.")
    return int(text)


def _set_up(flags: dict[str, Any]) -> Simulation:
    game = get_game(flags["game"])
    shape = _shape(game, flags["players"], 2 if flags["teams"] else 1)
    game.check_shape(shape)
    options = game.clean_options(dict(map(_option, flags["option"] or ())))
    known = [str(level) for level in game.bot_levels]
    given = flags["levels"] or str(DEFAULT_LEVEL)
    levels = [_strength("--levels", text, game) for text in given.split(",")]
    levels = _for_each_side("--levels", levels, len(shape))
    strategies = [""] * len(shape)
    if given := flags["strategies"]:
        names = [*game.bots.strategies]
        strategies = [_one_of("--strategies", text.strip(), names) for text in given.split(",")]
        strategies = _for_each_side("--strategies", strategies, len(shape))
    speed = flags["speed"] and int(_one_of("--speed", flags["speed"], known))
    players = [
        SimulatedPlayer(level, strategy, speed)
        for size, level, strategy in zip(shape, levels, strategies, strict=True)
        for _seat in range(size)
    ]
    return Simulation(game, options, shape, players, str(flags["seed"]))


def _shape(game: Game, players: int, size: int) -> list[int]:
    if players > game.most_players:
        raise CommandError(f"{game.name} is for at most {game.most_players} players.")
    if players % size:
        raise CommandError("--teams needs an even number of players.")
    return [size] * (players // size)


def _option(text: str) -> tuple[str, object]:
    key, _equals, value = text.partition("=")
    try:
        return key, json.loads(value)
    except ValueError:
        message = f"--option takes KEY=VALUE, such as target=50 or board=true, not “{text}”."
        raise CommandError(message) from None


def _strength(flag: str, text: str, game: Game) -> float:
    least, most, text = game.matching.weakest, game.matching.strongest, text.strip()
    if not (re.fullmatch(r"[0-9]+(\.[0-9]+)?", text) and least <= float(text) <= most):
        raise CommandError(f"{flag} has no “{text}”. Choose a strength from {least} to {most}.")
    return float(text)


def _for_each_side(flag: str, values: list[Value], sides: int) -> list[Value]:
    if len(values) not in (1, sides):
        raise CommandError(f"{flag} takes one value, or one for each of the {sides} sides.")
    return values if len(values) == sides else values * sides


def _one_of(flag: str, value: str, known: Sequence[str]) -> str:
    if value not in known:
        raise CommandError(f"{flag} has no “{value}”. Choose from: {', '.join(known)}.")
    return value


def _table(report: dict[str, Any]) -> str:
    def shown(value: object) -> str:
        if isinstance(value, dict):
            return ", ".join(f"{key} {count}" for key, count in value.items())
        return ", ".join(map(str, value)) if isinstance(value, list) else str(value)

    return "\n".join(
        f"{key.replace('_', ' ').capitalize():<20}{shown(value)}" for key, value in report.items()
    )
