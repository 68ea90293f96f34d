"""Seeded fuzzing of the socket protocol."""

import json
from random import Random

import pytest

from tests.games.splink.drawn import play

ODD = [None, True, -1, 0, 1, 3, 99, 1.0, 10**30, "", "\0", "\ud800", "é" * 70, "b1", [], [[]], {}]
MESSAGES = [
    {"type": "sit", "seat": 1, "name": "N", "also": True},
    {"type": "bot", "seat": 1, "level": 1},
    {"type": "symbol", "seat": 0, "symbol": "love"},
    {"type": "swap", "seat": 0, "with": 1},
    {"type": "table", "team_size": 1, "players": 2, "options": {"pile_limit": 4}},
    {"type": "ready", "ready": False},
    {"type": "pause", "paused": False},
    {
        "type": "move",
        "seat": 0,
        "move": play("stack", "WILD") | {"pile": 0, "value": 2, "colour": "blue"},
    },
    {
        "type": "move",
        "seat": 0,
        "move": {"type": "stash", "from": "stack", "card": "b1", "column": 0},
    },
    {"type": "move", "seat": 0, "move": {"type": "keep", "turn": 0}},
]


def spoiled(value, random):
    if not isinstance(value, dict) or random.random() < 0.03:
        return random.choice(ODD)
    key = random.choice(list(value))
    return value | {key: spoiled(value[key], random)}


@pytest.mark.parametrize("game", ["splink", "deck_splash"])
@pytest.mark.parametrize("playing", [False, True])
async def test_no_message_harms_the_room(venue, caplog, game, playing):
    host = (await venue.duel(game))[0] if playing else await venue.open(game=game)
    random = Random(5)
    texts = ["", "[", "[" * 999, "x" * 5000, "NaN", '{"type": "ping", "id": 1e999}'] + [
        json.dumps(spoiled(base | {"id": f"f{n}", "deal": host.update["deal"]}, random))
        for n, base in enumerate(random.choices(MESSAGES, k=500))
    ]
    for text in texts:
        await host.socket.send(text)
        await host.refused("no such thing")
    assert not [text for text in host.heard if "not_saved" in text]
    assert not [record for record in caplog.records if record.levelname == "ERROR"]
    assert (await venue.enter(host.address)).lobby == host.lobby
