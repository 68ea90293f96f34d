from django.urls import URLPattern, URLResolver, include, path

from splinkscore.web.organise import (
    desk,
    draws,
    entrants,
    fixtures,
    papers,
    people,
    roster,
    sheets,
    singles,
    stages,
    tournaments,
    waiting_list,
)

entrant = [
    path("", entrants.edit, name="entrant"),
    path("move/<number:seed>/", entrants.move, name="move-entrant"),
    path("remove/", entrants.remove, name="remove-entrant"),
    path("present/<number:present>/", entrants.check_in, name="check-in"),
    path("withdraw/", entrants.withdraw, name="withdraw-entrant"),
    path("reinstate/", entrants.reinstate, name="reinstate"),
    path("substitute/", entrants.substitute, name="substitute"),
]

fixture = [
    path("", fixtures.fixture, name="fixture"),
    path("no-shows/", fixtures.no_shows, name="no-shows"),
    path("ruling/", fixtures.rule, name="ruling"),
    path("sign-off/", fixtures.sign_off, name="sign-off"),
    path("table/", fixtures.move, name="move-match"),
]

one: list[URLPattern | URLResolver] = [
    path("", tournaments.open_best, name="organise"),
    path("details/", tournaments.details, name="details"),
    path("delete/", tournaments.delete, name="delete-tournament"),
    path("entrants/", entrants.index, name="entrants"),
    path("entrants/import/", roster.import_roster, name="import-roster"),
    path("entrants/shuffle/", entrants.shuffle, name="shuffle"),
    path("entrants/present/", entrants.check_in_everyone, name="check-in-everyone"),
    path("entrants/<key:entrant_id>/", include(entrant)),
    path("waiting/<key:sign_up_id>/let-in/", waiting_list.let_in, name="let-in"),
    path("waiting/<key:sign_up_id>/remove/", waiting_list.remove, name="remove-waiting"),
    path("singles/", singles.index, name="singles"),
    path("singles/teams/", singles.make_teams, name="make-teams"),
    path("singles/<key:single_id>/", singles.change, name="change-single"),
    path("format/", stages.index, name="format"),
    path("format/adopt/", stages.adopt, name="adopt-format"),
    path("format/<number:number>/", stages.edit, name="stage"),
    path("format/<number:number>/remove/", stages.remove, name="remove-stage"),
    path("draw/", draws.draw, name="draw"),
    path("draw/start/", draws.start, name="start"),
    path("draw/undo/", draws.undo_start, name="undo-start"),
    path("draw/publish/", draws.publish, name="publish"),
    path("draw/swap/", draws.swap, name="swap"),
    path("draw/again/", draws.draw_again, name="draw-again"),
    path("desk/", desk.desk, name="desk"),
    path("desk/clock/", desk.clock, name="clock"),
    path(
        "desk/tables/<number:table>/closed/<number:closed>/", desk.close_table, name="close-table"
    ),
    path("desk/lots/<number:number>/", desk.lots, name="lots"),
    path("desk/lots/<number:number>/draw/", draws.lots, name="draw-lots"),
    path("sheets/", sheets.index, name="sheets"),
    path("sheets/<key:match_id>/", sheets.sheet, name="sheet"),
    path("log/", desk.log, name="log"),
    path("fixtures/", fixtures.index, name="fixtures"),
    path("fixtures/<number:fixture_id>/", include(fixture)),
    path("papers/", papers.index, name="papers"),
    path("papers/pairings/", papers.pairings, name="print-pairings"),
    path("papers/table-cards/", papers.table_cards, name="print-table-cards"),
    path("papers/score-sheets/", papers.score_sheets, name="print-score-sheets"),
    path("export/<str:file>", papers.export, name="export"),
    path("people/", people.index, name="people"),
    path("people/links/<key:link_id>/revoke/", people.revoke_link, name="revoke-link"),
    path("people/invite/", people.invite, name="invite"),
    path("people/invite/<key:invitation_id>/withdraw/", people.withdraw, name="withdraw-invite"),
    path("people/<number:user_id>/remove/", people.remove_organiser, name="remove-organiser"),
]

urlpatterns = [
    path("organise/", tournaments.dashboard, name="dashboard"),
    path("organise/new/", tournaments.new, name="new-tournament"),
    path("organise/import/", tournaments.import_file, name="import-tournament"),
    path("organise/<key:public_id>/", include(one)),
]
