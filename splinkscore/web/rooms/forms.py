"""Forms for starting to play, and for a room's table."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from splinkscore.games import DEFAULT_GAME, GAMES
from splinkscore.games.game import Game
from splinkscore.rosters import MOST_ENTRANTS
from splinkscore.web.forms import Segments
from splinkscore.web.people import NAMES_ONLY, PersonField


def level_field(game: Game, *first: tuple[str, Any], **kwargs: Any) -> forms.TypedChoiceField:
    choices = [*first, *((level, gettext(name)) for level, name in game.bot_levels.items())]
    return forms.TypedChoiceField(
        label=_("How good are the bots?"), choices=choices, coerce=int, widget=Segments, **kwargs
    )


class NameForm(forms.Form):
    name = PersonField(NAMES_ONLY, label=_("Your name"), required=False)


class PlayForm(NameForm):
    """Everything is optional, so that the front page can post it with one tap."""

    game = forms.TypedChoiceField(
        label=_("Game"),
        choices=[(key, game.name) for key, game in GAMES.items()],
        coerce=GAMES.__getitem__,
        required=False,
        empty_value=None,
        initial=DEFAULT_GAME.key,
        widget=Segments,
    )
    level = level_field(
        DEFAULT_GAME, ("", _("Match me")), required=False, empty_value=None, initial=""
    )
    how = forms.ChoiceField(choices=[(how, how) for how in ("bots", "learn", "friends", "cup")])
    afresh = forms.BooleanField(required=False)
    """Give up a Bot Cup in progress."""

    def clean_game(self) -> Game:
        game: Game = self.cleaned_data["game"] or DEFAULT_GAME
        return game


class JoinForm(forms.Form):
    code = forms.CharField(
        label=_("Room code"),
        widget=forms.TextInput(
            {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}
        ),
    )

    def clean_code(self) -> str:
        return "".join(filter(str.isalnum, self.cleaned_data["code"])).upper()


class BotsForm(forms.Form):
    count = forms.IntegerField(
        label=_("How many entrants?"), min_value=1, max_value=MOST_ENTRANTS, initial=3
    )

    def __init__(self, game: Game, data: Any = None) -> None:
        super().__init__(data)
        self.fields["level"] = level_field(game, initial=game.usual_bot)
