"""`splinkscore simulate`: bots play each other on a virtual clock."""

import json
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Sequence
from time import monotonic
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from splinkscore.errors import Refusal
from splinkscore.games import DEFAULT_GAME, GAMES, get_game
from splinkscore.games.game import Game
from splinkscore.games.simulation import NeverEnded, SimulatedPlayer, Simulation

DEFAULT_LEVEL = 3
DEFAULT_ROUNDS = 100
PROGRESS_SECONDS = 3.0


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
        add("--json", action="store_true", help="Print the figures as JSON.")

    def handle(self, *args: str, **flags: Any) -> None:
        if flags["rounds"] and flags["matches"]:
            raise CommandError("Give --rounds or --matches, not both.")
        try:
            simulation = _set_up(flags)
            if flags["matches"]:
                self._repeat(simulation.play_match, flags["matches"], "matches")
            else:
                self._repeat(simulation.play_round, flags["rounds"] or DEFAULT_ROUNDS, "rounds")
        except (Refusal, NeverEnded) as error:
            raise CommandError(str(error)) from error
        report = simulation.report()
        self.stdout.write(json.dumps(report) if flags["json"] else _table(report))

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
    levels = _for_each_side("--levels", flags["levels"] or str(DEFAULT_LEVEL), known, len(shape))
    strategies = [""] * len(shape)
    if given := flags["strategies"]:
        strategies = _for_each_side("--strategies", given, [*game.bots.strategies], len(shape))
    speed = flags["speed"] and int(_one_of("--speed", flags["speed"], known))
    players = [
        SimulatedPlayer(int(level), strategy, speed)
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


def _for_each_side(flag: str, text: str, known: Sequence[str], sides: int) -> list[str]:
    values = [_one_of(flag, value.strip(), known) for value in text.split(",")]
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
