"""What can be counted about a seat's round."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from splinkscore.games.engine import Json
from splinkscore.games.review import Figure, Frame
from splinkscore.games.splink.cards import WILD, Card, name_of
from splinkscore.games.splink.engine import piles
from splinkscore.games.splink.review.openings import free_to_move
from splinkscore.i18n import gettext as _


def pace(frames: Sequence[Frame], seat: int) -> Figure:
    """Over the time in which the seat could move, so not while it was frozen, away or out."""
    time = cards = 0
    for (before, after), free in zip(pairwise(frames), free_to_move(frames, seat), strict=False):
        if free:
            time += after["now"] - before["now"]
            cards += (
                after["view"]["seats"][seat]["points"] - before["view"]["seats"][seat]["points"]
            )
    rate = round(cards * 60_000 / time, 1) if time else None
    return Figure("cards_a_minute", _("Cards a minute"), rate)


def races(frames: Sequence[Frame], seat: int) -> Figure:
    """A race is for a place that rivals both had a card showing for, and only one could have."""
    won = lost = 0
    for before, play, after in _plays(frames):
        if before["freeze"] or play["as"] in _wanted(after):
            continue
        seats = before["seats"]
        losers = [
            number
            for number, other in enumerate(seats)
            if other["side"] != seats[play["seat"]]["side"] and play["as"] in _showing(other)
        ]
        won += play["seat"] == seat and bool(losers)
        lost += seat in losers
    return Figure("races_won", _("Races won"), won, _("of %d") % (won + lost), _("%d lost") % lost)


def wild(frames: Sequence[Frame], seat: int) -> Figure:
    """Its value is how many cards it scored: itself, and those that the seat ran on from it."""
    plays = [play for _before, play, _after in _plays(frames)]
    spent = next((p for p in plays if (p["seat"], p["card"]) == (seat, WILD)), None)
    if spent is None:
        seen = any(WILD in _showing(frame["view"]["seats"][seat]) for frame in frames)
        note = _("Never played") if seen else _("It did not come up")
        return Figure("wild", _("Points from the WILD"), 0 if seen else None, note=note)
    on_pile = [play for play in plays[plays.index(spent) :] if play["pile"] == spent["pile"]]
    run = next((at for at, play in enumerate(on_pile) if play["seat"] != seat), len(on_pile))
    note = _("Played as the %s") % name_of(spent["as"])
    if any(play["from"] == "stack" for play in on_pile[1:run]):
        note = _("Played as the %s, which freed your Stack") % name_of(spent["as"])
    return Figure("wild", _("Points from the WILD"), run, note=note)


def freeze(frames: Sequence[Frame], seat: int) -> Figure:
    def mine(view: Json) -> bool:
        return bool(view["freeze"]) and view["freeze"]["seat"] == seat

    label = _("Cards played in your FREEZE")
    if not any(mine(frame["view"]) for frame in frames):
        return Figure("freeze", label, None, note=_("It did not come up"))
    cards = sum(mine(before) and play["seat"] == seat for before, play, _after in _plays(frames))
    return Figure("freeze", label, cards)


def _plays(frames: Sequence[Frame]) -> Iterator[tuple[Json, Json, Json]]:
    """Each play to the middle, between the views before and after it."""
    for before, after in pairwise(frames):
        for event in after["events"]:
            if event["type"] == "play":
                yield before["view"], event, after["view"]


def _wanted(view: Json) -> set[Card]:
    return piles.wanted([pile["card"] for pile in view["piles"]], view["limit"])


def _showing(hand: Json) -> list[Card | None]:
    ends = (column[-1] for column in hand["stash"] if column)
    return [] if hand["out"] else [hand["stack"], hand["assist"], *ends]
