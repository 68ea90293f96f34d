"""For every route that takes a form: a request that it accepts, and that changes something.

An entry gives the fields. It may first prepare the site, and point its addresses at other things.
"""

import copy
from contextlib import contextmanager
from http.cookies import SimpleCookie

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.urls import reverse

from splinkscore.models import Claim, Club, Match, Revision, Season, Tournament
from splinkscore.services.clubs import devices
from splinkscore.services.matches import amendments, rounds
from splinkscore.services.players import claims
from splinkscore.services.seasons import events
from splinkscore.services.tournaments import absences
from splinkscore.services.tournaments.archive import export_tournament, pack
from splinkscore.services.tournaments.finishing import finish_now
from splinkscore.services.tournaments.singles import add_singles
from tests import factories as f
from tests.deals import begin
from tests.factories import DIRECTOR, PASSWORD
from tests.played_rooms import match_in, play_out
from tests.seasons import event, profile
from tests.web.html_forms import SCRIPT, form_on

NEW_PASSWORD = "another long test password"
ACCOUNT = {"username": "newcomer", "password1": PASSWORD, "password2": PASSWORD}
LEAGUE = {"name": "Winter", "final_size": 0}
PLANNER = {"count": 4, "tables": 2, "hours": 4, "sides": 2}


def own(site):
    return Tournament.objects.get(public_id=site.tournament)


def another(site, **how):
    """The addresses now lead to a new tournament of the organiser's."""
    made = f.TournamentFactory(organiser=site.users["organiser"], **how)
    site.tournament, site.entrant = made.public_id, made.entrants.last().public_id
    return made


def before_the_draw(fields=None, **how):
    return lambda site: another(site, started=False, **how) and (fields or {})


def after_the_draw(**how):
    return lambda site: another(site, **how) and {}


def at_a_mixer(**fields):
    return lambda site: another(site, size=6, team_size=1, stages=[f.stage("mixer")]) and fields


def night_ended_early(site):
    night = Tournament.objects.get(public_id=site.night)
    f.win(f.matches_of(night)[0])
    finish_now(night, author=DIRECTOR, confirm=True)
    return {}


def seating_wish(site):
    at_a_mixer()(site)
    return {"entrants": [e.public_id for e in own(site).entrants.all()[:2]], "keep": "apart"}


def filled_in(route, *args, **changes):
    """The page's own form, with these fields changed."""

    def fields(site):
        page = reverse(route, args=[getattr(site, arg, arg) for arg in args])
        shown = form_on(site.browsers["organiser"], page).visible
        return dict(shown) | changes

    return fields


def restore(site):
    for name in ("match", "casual"):
        match = Match.objects.get(public_id=getattr(site, name))
        scores = f.scores((34, 0), (34, 0), (2, 2), (2, 2))
        rounds.correct_round(match, 1, scores, **f.how(confirm=True))
        first = Revision.objects.filter(round__match=match).earliest("pk")
        setattr(site, f"{name}_revision", first.pk)
    return {}


def one_has_left(site):
    amendments.leave(Match.objects.get(public_id=site.casual), 1, **f.how(confirm=True))
    return {}


def sign_up(site):
    site.sign_up_key = another(site, started=False, sign_up=True).sign_up_key
    return {"player": "Pia", "partner": "Quin", "level": 2}


def someone_waits(site):
    site.waiting = another(site, started=False).sign_ups.create(players=["Pia", "Quin"]).public_id
    return {}


def import_tournament(site):
    file = SimpleUploadedFile("t.json", pack(export_tournament(own(site))))
    return {"file": file, "replace": "no"}


def import_roster(site):
    page = reverse("import-roster", args=[another(site, started=False).public_id])
    preview = site.browsers["organiser"].post(page, {"lines": "Pia,Quin\nRex,Sal"}).context
    roles = {f"role_{at}": role for at, _letter, role in preview["columns"]}
    return roles | {"sheet": preview["sheet"], "save": preview["preview"].fingerprint}


def make_teams(site):
    add_singles(another(site, started=False), ["Pia", "Quin"], 2, author=DIRECTOR)
    return {}


def swap(site):
    entrants = another(site).entrants.filter(seed__in=[1, 2])
    return {"entrants": [entrant.public_id for entrant in entrants]}


def reinstate(site):
    absences.withdraw(another(site).entrants.last(), author=DIRECTOR, confirm=True)
    return {}


def draw_lots(site):
    made = another(site, stages=[f.stage("round_robin")])
    return {"level": [entrant.public_id for entrant in made.entrants.all()[:2]]}


def sides(site):
    match = Match.objects.get(fixture=site.fixture)
    return [side.entrant.public_id for side in match.sides.all()]


def sign_off(site):
    match = f.matches_of(another(site, sign_off=True))[0]
    site.fixture = f.win(match).fixture_id
    return {}


