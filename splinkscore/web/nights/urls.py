from django.urls import include, path

from splinkscore.web.nights import closing, people, scores, screen, starting

one = [
    path("", screen.night, name="night"),
    path("scores/<key:match_id>/", scores.score, name="night-score"),
    path("people/", people.everyone, name="night-people"),
    path("people/arrive/", people.arrive, name="night-arrive"),
    path("people/wish/", people.wish, name="night-wish"),
    path("people/<key:entrant_id>/resting/<number:resting>/", people.rest, name="night-rest"),
    path("people/<key:entrant_id>/gone/<number:gone>/", people.leave, name="night-leave"),
    path("closing/", closing.closing_time, name="night-closing"),
    path("rounds/", closing.rounds, name="night-rounds"),
    path("finish/", closing.finish, name="night-finish"),
    path("finish/undo/", closing.play_on, name="night-play-on"),
]

urlpatterns = [
    path("clubs/<key:public_id>/nights/", starting.index, name="club-nights"),
    path("clubs/<key:public_id>/nights/new/", starting.new, name="new-night"),
    path("nights/<key:public_id>/", include(one)),
]
