"""Match options and formats' settings, as the OpenAPI file shows them.

These schemas only describe. `Options.clean` does the checking, with the messages that pages give.
"""

from typing import Annotated, Any

from pydantic import WithJsonSchema

from splinkscore.bounds import Json
from splinkscore.brackets.formats import FORMATS
from splinkscore.games import GAMES
from splinkscore.options import Options


def _properties(options: type[Options], *, defaults: bool = True) -> dict[str, Any]:
    return {
        key: {"title": option.label, "description": option.help, **option.json_schema()}
        | ({"default": option.default} if defaults else {})
        for key, option in options.declared.items()
    }


def _of_any_game(*, defaults: bool) -> WithJsonSchema:
    games = [
        {
            "title": f"{game.name} options",
            "type": "object",
            "properties": _properties(game.options, defaults=defaults),
            "additionalProperties": False,
        }
        for game in GAMES.values()
    ]
    return WithJsonSchema({"anyOf": games})


MatchOptions = Annotated[Json, _of_any_game(defaults=True)]
OptionChanges = Annotated[Json, _of_any_game(defaults=False)]
"""A stage's options. Those left out are the tournament's, and not the game's defaults."""

FORMAT_SETTINGS: list[Any] = [
    {"title": each.name, "properties": {"format": {"const": key}, **_properties(each.settings)}}
    for key, each in FORMATS.items()
]
