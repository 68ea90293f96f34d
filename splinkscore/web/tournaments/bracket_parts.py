"""The bracket's live parts. A small stage is shown whole, and a large one a piece at a time."""

from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import urlencode

from splinkscore.queries.tournaments.bracket import Tree, branch
from splinkscore.queries.tournaments.entrants import EntrantLine
from splinkscore.queries.tournaments.fixtures import Card
from splinkscore.queries.tournaments.overview import Overview
from splinkscore.queries.tournaments.stages import StageView
from splinkscore.web.feeds.snapshot import Detail, Part
from splinkscore.web.feeds.windows import PAGE, View, Window
from splinkscore.web.tournaments.standings import Standings, standings_in

ROWS = PAGE // 2
"""The matches in the first round of one branch, and in one page of a round."""
MOST_IN_WHOLE_ROUNDS = 200
MOST_FOUND = 6


class Chip(NamedTuple):
    name: str
    change: str
    current: bool


class Fold(NamedTuple):
    """A round's cards. In a small stage they are in the page even while it is closed."""

    name: str
    window: Window[Card]
    cards: Sequence[Card]
    paged: bool

    @property
    def empty(self) -> tuple[str, str] | None:
        """All that its template needs while it has no cards, as most of a round robin's have."""
        return None if self.cards else (self.window.name, self.name)


class Piece(NamedTuple):
    """What is shown of one stage. It has either trees or folds."""

    view: StageView
    standings: Standings
    trees: Sequence[Tree] = ()
    branches: Window[int] | None = None
    chips: Sequence[Chip] = ()
    folds: Sequence[Fold] = ()

    @property
    def cards(self) -> list[Card]:
        drawn = [card for tree in self.trees for column in tree.columns for card in column.cards]
        return [*drawn, *(card for fold in self.folds for card in fold.cards)]

    @property
    def shape(self) -> object:
        folds = [(fold.name, fold.window.shape, fold.paged) for fold in self.folds]
        names = [[column.name for column in tree.columns] for tree in self.trees]
        return self.standings.shape, self.branches and self.branches.shape, self.chips, folds, names


def bracket_parts(overview: Overview, view: View) -> dict[str, Part]:
    """`seed=12` or `match=<a card's id>` in the view opens it at that entrant or match."""
    entrant, card = _sought(overview, view)
    # What was chosen for the visitor. The page asks for it by name, so that play does not move it.
    settled = {"q": view.search} if view.search else {}
    pieces = [_piece(stage, view, entrant, card, settled) for stage in overview.views[::-1]]
    details = {
        card.id: Detail("tournaments/feeds/fixture.html", "card", card)
        for piece in pieces
        for card in piece.cards
    }
    for piece in pieces:
        details |= piece.standings.details
    roll = view.window("entrants", [] if pieces else list(overview.entrants.values()))
    context = {"pieces": pieces, "chained": len(overview.stages) > 1, "roll": roll}
    basis = [piece.shape for piece in pieces], [str(s) for s in overview.stages], roll

    searched = len(overview.entrants) > PAGE
    hits = overview.names.find(view.search)[:MOST_FOUND] if view.search else []
    lines = [overview.entrants[pk] for pk in (hits if searched else overview.entrants)]
    found = {
        "finder": [(line.seed, line.name, line.players, line.search_key) for line in lines],
        "hits": [_hit(overview, overview.entrants[pk]) for pk in hits],
        "searched": searched,
        "search": view.search,
        "settled": urlencode(sorted(settled.items())) if pieces else None,
    }
    return {
        "bracket": Part("tournaments/feeds/bracket.html", context, basis, details),
        "found": Part("tournaments/feeds/found.html", found),
    }


def _hit(overview: Overview, line: EntrantLine) -> tuple[str, str]:
    """A name, and the link that opens the bracket at their match without JavaScript."""
    card = _current_card(overview, line)
    return line.name, f"?seed={line.seed}" + (f"#{card.id}" if card else "")


def _current_card(overview: Overview, line: EntrantLine) -> Card | None:
    matches = overview.next_matches
    return matches.due.get(line.pk) or matches.last.get(line.pk)


def _sought(overview: Overview, view: View) -> tuple[EntrantLine | None, Card | None]:
    if seed := view.asked.get("seed"):
        for line in overview.entrants.values():
            if str(line.seed) == seed:
                return line, _current_card(overview, line)
    wanted = view.asked.get("match")
    return None, next(
        (card for card in overview.cards if card.id == wanted), None
    ) if wanted else None


def _piece(
    stage: StageView,
    view: View,
    entrant: EntrantLine | None,
    card: Card | None,
    settled: dict[str, str],
) -> Piece:
    standings = standings_in(view, stage, stage.groups, entrant)
    if standings.window.last > 1:
        settled[standings.window.name] = standings.window.value
    card = card if card and card in stage.cards else None
    if not stage.is_tree:
        return Piece(stage, standings, folds=_folds(stage, view, card, settled))
    if len(stage.trees[0].columns[0].cards) <= ROWS:
        return Piece(stage, standings, stage.trees)

    name = f"stage{stage.stage.number}"
    starts = {
        f"{tree.section}-{at + 1}": (tree, at)
        for tree in stage.trees
        for at in range(len(tree.columns))
    }
    asked = view.asked.get(name, "")
    chosen = asked if asked in starts else _opening_round(starts, card)
    tree, at = starts[chosen]
    cards = tree.columns[at].cards
    start = cards.index(card) // ROWS + 1 if card in cards else 1
    count = max(1, len(cards) // ROWS)
    window = view.window(f"{name}-{chosen}", range(count), 1, start=start, **{name: chosen})
    trees = [branch(tree, at, n, count, is_first=n == window.first - 1) for n in window]
    settled |= {name: chosen, window.name: window.value}
    chips = [
        Chip(tree.columns[at].name, urlencode({name: key}), key == chosen)
        for key, (tree, at) in starts.items()
    ]
    return Piece(stage, standings, trees, window, chips)


def _opening_round(starts: dict[str, tuple[Tree, int]], sought: Card | None) -> str:
    """That of the match sought, or else the first with a match to play, or else the last three."""
    for key, (tree, at) in starts.items():
        cards = tree.columns[at].cards
        if sought in cards if sought else any(card.is_open for card in cards):
            return key
    main = next(iter(starts.values()))[0]
    if any(card.result and card.number for card in main.columns[-3].cards):
        return f"{main.section}-{len(main.columns) - 2}"
    return next(iter(starts))


def _folds(
    stage: StageView, view: View, sought: Card | None, settled: dict[str, str]
) -> list[Fold]:
    """Rounds open and close as play goes on, unless the visitor has chosen."""
    paged = len(stage.cards) > MOST_IN_WHOLE_ROUNDS or stage.stage.size > PAGE
    folds = []
    for column in stage.rounds:
        name = f"stage{stage.stage.number}-round{column.round}"
        size = ROWS if paged else len(column.cards)
        start = int(column.round in stage.unfolded or not (paged or stage.groups))
        if sought and sought.key.round == column.round:
            start = column.cards.index(sought) // size + 1
        window = view.window(name, column.cards, size, start=start)
        folds.append(Fold(column.name, window, window.items if paged else column.cards, paged))
        if name in view.asked or (sought and sought.key.round == column.round):
            settled[name] = window.value
    return folds
