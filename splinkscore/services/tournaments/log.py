"""The tournament's log of who did what."""

from splinkscore.models import Tournament
from splinkscore.services.author import Author
from splinkscore.services.live_updates import announce_tournament

APP = Author("splinkscore")
"""The author of what follows by itself."""


def note(tournament: Tournament, author: Author, text: str) -> None:
    """Log a change, and tell the live pages."""
    write_log(tournament, author, text)
    announce_tournament(tournament)


def write_log(tournament: Tournament, author: Author, text: str) -> None:
    tournament.log.create(author=author.label[:200], text=text)
