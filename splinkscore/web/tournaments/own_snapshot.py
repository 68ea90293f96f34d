"""The live parts of an entrant's own page. There may be one open for every entrant."""

from collections.abc import Hashable
from dataclasses import replace

from splinkscore.queries.tournaments.overview import Overview
from splinkscore.queries.tournaments.own_day import own_days
from splinkscore.web.feeds.snapshot import Part, Snapshot
from splinkscore.web.feeds.windows import View
from splinkscore.web.tournaments.snapshots import announcement_part, snapshot


def own_snapshot(
    overview: Overview, _view: View, entrant_id: str, *, scorer: bool = False
) -> Snapshot:
    """A `scorer` is offered to dispute results. That page checks their private link itself."""
    page = f"find/{entrant_id}/scorer/" if scorer else f"find/{entrant_id}/"
    public_id = overview.tournament.public_id
    pk = overview.entrant_pks.get(entrant_id)
    if pk is None:
        gone = {name: _part(name, id=public_id) for name in ("now", "results", "way")}
        return snapshot(overview, View(), page, gone)

    days, now, checked = own_days(overview), _now(overview, pk), overview.version
    disputes = {dispute.match: dispute.settled for dispute in overview.disputes}
    disputes |= {dispute.match: False for dispute in overview.open_disputes}
    results = [
        {
            "card": card,
            "slot": card.slot_of(pk),
            "settled": disputes.get(card.match or ""),
        }
        for card in days.results(pk)
    ]
    parts = {
        "announcement": announcement_part(overview),
        "now": _part("now", id=public_id, title=overview.tournament.title, **now),
        "results": _part(
            "results", id=public_id, entrant=entrant_id, results=results, scorer=scorer
        ),
        "way": _part("way", id=public_id, way=days.way(pk), seed=overview.entrants[pk].seed),
    }
    names, cards, rank = overview.names, days.cards_shown(pk), days.rank(pk)

    def still_true(later: Overview) -> bool:
        """It shows no match in play's score, and most results are other people's."""
        nonlocal checked
        if later.moved_at > checked:
            same = later.names is names and all(later.rows[c.pk].card is c for c in cards)
            if not same or _now(later, pk) != now or own_days(later).rank(pk) != rank:
                return False
            checked = later.version
        return True

    return replace(snapshot(overview, View(), page, parts), still_true=still_true)


def _now(overview: Overview, pk: int) -> dict[str, Hashable]:
    line = overview.next_matches[pk]
    card = line.card
    called = card is not None and card.fixture_status == "called"
    return {
        "entrant": line.entrant,
        "table": line.table,
        "status": line.status,
        "against": line.against,
        "partner": line.partner,
        "where": card and card.where,
        "match": card.match if card and called else None,
        "held": overview.tournament.calls_held and card is not None and not called,
        "expected": own_days(overview).expected_call(pk),
    }


def _part(name: str, **context: object) -> Part:
    return Part(f"tournaments/feeds/own_{name}.html", context)
