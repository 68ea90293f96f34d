"""The options of matches that have not begun, such as their target."""

from django.db import transaction
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict
from splinkscore.models import Fixture, Match, Stage
from splinkscore.options import RawOptions
from splinkscore.queries.tournaments.planning import describe_changes
from splinkscore.services.author import Author
from splinkscore.services.bulk import update_rows
from splinkscore.services.live_updates import announce_matches
from splinkscore.services.locks import lock_tournament
from splinkscore.services.tournaments.previews import Preview


@transaction.atomic
def set_fixture_options(
    fixture: Fixture, options: RawOptions, *, author: Author, confirm: bool = False
) -> None:
    """Give one match options that differ from its stage's. With none, it is like the others."""
    tournament = lock_tournament(fixture.stage.tournament)
    stage = tournament.stages.filter(fixtures=fixture).first()
    if stage is None:
        raise Conflict(_("That match has been drawn again meanwhile."))
    fixture = stage.fixtures.get(pk=fixture.pk)
    if options == fixture.options:
        return
    if fixture.number is None or not fixture.is_to_come:
        raise Conflict(_("Only a match that has not begun can be given another length."))
    preview, before = Preview(tournament, author, confirm), fixture.match_options
    fixture.options = dict(options)
    after = tournament.game.clean_options(fixture.match_options)
    fixture.save(update_fields=["options"])
    update_matches_to_come(stage)
    if changes := describe_changes(_("Match %d") % fixture.number, before, after):
        preview.follow(" ".join([_("Changed the plan."), *changes]), changes)


def update_matches_to_come(stage: Stage) -> None:
    """Give each match that has not begun the options that its fixture has now."""
    fixtures = stage.fixtures.in_bulk()
    changed = []
    for match in Match.objects.filter(fixture__stage=stage).not_begun():
        if match.options != (options := fixtures[match.fixture_id or 0].match_options):
            match.options = options
            changed.append(match)
    update_rows(Match, changed, ["options"])
    announce_matches(Match.objects.filter(pk__in=[match.pk for match in changed]))