def fixture_length(site):
    site.fixture = f.matches_of(another(site))[0].fixture_id
    return {"target": 50}


def finished_early(site):
    finish_now(own(site), author=DIRECTOR, confirm=True)
    return {}


def remove_organiser(site):
    own(site).organisers.add(helper := f.UserFactory())
    site.organiser_id = helper.pk
    return {}


def leave_table(site):
    for browser in site.browsers.values():
        browser.get(reverse("go-table", args=[site.tournament, 1]))
    return {}


def enter_season(site):
    """Each organiser can offer only a tournament of their own, but anyone's file."""
    made = event(site.users["organiser"], "Dot Eve", name="Elsewhere")
    file = SimpleUploadedFile("t.json", pack(export_tournament(made)))
    return {"region": site.region, "file": file, "replace": "no"}


def accept_event(site):
    offered = event(other := site.users["administrator"], "Dot Eve")
    region = site.users["organiser"].seasons.get().regions.first()
    events.offer(offered, region, author=f.Author.of(other))
    site.held = offered.public_id
    return {}


def close_season(site):
    site.users["organiser"].seasons.get().events.filter(tournament__status="setup").delete()
    return {}


def remove_region(site):
    site.region = site.spare_region
    return {}


def namesake(site):
    """A second Ann, in a tournament of her own."""
    made = event(site.users["organiser"], "Ann Zed")
    site.tournament = made.public_id
    return profile("Ann", made).public_id


def release(site):
    claims.approve(Claim.objects.get(public_id=site.claim))
    site.player = site.other
    return {}


def seed_by_rating(site):
    made = event(site.users["organiser"], "Ben Ann", play=False)
    site.tournament = made.public_id
    page = reverse("match-players", args=[made.public_id])
    known = {"Ann": site.player, "Ben": site.other}
    answers = {f"is_{profile(name, made).public_id}": known[name] for name in known}
    site.browsers["organiser"].post(page, answers)
    return {}


def seat(site):
    Tournament.objects.filter(public_id=site.tournament).update(online=True)
    return {}


def send_to_room(site):
    site.open_match = f.matches_of(another(site))[0].public_id
    return {}


def someone_has_said(site):
    club = Club.objects.get(public_id=site.club)
    devices.introduce(club, "someone", club.people.get(public_id=site.club_person))
    return {"person": site.club_person}


def played_on_screen(site):
    play_out(room := begin(site.browsers["organiser"], "/play/", how="bots", game="deck_splash"))
    site.casual = match_in(room).public_id
    return {}


def club_by_link(site):
    club = Club.objects.get(public_id=site.club)
    club.owners.clear()
    site.browsers["organiser"].get(club.keep_path)
    return {}


