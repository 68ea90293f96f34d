from django.urls import include, path

from splinkscore.web.matches import casual, pad, pages

one = [
    path("", pages.scoreboard, name="match"),
    path("pad/", pad.pad, name="pad"),
    path("open/", pages.open_best, name="open-match"),
    path("rounds/", pad.act, name="pad-action"),
    path("history/", pages.history, name="history"),
    path("history/<number:revision_id>/restore/", pages.restore, name="restore"),
    path("players/", pages.players, name="players"),
    path("rematch/", casual.rematch, name="rematch"),
]

urlpatterns = [
    path("matches/", casual.recent, name="recent-matches"),
    path("matches/new/", casual.new, name="new-match"),
    path("matches/<key:public_id>/", include(one)),
    path("go/score/<key:key>/", casual.open_scoring_link, name="go-score"),
]
