"""Devices that play set deals, for tests."""

from django.test import Client

from splinkscore.models import Attempt, Room
from splinkscore.rooms import state as states
from tests.played_rooms import play_out


def begin(browser, address="/daily/", **form):
    answer = browser.post(address, form)
    return Room.objects.get(public_id=answer.url.split("/")[-2])


def play(browser=None, address="/daily/", strength=4, **form):
    room = begin(browser or Client(), address, **form)
    play_out(room, strength)
    return Attempt.objects.get(room=room)


def dealt(room, nth=0):
    """The engine's state at one of the room's deals, hidden cards and all."""
    row = room.moves.filter(kind=states.DEAL).values_list(*states.RoomEntry._fields)[nth]
    return states.apply(room, None, states.RoomEntry._make(row))[0].round
