from django.urls import include, path

from splinkscore.web.organise import entrants, people, tournaments

one = [
    path("details/", tournaments.details, name="details"),
    path("delete/", tournaments.delete, name="delete-tournament"),
    path("draw/", tournaments.draw, name="draw"),
    path("draw/start/", tournaments.start, name="start"),
    path("draw/undo/", tournaments.undo_start, name="undo-start"),
    path("entrants/", entrants.index, name="entrants"),
    path("entrants/shuffle/", entrants.shuffle, name="shuffle"),
    path("entrants/<key:entrant_id>/", entrants.edit, name="entrant"),
    path("entrants/<key:entrant_id>/move/<number:seed>/", entrants.move, name="move-entrant"),
    path("entrants/<key:entrant_id>/remove/", entrants.remove, name="remove-entrant"),
    path("people/", people.index, name="people"),
    path("people/links/<key:link_id>/revoke/", people.revoke_link, name="revoke-link"),
    path("people/invite/", people.invite, name="invite"),
    path("people/invite/<key:invitation_id>/withdraw/", people.withdraw, name="withdraw-invite"),
    path("people/<number:user_id>/remove/", people.remove_organiser, name="remove-organiser"),
]

urlpatterns = [
    path("organise/", tournaments.dashboard, name="dashboard"),
    path("organise/new/", tournaments.new, name="new-tournament"),
    path("organise/<key:public_id>/", include(one)),
]
