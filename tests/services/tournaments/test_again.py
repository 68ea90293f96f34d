import datetime
from dataclasses import replace

import pytest

from splinkscore.models import Stage
from splinkscore.services.author import Author
from splinkscore.services.nights.again import setup_like
from splinkscore.services.players import masking, records
from splinkscore.services.tournaments.again import run_again
from splinkscore.services.tournaments.archive import export_tournament, import_tournament
from splinkscore.services.tournaments.stages import change_rounds, set_stages, stage_specs
from tests import factories as f
from tests import nights
from tests.clubs import family
from tests.seasons import event, profile

pytestmark = pytest.mark.django_db
MAY = datetime.date(2031, 5, 1)


def again(old, coming=(), **how):
    return run_again(old, "Again", MAY, coming, author=Author.of(old.organisers.get()), **how)


def test_the_copy_has_the_details_and_the_same_people_and_is_made_once():
    old = event(f.UserFactory(), "Owls:Al+Bo Cy+Di Ed+Flo", place="The hall", sign_up=True, cap=9)
    old.entrants.filter(seed=1).update(pinned_table=2)
    with records.editing():
        (bo := profile("Bo")).hidden = True
        bo.save()
        masking.mask(bo)
    new = again(old, list(old.entrants.all()[:2]), submission="one")
    assert again(old, submission="one") == new
    assert (new.name, new.date, new.place, new.cap) == ("Again", MAY, "The hall", 9)
    assert (new.status, new.options) == ("setup", old.options)
    assert new.sign_up_key not in (None, old.sign_up_key)
    owls, others = new.entrants.all()
    assert (owls.team.entered_name, owls.pinned_table, others.team.name) == ("Owls", 2, "Cy & Di")
    assert owls.team.players[1].name != "Bo"
    assert profile("Al", new) == profile("Al", old)


def test_the_copy_has_todays_rules_and_none_of_the_days_cuts_even_after_an_export():
    old = f.TournamentFactory(
        size=8, stages=[f.stage("swiss", rounds=3), f.stage("single_elimination", 4)]
    )
    planned = stage_specs(old)
    Stage.objects.filter(position=0).update(settings=planned[0].settings | {"revised_rules": False})
    change_rounds(old.stages.first(), 2, author=f.DIRECTOR, confirm=True)
    set_stages(old, [replace(stage_specs(old)[0], options={"target": 10})], author=f.DIRECTOR)
    old.refresh_from_db()
    assert stage_specs(again(old)) == planned
    imported = import_tournament(f.UserFactory(), export_tournament(old))
    assert stage_specs(again(imported)) == planned


@pytest.mark.parametrize(
    "how", [{"pairing": "ladder", "large_tables": True}, {"pairing": "alone", "table_size": 3}]
)
def test_a_night_is_set_up_again_as_it_began(how):
    night = nights.start(family(), 6, options={"target": 70}, **how)
    change_rounds(night.stages.get(), 1, author=f.DIRECTOR, confirm=True)
    night.refresh_from_db()
    setup = setup_like(night)
    assert {name: getattr(setup, name) for name in how} == how
    assert (setup.rounds, setup.options["target"]) == (None, 70)
