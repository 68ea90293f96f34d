from django.urls import include, path

from splinkscore.web.clubs import keeping, league, links, pages, people, playing, setup

one = [
    path("", pages.club, name="club"),
    path("matches/", pages.matches, name="club-matches"),
    path("matches/<key:match_id>/delete/", setup.delete_match, name="delete-club-match"),
    path("league/", league.latest, name="club-league"),
    path("league/new/", league.new, name="new-league"),
    path("export/<str:file>", pages.export, name="club-export"),
    path("play/", playing.new_match, name="club-match"),
    path("play/fair/", playing.suggest, name="club-fair-match"),
    path("room/", playing.open_room, name="club-room"),
    path("people/", people.everyone, name="club-people"),
    path("people/<key:person_id>/", people.person, name="club-person"),
    path("people/<key:person_id>/merge/", people.merge, name="merge-club-person"),
    path("people/<key:person_id>/remove/", people.remove, name="remove-club-person"),
    path("share/", setup.sharing, name="club-share"),
    path("name/", setup.rename, name="rename-club"),
    path("links/<slug:link>/replace/", links.replace, name="replace-club-link"),
    path("follow/", links.follow, name="follow-club"),
    path("leave/", links.leave, name="leave-club"),
    path("delete/", setup.delete, name="delete-club"),
]

urlpatterns = [
    path("clubs/", setup.index, name="clubs"),
    path("clubs/<key:public_id>/", include(one)),
    path("go/club/<key:key>/", links.open_link, name="go-club"),
    path("matches/<key:public_id>/keep/", keeping.keep, name="keep-players"),
]
