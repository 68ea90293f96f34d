"""Where matches are played digitally."""

from django.db import models
from django.urls import reverse
from django.utils.crypto import get_random_string

from splinkscore.games import GAMES
from splinkscore.games.game import Game
from splinkscore.models.keys import ALPHABET, Public, new_secret

CODE_LENGTH = 6


def new_code() -> str:
    return get_random_string(CODE_LENGTH, ALPHABET).upper()


class Room(Public):
    """A secret seed and a log. Everything else about a room is rebuilt from its moves."""

    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_code)
    seed = models.CharField(max_length=26, default=new_secret)
    set_seed = models.CharField(max_length=40, blank=True, default="")
    """The seed of its only round, if it was opened for a try at a `Deal`."""
    game_key = models.CharField(max_length=20)
    tournament = models.ForeignKey("Tournament", models.CASCADE, null=True, related_name="rooms")
    club = models.ForeignKey("Club", models.SET_NULL, null=True, related_name="rooms")
    """The club that its next matches count for."""
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("room", args=[self.public_id])

    @property
    def game(self) -> Game:
        return GAMES[self.game_key]


class Move(models.Model):
    """One entry in a room's log. Entries are only ever added."""

    class Kind(models.TextChoices):
        LOBBY = "lobby"
        DEAL = "deal"
        PLAY = "play"

    room = models.ForeignKey(Room, models.CASCADE, related_name="moves", db_index=False)
    seq = models.PositiveIntegerField()
    kind = models.CharField(max_length=5, choices=Kind)
    at = models.BigIntegerField(default=0)
    """Milliseconds on the round's clock."""
    seat = models.PositiveSmallIntegerField(null=True)
    key = models.CharField(max_length=60, blank=True)
    """The same for each copy of a move, so that a resend counts once."""
    body = models.JSONField()

    class Meta:
        ordering = ["seq"]
        constraints = [models.UniqueConstraint(fields=["room", "seq"], name="one_move_a_seq")]

    def __str__(self) -> str:
        return f"{self.room}, move {self.seq}"


class SeatLink(Public):
    """A player's private way into their seat, in each of a tournament's rooms."""

    tournament = models.ForeignKey("Tournament", models.CASCADE, related_name="seat_links")
    player = models.ForeignKey("Player", models.CASCADE, related_name="seat_links")
    key = models.CharField(max_length=26, unique=True, default=new_secret)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tournament", "player"], name="one_link_a_player")
        ]

    def __str__(self) -> str:
        return f"{self.player} at {self.tournament}"

    def get_absolute_url(self) -> str:
        return reverse("go-seat", args=[self.key])

    def address_in(self, room: Room) -> str:
        """The room's address with this link's public id, since a browser may hold several links."""
        return f"{room.get_absolute_url()}?seat={self.public_id}"
