from django.urls import include, path

from splinkscore.web.live.consumer import LivePage
from splinkscore.web.tournaments import pages, snapshots

one = [
    path("", pages.bracket, name="tournament"),
    path("tables/", pages.tables, name="tables"),
    path("podium/", pages.podium, name="podium"),
    path("certificate/", pages.certificate, name="certificate"),
    path("print/", pages.print_bracket, name="print-bracket"),
]

urlpatterns = [
    path("tournaments/", pages.index, name="tournaments"),
    path("tournaments/<key:public_id>/", include(one)),
    path("go/keep/<key:key>/", pages.open_scorekeeper_link, name="go-keep"),
]

sockets = {
    f"tournaments/<key:public_id>/{page}": LivePage(snapshots.source(snapshot))
    for page, snapshot in {
        "": snapshots.bracket_snapshot,
        "tables/": snapshots.tables_snapshot,
        "podium/": snapshots.standings_snapshot,
    }.items()
}
