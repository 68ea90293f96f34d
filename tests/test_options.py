"""Data that was stored before an option existed, and what the API says of options."""

import json

import pytest

from splinkscore.brackets.facts import StageFacts
from splinkscore.brackets.formats import FORMATS
from splinkscore.brackets.formats.single_elimination import SingleEliminationSettings
from splinkscore.brackets.progress import Draw, compute_progress
from splinkscore.errors import InvalidInput
from splinkscore.games import GAMES
from splinkscore.games.splink import SPLINK
from splinkscore.games.splink.options import SplinkOptions
from splinkscore.models import Match, Stage, Tournament
from splinkscore.options import Choice, Number, Options, Switch
from splinkscore.rooms.lobby import Lobby
from splinkscore.services.tournaments.archive import export_tournament, import_tournament
from splinkscore.services.tournaments.log import APP
from splinkscore.services.tournaments.stages import set_stages
from splinkscore.web.api.root import api
from splinkscore.web.forms import option_field
from tests.factories import TournamentFactory, stage


class Later(Options):
    laps = Number[int](label="Laps", help="", default=2, most=3)
    fair = Switch(label="Fair", help="", default=True, old_default=False)


def test_new_data_gets_the_default_and_old_data_the_old_default():
    assert Later.clean({}) == {"laps": 2, "fair": True}
    assert Later.read({}) == {"laps": 2, "fair": False}
    assert Later.read({"fair": True}).fair is True


class Paced(Options):
    pace = Choice(label="Pace", help="", default="slow", choices={"slow": "Slow", "fast": "Fast"})


@pytest.mark.parametrize("value", ["quick", ["fast"], None, 1])
def test_a_choice_is_one_of_its_keys(value):
    assert Paced.clean({"pace": "fast"}).pace == "fast"
    assert Paced.pace.json_schema() == {"type": "string", "enum": ["slow", "fast"]}
    with pytest.raises(InvalidInput, match="“Pace” is one of: slow, fast"):
        Paced.clean({"pace": value})


def test_a_choice_that_a_form_does_not_send_keeps_its_value():
    field = option_field(Paced.pace, "fast")
    assert (field.clean(None), field.clean("slow")) == ("fast", "slow")


@pytest.fixture
def changed_defaults(monkeypatch):
    """As if `special_cards` and `third_place` were new, and old data had played the other way."""
    monkeypatch.setitem(SplinkOptions._old_defaults, "special_cards", False)
    monkeypatch.setitem(SingleEliminationSettings._old_defaults, "third_place", True)


def assert_old_defaults(tournament):
    stored = Stage.objects.get(tournament=tournament)
    match = Match.objects.filter(fixture__stage=stored).first()
    assert stored.settings.third_place is True
    for options in (stored.tournament.options, stored.final_match_options, match.options):
        assert (options.target, options.special_cards) == (30, False)


@pytest.mark.django_db
def test_rows_stored_without_an_option_read_with_its_old_default(changed_defaults):
    tournament = TournamentFactory(size=2)
    Tournament.objects.update(options={"target": 30})
    Match.objects.update(options={"target": 30})
    Stage.objects.update(settings={})
    assert_old_defaults(tournament)


@pytest.mark.django_db
def test_so_does_an_exported_tournament(changed_defaults):
    file = json.loads(export_tournament(TournamentFactory(size=2)))
    del file["options"]["special_cards"], file["stages"][0]["settings"]["third_place"]
    assert_old_defaults(import_tournament(None, json.dumps(file).encode()))


def test_so_does_a_rooms_log(changed_defaults):
    logged = Lobby(options={"target": 30}, team_size=1, seats=()).to_json()
    assert Lobby.from_json(logged, SPLINK).public()["options"]["special_cards"] is False


@pytest.mark.django_db
def test_a_setting_left_out_for_a_drawn_stage_keeps_its_value():
    tournament = TournamentFactory(stages=[stage("swiss", rounds=1)])
    set_stages(tournament, [stage("swiss"), stage("swiss", takes=2)], author=APP)
    assert [each.settings.rounds for each in tournament.stages.all()] == [1, None]
    set_stages(tournament, [stage("swiss", rounds=None)], author=APP)
    assert tournament.stages.get().settings["rounds"] is None


def test_an_unknown_tiebreak_in_stored_settings_is_refused():
    from_a_later_version = {"tiebreaks": ["luck"]}
    swiss = FORMATS["swiss"]
    with pytest.raises(InvalidInput, match="no tiebreak “luck”"):
        compute_progress(Draw(swiss, 2, swiss.settings.read(from_a_later_version)), StageFacts())


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_an_engine_deals_from_a_plain_dict(game):
    options = game.clean_options({})
    plain = json.loads(json.dumps(options))
    dealt = [game.engine.deal(each, (1, 1), "seed", frozenset()) for each in (options, plain)]
    assert dealt[0] == dealt[1]


def test_openapi_gives_each_options_type_range_and_default():
    schemas = api.get_openapi_schema()["components"]["schemas"]
    games = schemas["MatchIn"]["properties"]["options"]["anyOf"]
    assert [list(game["properties"]) for game in games] == [
        list(game.clean_options({})) for game in GAMES.values()
    ]
    expected = {"type": "integer", "minimum": 1, "maximum": 2000, "default": 100}
    assert expected.items() <= games[0]["properties"]["target"].items()
    formats = {each["title"]: each["properties"] for each in schemas["StageIn"]["oneOf"]}
    assert formats["Heats"]["sides"]["maximum"] == 12
    assert "recorded_draw" in formats["Swiss"]["tiebreaks"]["items"]["enum"]
