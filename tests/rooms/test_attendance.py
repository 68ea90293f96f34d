"""Two processes, each seeing only its own sockets and the shared log."""

from dataclasses import replace

from splinkscore.games import DEFAULT_GAME
from splinkscore.rooms.attendance import Attendance
from splinkscore.rooms.lobby import Lobby, LobbySeat
from splinkscore.rooms.state import RoomEntry

EMPTY = Lobby(
    options=DEFAULT_GAME.clean_options({}),
    team_size=1,
    seats=(LobbySeat("a", who="ana"), LobbySeat("b", who="bo")),
)


def pass_time(lobby, seconds, *processes):
    seen = set()
    for second in seconds:
        for attendance, connected in processes:
            lobby = attendance.review(lobby, connected, second)
        seen.add(lobby.present)
    return lobby, seen


def test_people_on_different_processes_stay_present():
    _lobby, seen = pass_time(EMPTY, range(60), (Attendance(), {"ana"}), (Attendance(), {"bo"}))
    assert seen == {("ana", "bo")}


def test_those_on_a_dead_process_are_marked_away():
    survivor = (Attendance(), {"ana"})
    lobby, _seen = pass_time(EMPTY, range(5), survivor, (Attendance(), {"bo"}))
    assert pass_time(lobby, range(5, 20), survivor)[0].present == ("ana",)


def test_a_reload_is_not_an_absence():
    attendance = Attendance()
    lobby = attendance.review(EMPTY, {"ana"}, 0)
    for now, connected in ((1, set()), (2, set()), (3, {"ana"}), (60, {"ana"})):
        assert attendance.review(lobby, connected, now) is lobby


def test_a_lobby_reads_back_as_it_was_logged():
    assert Lobby.from_json(EMPTY.to_json(), DEFAULT_GAME) == EMPTY


def test_a_player_who_keeps_moving_on_another_process_is_not_doubted_until_they_stop():
    here, lobby = Attendance(), replace(EMPTY, present=("ana", "bo"), playing=(0, 1))
    for second in range(20):
        assert here.review(lobby, {"ana"}, second) is lobby
        here.hear(lobby, [RoomEntry(second, "play", 0, 1, "1:m", {"type": "flip"})], second)
    lobby, _seen = pass_time(lobby, range(20, 32), (here, {"ana"}))
    assert lobby.present == ("ana",)
