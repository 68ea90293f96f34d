"""Suggests teams and head starts for the form that starts a casual match."""

from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_safe

from splinkscore.games import DEFAULT_GAME, GAMES
from splinkscore.games.fairness import fair_head_starts, fair_teams
from splinkscore.games.game import by_side, shape_of
from splinkscore.rosters import RosterEntry
from splinkscore.web.matches.forms import NewMatchForm


@require_safe
def suggest(request: HttpRequest) -> JsonResponse:
    game = GAMES.get(request.GET.get("game", ""), DEFAULT_GAME)
    return suggestion(request, NewMatchForm(game, request.GET))


def suggestion(request: HttpRequest, form: NewMatchForm) -> JsonResponse:
    """Takes the form's fields, and gives a `detail` of the first that is wrong, or a suggestion.

    `order` says who should sit in each seat. Players move only if `teams` is asked for.
    """
    game = form.game
    if not form.is_valid():
        field = next(field for field in form if field.errors)
        return JsonResponse({"detail": f"{field.label}: {field.errors[0]}"})
    count, size = form.cleaned_data["players"], form.cleaned_data["team_size"]
    names, records = form.names(count), form.records()
    sides = by_side(shape_of(count, size), range(count))
    if "teams" in request.GET:
        sides = fair_teams(game, records, size)
    head_starts = fair_head_starts(
        game,
        game.clean_options(form.options),
        [[records[seat] for seat in side] for side in sides],
        [RosterEntry(tuple(names[seat] for seat in side)).name for side in sides],
    )
    order = [seat for side in sides for seat in side]
    return JsonResponse({"order": order, "head_starts": head_starts.points, "why": head_starts.why})
