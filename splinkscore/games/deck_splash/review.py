"""A seat's round of Deck Splash: each choice beside its expected score."""

from collections.abc import Sequence

from splinkscore.games.deck_splash.cards import FACE, JOKER
from splinkscore.games.deck_splash.choices import TurnTaken, turns_taken
from splinkscore.games.deck_splash.engine.state import DIVE, KEEP, SWAP
from splinkscore.games.review import Alternative, Figure, Frame, Miss, Review, WeighedTurn, attended
from splinkscore.i18n import gettext as _
from splinkscore.i18n import gettext_noop
from splinkscore.options import Options

AS_GOOD = 0.25
"""An action this near to the best is no miss: only counting every card would tell them apart."""

LABELS = {KEEP: gettext_noop("Keep"), SWAP: gettext_noop("Swap"), DIVE: gettext_noop("Dive")}
NAMES = {
    "A": gettext_noop("Ace"),
    "J": gettext_noop("Jack"),
    "Q": gettext_noop("Queen"),
    "K": gettext_noop("King"),
    JOKER: gettext_noop("Joker"),
}
ADVICE = {
    SWAP: gettext_noop("An unseen card is worth about 6, so swap when the discard is lower."),
    KEEP: gettext_noop("Keep your card unless the discard is lower than it is likely to be."),
    DIVE: gettext_noop("When your card is high and so is the discard, dive for a new one."),
}


def review(options: Options, frames: Sequence[Frame], seat: int, names: Sequence[str]) -> Review:
    here = attended(frames, seat)
    # The last frame of each turn, which is the table as the choice was made.
    faced = {len(frame["view"]["history"]): at for at, frame in enumerate(frames)}
    last = frames[-1]["view"]
    turns = [turn for turn in turns_taken(last, seat) if here[faced[turn.number]]]
    poor = [turn for turn in turns if turn.loss(turn.action) > AS_GOOD]
    misses = [_miss(turn, faced[turn.number], frames) for turn in poor]
    lost = round(sum(miss.cost for miss in misses), 1)
    figures = [
        Figure("score", _("Score"), last["seats"][seat]["score"]),
        Figure("good_choices", _("Good choices"), len(turns) - len(poor), _("of %d") % len(turns)),
        Figure("points_lost", _("Expected points given away"), lost),
    ]
    if misses:
        advice = _(ADVICE[max(misses, key=lambda miss: miss.cost).kind])
    elif turns:
        advice = _("You chose as well as anyone could, and the rest was luck.")
    else:
        advice = _("You were away for every turn, so there is nothing to judge.")
    return Review(figures, misses, advice, list(map(_weighed, turns)))


def _situation(turn: TurnTaken) -> str:
    face = FACE[turn.discard]
    return _("The discard was the %s.") % _(NAMES.get(face, face))


def _weighed(turn: TurnTaken) -> WeighedTurn:
    alternatives = [
        Alternative(_(LABELS[key]), round(score, 1), key == turn.action, turn.loss(key) <= AS_GOOD)
        for key, score in turn.expected.items()
    ]
    return WeighedTurn(_situation(turn), alternatives)


def _miss(turn: TurnTaken, frame: int, frames: Sequence[Frame]) -> Miss:
    cost = turn.loss(turn.action)
    words = {"best": _(LABELS[turn.best]), "chosen": _(LABELS[turn.action]), "cost": cost}
    verdict = _("%(best)s was %(cost).1f points better than %(chosen)s, on average.") % words
    move = {"type": turn.best, "turn": turn.number}
    return Miss(turn.best, frame, frames[frame]["now"], move, cost, f"{_situation(turn)} {verdict}")
