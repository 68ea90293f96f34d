"""Tournaments, public and behind the scenes."""

from splinkscore.models import Fixture, Tournament
from splinkscore.services.tournaments.logos import encode_logo, set_logo
from splinkscore.services.tournaments.setup import update_tournament
from splinkscore.services.tournaments.singles import add_singles
from tests.factories import DIRECTOR
from tests.pictures import picture
from tests.web.routes.terms import ACCOUNTS, ANYONE, GET, ORGANISER, POST, Route


def furnish(site):
    own = Tournament.objects.get(public_id=site.tournament)
    update_tournament(own, {"sign_up": True}, author=DIRECTOR)
    own.refresh_from_db()
    site.sign_up_key, site.file = own.sign_up_key, "tournament.json"
    site.single = add_singles(own, ["Sol"], 2, author=DIRECTOR)[0].public_id
    set_logo(own, encode_logo(picture()), author=DIRECTOR)
    Tournament.objects.filter(pk=own.pk).update(date="2027-01-02")
    waiting = own.sign_ups.create(players=["Wyn", "Xan"])
    site.waiting, site.place_key = waiting.public_id, waiting.key
    site.fixture = Fixture.objects.filter(stage__tournament=own)[1].pk


def each(names, who, *args, methods=("get", "post")):
    return [Route(name, who, ("tournament", *args), methods) for name in names.split()]


ROUTES = [
    Route("go-keep", ANYONE, ("link_key",), GET),
    Route("go-keep-table", ANYONE, ("link_key", "1"), GET),
    Route("go-sign-up", ANYONE, ("sign_up_key",)),
    Route("go-signed-up", ANYONE, ("place_key",), GET),
    Route("go-drop-out", ANYONE, ("place_key",), POST),
    *each("logo link-picture calendar signed-up", ANYONE, methods=GET),
    *each("let-in remove-waiting", ORGANISER, "waiting", methods=POST),
    Route("dashboard", ACCOUNTS, (), GET),
    Route("new-tournament", ACCOUNTS),
    Route("import-tournament", ACCOUNTS),
    *each("tournament tables podium certificate print-bracket find tv embed", ANYONE, methods=GET),
    *each("table go-table", ANYONE, "1", methods=GET),
    *each("leave-table", ANYONE, methods=POST),
    *each("details entrants people import-roster singles", ORGANISER),
    *each("organise format draw desk log fixtures papers", ORGANISER, methods=GET),
    *each("print-pairings print-table-cards print-score-sheets", ORGANISER, methods=GET),
    *each("export", ORGANISER, "file", methods=GET),
    *each("delete-tournament start undo-start shuffle invite clock", ORGANISER, methods=POST),
    *each("check-in-everyone make-teams adopt-format", ORGANISER, methods=POST),
    *each("publish swap draw-again", ORGANISER, methods=POST),
    *each("running-late day-end", ORGANISER, methods=GET),
    *each("save-time finish-now play-on", ORGANISER, methods=POST),
    *each("seating", ORGANISER, methods=GET),
    *each("arrive seating-wish", ORGANISER, methods=POST),
    *each("rest leave-mixer", ORGANISER, "entrant", "1", methods=POST),
    *each("mixer-level", ORGANISER, "entrant", methods=POST),
    *each("hold-calls", ORGANISER, "1", methods=POST),
    *each("fixture-length", ORGANISER, "fixture", methods=POST),
    *each("entrant", ORGANISER, "entrant"),
    *each("move-entrant check-in", ORGANISER, "entrant", "1", methods=POST),
    *each("remove-entrant withdraw-entrant", ORGANISER, "entrant", methods=POST),
    *each("reinstate substitute", ORGANISER, "entrant", methods=POST),
    *each("change-single", ORGANISER, "single", methods=POST),
    *each("stage", ORGANISER, "2"),
    *each("lots", ORGANISER, "1", methods=GET),
    *each("remove-stage draw-lots", ORGANISER, "1", methods=POST),
    *each("close-table", ORGANISER, "1", "1", methods=POST),
    *each("fixture", ORGANISER, "fixture", methods=GET),
    *each("no-shows ruling sign-off move-match", ORGANISER, "fixture", methods=POST),
    *each("revoke-link", ORGANISER, "link", methods=POST),
    *each("withdraw-invite", ORGANISER, "invitation", methods=POST),
    *each("remove-organiser", ORGANISER, "organiser_id", methods=POST),
]

SOCKETS = [
    *(
        (f"/ws/tournaments/{{tournament}}/{page}", ANYONE)
        for page in ("", "tables/", "tables/{fixture}/", "find/", "podium/", "tv/")
    ),
    ("/ws/tournaments/{tournament}/desk/", ORGANISER),
]
