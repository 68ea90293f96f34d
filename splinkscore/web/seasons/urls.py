from django.urls import include, path

from splinkscore.web import group_chat
from splinkscore.web.seasons import events, pages, setup

one = [
    path("", pages.season, name="season"),
    path("events/", pages.events, name="season-events"),
    path("qualifying/", pages.rules, name="season-rules"),
    path("share/", group_chat.season, name="share-season"),
    path("enter/", events.enter, name="enter-season"),
    path("run/", events.run, name="run-season"),
    path("events/<key:tournament_id>/accept/", events.accept, name="accept-event"),
    path("events/<key:tournament_id>/remove/", events.take_out, name="take-out-event"),
    path("final/", events.build_final, name="build-final"),
    path("final/decline/<key:entrant_id>/", events.decline, name="decline"),
    path("terms/", setup.terms, name="season-terms"),
    path("regions/new/", setup.region, name="new-region"),
    path("regions/<key:region_id>/", setup.region, name="region"),
    path("regions/<key:region_id>/remove/", setup.remove_region, name="remove-region"),
    path("close/", setup.close, name="close-season"),
    path("delete/", setup.delete, name="delete-season"),
]

urlpatterns = [
    path("seasons/", pages.index, name="seasons"),
    path("seasons/new/", setup.new, name="new-season"),
    path("seasons/<key:public_id>/", include(one)),
    path("hall-of-fame/", pages.hall_of_fame, name="hall-of-fame"),
]
