from dataclasses import asdict, replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from splinkscore.games.game import Game
from splinkscore.models import User
from splinkscore.models.seasons import REGION_LENGTH, Season
from splinkscore.models.tournaments import TITLE_LENGTH, TOURNAMENT_NAME_LENGTH
from splinkscore.services.seasons.setup import MOST_COUNTED, MOST_FINALISTS, SeasonTerms
from splinkscore.web.edits import EditForm
from splinkscore.web.forms import Segments, SuggestedNumber

NUMERIC = {"inputmode": "numeric"}


class TermsForm(EditForm):
    name = forms.CharField(label=_("Name"), max_length=TOURNAMENT_NAME_LENGTH)
    title = forms.CharField(
        label=_("The champion’s title"), max_length=TITLE_LENGTH, required=False
    )
    final_size = forms.IntegerField(
        label=_("Places in the final"),
        min_value=2,
        max_value=MOST_FINALISTS,
        initial=SeasonTerms.final_size,
        widget=SuggestedNumber((4, 8, 16), NUMERIC),
    )
    best_of = forms.IntegerField(
        label=_("Best events that count"),
        help_text=_("So that travelling more does not beat playing better. Blank counts them all."),
        required=False,
        min_value=1,
        max_value=MOST_COUNTED,
        initial=SeasonTerms.best_of,
        widget=SuggestedNumber((2, 3, 5), NUMERIC),
    )
    pairs_count = forms.BooleanField(
        label=_("Events of pairs count too"),
        help_text=_("In a season for singles, each player gets their pair’s points."),
        required=False,
    )

    def terms(self) -> SeasonTerms:
        given = self.cleaned_data.keys() & SeasonTerms.__dataclass_fields__
        return SeasonTerms(**{name: self.cleaned_data[name] for name in given})


class LeagueForm(TermsForm):
    field_order = ["name", "best_of", "title"]
    best_of = forms.IntegerField(
        label=_("Best nights that count"),
        help_text=_("So that missing a week costs nothing. Blank counts them all."),
        required=False,
        min_value=1,
        max_value=MOST_COUNTED,
        widget=SuggestedNumber((4, 6, 10), NUMERIC),
    )
    final_size = forms.IntegerField(
        label=_("Places in a final"),
        help_text=_("With 0 there is no final, and the top of the table wins."),
        min_value=0,
        max_value=MOST_FINALISTS,
        widget=SuggestedNumber((0, 4, 8), NUMERIC),
    )
    pairs_count = None  # type: ignore[assignment]

    def terms(self) -> SeasonTerms:
        return replace(super().terms(), pairs_count=True)


def terms_form(season: Season, data: Any) -> TermsForm:
    form = (LeagueForm if season.club_id else TermsForm)(
        data, initial=asdict(SeasonTerms.of(season))
    )
    if season.team_size > 1:
        del form.fields["pairs_count"]
    return form


class NewSeasonForm(TermsForm):
    team_size = forms.TypedChoiceField(label=_("Played by"), coerce=int, widget=Segments)
    regions = forms.CharField(
        label=_("Regions, one a line"),
        widget=forms.Textarea({"rows": 4, "placeholder": _("North\nSouth")}),
    )
    places = forms.IntegerField(
        label=_("Places kept for each region"),
        help_text=_("The final’s other places go to the highest totals, from anywhere."),
        min_value=0,
        initial=1,
        widget=SuggestedNumber((0, 1, 2), NUMERIC),
    )

    def __init__(self, game: Game, data: Any = None) -> None:
        super().__init__(data, initial={"title": game.title, "team_size": game.team_sizes[0]})
        sizes = [(size, _("Teams") if size > 1 else _("Singles")) for size in game.team_sizes]
        self.fields["team_size"].choices = sizes  # type: ignore[attr-defined]
        if len(sizes) == 1:
            self.fields["team_size"].widget = forms.HiddenInput()
            del self.fields["pairs_count"]

    def region_list(self) -> list[tuple[str, int]]:
        names = self.cleaned_data["regions"].splitlines()
        return [(name, self.cleaned_data["places"]) for name in names if name.strip()]


class RegionForm(EditForm):
    name = forms.CharField(label=_("Region"), max_length=REGION_LENGTH)
    places = forms.IntegerField(
        label=_("Places kept for it in the final"),
        min_value=0,
        initial=1,
        widget=SuggestedNumber((0, 1, 2), NUMERIC),
    )


class EnterForm(forms.Form):
    """Either one of the organiser's tournaments, or a file."""

    region = forms.ChoiceField(label=_("Where is it played?"))
    tournament = forms.ChoiceField(label=_("One of your tournaments"), required=False)
    file = forms.FileField(
        label=_("Or one that was run on another computer"),
        required=False,
        help_text=_("The .json or .json.gz from its Papers tab."),
    )

    def __init__(self, season: Season, user: User, *args: Any) -> None:
        super().__init__(*args)
        free = user.tournaments.filter(
            season_event=None, final_of=None, club=None, game_key=season.game_key
        )
        self.regions = {region.public_id: region for region in season.regions.all()}
        self.tournaments = {each.public_id: each for each in free.order_by("-pk")}
        own = [("", _("Choose…")), *self.tournaments.items()]
        self.fields["region"].choices = self.regions.items()  # type: ignore[attr-defined]
        self.fields["tournament"].choices = own  # type: ignore[attr-defined]

    def clean(self) -> None:
        given = [name for name in ("tournament", "file") if self.cleaned_data.get(name)]
        if len(given) != 1 and not self.errors:
            self.add_error("tournament", _("Choose either a tournament or a file."))
