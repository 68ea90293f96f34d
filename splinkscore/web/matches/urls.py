from django.urls import include, path

from splinkscore.web.feeds.consumer import LivePage
from splinkscore.web.matches import amendments, casual, fairness, pad, pages, pulse, snapshots

one = [
    path("", pages.scoreboard, name="match"),
    path("pad/", pad.pad, name="pad"),
    path("pad/state/", pad.state, name="pad-state"),
    path("pad/pulse/", pulse.pulse, name="pad-pulse"),
    path("open/", pages.open_best, name="open-match"),
    path("rounds/", pad.act, name="pad-action"),
    path("history/", pages.history, name="history"),
    path("history/<number:revision_id>/restore/", pages.restore, name="restore"),
    path("players/", pages.players, name="players"),
    path("sides/", amendments.sides, name="match-sides"),
    path("sides/<number:position>/leave/", amendments.leave, name="match-leave"),
    path("sides/<number:position>/return/", amendments.come_back, name="match-return"),
    path("length/", amendments.length, name="match-length"),
    path("rematch/", casual.rematch, name="rematch"),
]

urlpatterns = [
    path("matches/", casual.recent, name="recent-matches"),
    path("matches/new/", casual.new, name="new-match"),
    path("matches/new/fair/", fairness.suggest, name="suggest-fair-match"),
    path("matches/<key:public_id>/", include(one)),
    path("go/score/<key:key>/", casual.open_scoring_link, name="go-score"),
]

sockets = {
    "matches/<key:public_id>/": LivePage(snapshots.scoreboard_source),
    "matches/<key:public_id>/pad/": LivePage(snapshots.pad_source),
}
