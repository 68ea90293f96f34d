from splinkscore.games.review import Miss, Review


def test_the_moments_are_of_different_cards_and_where_possible_of_different_lapses():
    def moments(*misses):
        made = [Miss("slow", 0, at, {"card": card}, cost, "") for card, at, cost in misses]
        return [miss.move["card"] for miss in Review([], made, "").moments]

    lapse = [("b1", 0, 9), ("b2", 500, 8), ("b3", 900, 7)]
    assert moments(*lapse, ("b1", 20_000, 6)) == ["b1", "b2", "b3"]
    assert moments(*lapse, ("g1", 20_000, 1), ("g2", 40_000, 2)) == ["b1", "g2", "g1"]
