from tests.games.deck_splash.drawn import ENGINE, Table, deal, types


def timed():
    return Table("Kh 2c | 5d |", timer=10_000)


def test_there_is_no_timer_unless_the_table_sets_one():
    assert ENGINE.deadline(deal()) is None
    assert ENGINE.deadline(deal(turn_seconds=20)).at == 20_000


def test_a_player_who_runs_out_of_time_keeps_their_card():
    table = timed()
    assert types(table.move(None, table.deadline.move, 10_000)) == ["timeout", "keep"]
    assert types(table.move(None, table.deadline.move, 20_000))[-1] == "over"
    assert (table.held, table.deadline) == ("Kh 2c", None)


def test_each_turn_gets_the_whole_time():
    table = timed()
    table.play("keep", at=4000)
    assert table.deadline.at == table.view["turn"]["until"] == 14_000


def test_a_timer_that_is_early_or_overtaken_does_nothing():
    table = timed()
    timeout = table.deadline.move
    assert table.refusal(None, timeout, 9999) == "not_due"
    table.play("swap")
    assert table.refusal(None, timeout, 30_000) == "not_due"


def test_the_timer_runs_for_an_absent_player():
    table = timed()
    table.attend(absent={0}, at=3000)
    assert (table.deadline.at, table.view["absent"]) == (10_000, [0])


def test_the_timer_waits_while_nobody_is_there_and_then_starts_again():
    table = timed()
    table.attend(absent={0, 1})
    assert table.deadline is None
    table.attend(absent={0, 1}, bots={1}, at=50_000)
    assert table.deadline.at == 60_000
