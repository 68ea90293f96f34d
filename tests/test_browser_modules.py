from pathlib import Path

MODULES = Path(__file__).parents[1] / "splinkscore" / "static" / "js"
# These were written before `make lint` ran tsc. The list may only get shorter.
UNTYPED = """
awake bracket clock dialog dom filter games/deck_splash/cards games/deck_splash/pad
games/deck_splash/rules games/deck_splash/table games/splink/board games/splink/cards
games/splink/coach games/splink/controls games/splink/pad games/splink/rules games/splink/table
games/splink/timers live pad/decisions pad/offline pad/outbox pad/pad pad/rounds pad/store
pad/view pad/waiting room/cast room/connection room/effects room/lobby room/replay room/room
seats site socket sound storage text tv worker
"""


def test_every_new_browser_module_asks_to_be_type_checked():
    unchecked = {
        path.relative_to(MODULES).with_suffix("").as_posix()
        for path in MODULES.rglob("*.js")
        if not path.read_text("utf-8").startswith("// @ts-check\n")
    }
    assert unchecked == set(UNTYPED.split())
