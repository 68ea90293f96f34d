import pytest

from splinkscore.models import Match
from tests.web.matches.test_casual import start


@pytest.mark.django_db
@pytest.mark.parametrize("players", [2, 3, 5])
def test_a_number_that_makes_no_teams_is_refused_beside_its_field(client, players):
    page = start(client, players=players, name_0="Maya")
    (error,) = page.context["form"].errors["players"]
    assert error.startswith(f"{players} players cannot play in teams. ")
    assert ('value="Maya"' in page.text, Match.objects.exists()) == (True, False)
