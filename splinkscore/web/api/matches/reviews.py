"""The review of a round that was played in a room."""

from dataclasses import asdict

from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel

from splinkscore.games.review import Figure, Miss, WeighedTurn
from splinkscore.rooms import review as reviews
from splinkscore.web.api.auth import caller, checked
from splinkscore.web.rooms.after_round import round_to_watch

router = Router(tags=["matches"])


class ReviewOut(BaseModel):
    seat: int
    name: str
    figures: list[Figure]
    misses: list[Miss]
    moments: list[Miss]
    turns: list[WeighedTurn]
    advice: str


@router.get("/{id}/rounds/{number}/reviews", response=list[ReviewOut])
def get_reviews(request: HttpRequest, id: str, number: int) -> list[ReviewOut]:
    """One for each person who played the round."""
    match, played = round_to_watch(caller(request), checked(id), number)
    answer = []
    for seat, name in reviews.people(played).items():
        review = reviews.review(match.game, played, seat)
        answer.append(ReviewOut(seat=seat, name=name, moments=review.moments, **asdict(review)))
    return answer
