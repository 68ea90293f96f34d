"""Clubs' leagues, for tests."""

from django.test import Client

from tests import nights


def hold_night(club, count=8, **setup):
    night = nights.start(club, count, **{"rounds": 1} | setup)
    nights.play_round(night)
    return night


def holder_of(path):
    """A browser with no account, which has opened a club's link."""
    browser = Client()
    browser.get(path)
    return browser
