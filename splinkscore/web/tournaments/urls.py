from functools import partial

from django.urls import include, path

from splinkscore.web import group_chat
from splinkscore.web.feeds.consumer import LivePage
from splinkscore.web.organise.desk import desk_snapshot
from splinkscore.web.tournaments import (
    event,
    live_pages,
    own_page,
    own_sign_ups,
    pages,
    sign_up,
    snapshots,
    tablets,
)
from splinkscore.web.tournaments.own_snapshot import own_snapshot

one = [
    path("", live_pages.bracket, name="tournament"),
    path("tables/", live_pages.tables, name="tables"),
    path("tables/<number:table>/", live_pages.table, name="table"),
    path("tables/<number:table>/here/", tablets.tie, name="go-table"),
    path("tables/leave/", tablets.untie, name="leave-table"),
    path("find/", live_pages.find, name="find"),
    path("find/<key:entrant_id>/", own_page.own_page, name="own-page"),
    path("find/<key:entrant_id>/dispute/<key:match_id>/", own_page.dispute, name="dispute"),
    path("podium/", live_pages.podium, name="podium"),
    path("podium/share/", group_chat.result, name="share-result"),
    path("certificate/", pages.certificate, name="certificate"),
    path("print/", pages.print_bracket, name="print-bracket"),
    path("tv/", live_pages.tv, name="tv"),
    path("embed/", live_pages.embed, name="embed"),
    path("logo.webp", event.logo, name="logo"),
    path("preview.jpg", event.preview, name="link-picture"),
    path("event.ics", event.calendar, name="calendar"),
    path("signed-up/", own_sign_ups.index, name="signed-up"),
]

urlpatterns = [
    path("tournaments/", pages.index, name="tournaments"),
    path("tournaments/<key:public_id>/", include(one)),
    path("go/keep/<key:key>/", tablets.open_scorekeeper_link, name="go-keep"),
    path("go/keep/<key:key>/<number:table>/", tablets.open_scorekeeper_link, name="go-keep-table"),
    path("go/me/<key:entrant_id>/<key:key>/", own_page.open_private_link, name="go-own"),
    path("go/enter/<key:key>/", sign_up.sign_up, name="go-sign-up"),
    path("go/place/<key:key>/", own_sign_ups.open_link, name="go-signed-up"),
    path("go/place/<key:key>/drop-out/", own_sign_ups.drop_out, name="go-drop-out"),
]

sockets = {
    f"tournaments/<key:public_id>/{page}": LivePage(source)
    for page, source in {
        "": snapshots.source(snapshots.bracket_snapshot),
        "tables/": snapshots.source(snapshots.tables_snapshot),
        "tables/<number:table>/": snapshots.source(snapshots.table_snapshot),
        "find/": snapshots.source(snapshots.find_snapshot),
        "find/<key:entrant_id>/": snapshots.source(own_snapshot),
        "find/<key:entrant_id>/scorer/": snapshots.source(partial(own_snapshot, scorer=True)),
        "podium/": snapshots.source(snapshots.standings_snapshot),
        "tv/": snapshots.source(snapshots.tv_snapshot),
        "desk/": snapshots.source(desk_snapshot, private=True),
    }.items()
}