VALID = {
    "new-match": filled_in("new-match", name_0="Pia"),
    "login": lambda site: {"username": site.users["organiser"].username, "password": PASSWORD},
    "logout": {},
    "try-demo": {},
    "go-invite": ACCOUNT,
    "sign-up": ACCOUNT,
    "password": {"old_password": PASSWORD} | {f"new_password{n}": NEW_PASSWORD for n in (1, 2)},
    "players": lambda site: {
        f"symbol_{at}": seat.symbol
        for at, seat in enumerate(Match.objects.get(public_id=site.match).seats[::-1])
    },
    "rematch": {},
    "match-sides": {"name_0": "Gran", "name_1": "Gramps"},
    "match-length": {"target": 150},
    "match-leave": {},
    "match-return": one_has_left,
    "restore": restore,
    "go-sign-up": sign_up,
    "go-drop-out": {},
    "let-in": someone_waits,
    "remove-waiting": {},
    "new-tournament": filled_in("new-tournament", name="Autumn Cup"),
    "import-tournament": import_tournament,
    "leave-table": leave_table,
    "details": filled_in("details", "tournament", place="The hall"),
    "entrants": before_the_draw({"lines": "Pia & Quin"}),
    "people": {"label": "Tablets"},
    "import-roster": import_roster,
    "singles": {"names": "Pia", "level": 2},
    "delete-tournament": {},
    "start": before_the_draw(),
    "undo-start": after_the_draw(),
    "shuffle": before_the_draw(),
    "invite": {},
    "clock": {"action": "start", "minutes": 5},
    "check-in-everyone": before_the_draw(),
    "make-teams": make_teams,
    "adopt-format": before_the_draw(PLANNER | {"choice": 1}),
    "publish": after_the_draw(draft_draws=True),
    "swap": swap,
    "draw-again": after_the_draw(stages=[f.stage("swiss")]),
    "entrant": filled_in("entrant", "tournament", "entrant", team="Owls"),
    "move-entrant": before_the_draw(),
    "check-in": before_the_draw(),
    "remove-entrant": before_the_draw(),
    "withdraw-entrant": {},
    "reinstate": reinstate,
    "substitute": {"position": 0, "name": "Pia"},
    "change-single": {"level": 3},
    "stage": filled_in("stage", "tournament", "2", takes=2),
    "remove-stage": before_the_draw(stages=[f.stage("swiss"), f.stage("single_elimination", 2)]),
    "draw-lots": draw_lots,
    "close-table": {},
    "no-shows": lambda site: {"absent": sides(site)[:1]},
    "ruling": lambda site: {"order": sides(site)[::-1]},
    "save-time": {"saving": "matches-15"},
    "finish-now": {},
    "play-on": finished_early,
    "hold-calls": {},
    "arrive": at_a_mixer(name="Pia"),
    "rest": at_a_mixer(),
    "leave-mixer": at_a_mixer(),
    "mixer-level": at_a_mixer(level=3),
    "seating-wish": seating_wish,
    "fixture-length": fixture_length,
    "sign-off": sign_off,
    "sheet": filled_in("sheet", "tournament", "match", round_1_0="34"),
    "move-match": {"table": 9},
    "announce": {"text": "Lunch"},
    "settle-dispute": {},
    "replace-private-link": {},
    "dispute": {"reason": "We had 24"},
    "revoke-link": {},
    "withdraw-invite": {},
    "remove-organiser": remove_organiser,
    "play": {"how": "friends"},
    "seat": seat,
    "online": before_the_draw({"count": 1, "level": 1}),
    "set-online": {"online": ""},
    "send-to-room": send_to_room,
    "replace-seat-link": {},
    "new-season": filled_in("new-season", name="Winter", regions="North"),
    "enter-season": enter_season,
    "season-terms": filled_in("season-terms", "season", name="Winter"),
    "new-region": {"name": "East", "places": 0},
    "build-final": {},
    "close-season": close_season,
    "delete-season": {},
    "region": filled_in("region", "season", "region", name="Far North"),
    "remove-region": remove_region,
    "accept-event": accept_event,
    "take-out-event": {},
    "decline": {},
    "claim": {"note": "It is me"},
    "manage-profile": filled_in("manage-profile", "player", name="Annie"),
    "anonymise": {},
    "merge": lambda site: {"other": namesake(site)},
    "tell-apart": lambda site: {"other": namesake(site)},
    "release": release,
    "split": {},
    "withdraw-claim": {},
    "decide-claim": {"approve": ""},
    "match-players": lambda site: {f"is_{namesake(site)}": site.player},
    "seed-by-rating": seed_by_rating,
    "clubs": {"name": "Tuesdays", "people": "Pia, Quin"},
    "keep-players": {},
    "club-match": filled_in("club-match", "club", name_0="Gran", name_1="Pia"),
    "club-room": {},
    "club-people": {"people": "Pia"},
    "club-person": {"name": "Granny"},
    "merge-club-person": lambda site: {"keep": site.club_namesake},
    "remove-club-person": {},
    "rename-club": {"name": "Sundays"},
    "replace-club-link": {},
    "follow-club": club_by_link,
    "leave-club": {},
    "club-me": lambda site: {"person": site.club_person},
    "forget-club-devices": someone_has_said,
    **{name: {"name": "Pia"} for name in ("daily", "daily-day", "challenge")},
    "send-round": played_on_screen,
    "delete-club": {},
    "new-league": lambda site: Season.objects.exclude(club=None).delete() and LEAGUE,
    "run-again": {"name": "Spring Cup", "everyone": ""},
    "delete-club-match": {},
    "new-night": filled_in("new-night", "club", people="Pia, Quin, Rae, Sol"),
    "night-score": {"total_0": 100, "total_1": 60},
    "night-arrive": {"name": "Pia"},
    "night-wish": lambda site: {
        "entrants": [site.night_entrant, site.night_other],
        "keep": "apart",
    },
    "night-rest": {},
    "night-leave": {},
    "night-closing": {"closing_time": "21:30"},
    "night-rounds": {"rounds": 3},
    "night-finish": {},
    "night-play-on": night_ended_early,
}


def cookies_of(browser):
    return SimpleCookie({name: cookie.copy() for name, cookie in browser.cookies.items()})


@contextmanager
def undone(site):
    """A copy of the site to work on. Afterwards the database and the browsers are as they were."""
    cookies = {role: cookies_of(browser) for role, browser in site.browsers.items()}
    with transaction.atomic():
        yield copy.copy(site)
        transaction.set_rollback(True)
    for role, browser in site.browsers.items():
        browser.cookies = cookies[role]


def prepare(site, route):
    """Gives a function that sends the route's form from a browser, as the page's script would."""
    entry = VALID[route.name]
    fields = {"submission": "one", "confirm": ""} | (entry(site) if callable(entry) else entry)

    def send(browser):
        if "file" in fields:
            fields["file"].seek(0)
        return browser.post(route.address(site), fields, headers=SCRIPT)

    return send
