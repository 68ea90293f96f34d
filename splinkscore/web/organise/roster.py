"""Importing a roster: choose it, preview it, mend the columns, then save all or nothing."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from splinkscore import rosters
from splinkscore.errors import InvalidInput, Refusal
from splinkscore.models import Tournament
from splinkscore.models.keys import digest
from splinkscore.queries.tournaments.entrants import saved_entries
from splinkscore.rosters import Entry, Layout, Role, Sheet
from splinkscore.web.forms import refusals_on
from splinkscore.web.organise.decorators import for_organisers
from splinkscore.web.organise.entrants import save_roster

SAMPLE_ROWS = 5
HEADER_CHOICES = 30
LARGEST_PREVIEW = rosters.MOST_BYTES * 9 // 10
"""The sheet travels in the form, which must fit in a request."""


class SourceForm(forms.Form):
    file = forms.FileField(
        label=_("Choose a file"),
        help_text=_("CSV, TSV, text or xlsx. Up to 2 MB, or 8 MB unpacked, and 1,024 entrants."),
        required=False,
    )
    lines = forms.CharField(
        label=_("Or paste from a spreadsheet"),
        widget=forms.Textarea({"rows": 8, "spellcheck": "false"}),
        required=False,
        strip=False,
    )

    def sheet(self, team_size: int) -> Sheet:
        if file := self.cleaned_data["file"]:
            sheet = rosters.sheet_from_file(file.read(), team_size=team_size)
        else:
            sheet = rosters.sheet_from_text(self.cleaned_data["lines"], team_size=team_size)
        if not sheet.rows:
            raise InvalidInput(str(_("The list is empty. Choose a file, or paste some names.")))
        if len(sheet.to_json().encode()) > LARGEST_PREVIEW:
            raise InvalidInput(
                str(_("The list holds too much text. Keep only the names’ columns."))
            )
        return sheet


class Line(NamedTuple):
    entry: Entry
    seed: int | None
    """The seed that it will get; None if it is entered already."""
    doubts: list[str]


@dataclass
class Preview:
    lines: list[Line] = field(default_factory=list)
    warnings: tuple[str, ...] = ()
    problems: list[str] = field(default_factory=list)

    @property
    def new(self) -> int:
        return sum(line.seed is not None for line in self.lines)

    @property
    def doubtful(self) -> int:
        return sum(bool(line.doubts) for line in self.lines)

    @property
    def fingerprint(self) -> str:
        return digest(repr([(line.entry, line.doubts) for line in self.lines]))


@for_organisers
def import_roster(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    form = SourceForm(*((request.POST, request.FILES) if request.method == "POST" else ()))
    if form.is_valid():
        with refusals_on(form):
            if "sheet" in request.POST:
                sheet = Sheet.from_json(request.POST["sheet"])
                return _review(request, tournament, sheet, _chosen_layout(sheet, request.POST))
            sheet = form.sheet(tournament.team_size)
            layout = rosters.guess_layout(sheet, team_size=tournament.team_size)
            return _review(request, tournament, sheet, layout)
    context = {"tournament": tournament, "tab": "entrants", "form": form}
    return render(request, "organise/roster.html", context)


def _review(
    request: HttpRequest, tournament: Tournament, sheet: Sheet, layout: Layout
) -> HttpResponse:
    preview = _preview(tournament, sheet, layout)
    # Only what was shown is saved: a column changed since then brings a new preview instead.
    if request.POST.get("save") == preview.fingerprint and not preview.problems:
        try:
            save_roster(request, tournament, [line.entry for line in preview.lines])
            return redirect("entrants", tournament.public_id)
        except Refusal as refusal:
            preview.problems.append(str(refusal))
    columns = range(sheet.width)
    body = [row for row in sheet.rows if layout.header is None or row.line >= layout.header]
    roles = [*layout.roles, *[Role.IGNORE] * sheet.width]
    context: dict[str, Any] = {
        "tournament": tournament,
        "tab": "entrants",
        "sheet": sheet.to_json(),
        "header": layout.header,
        "header_choices": sheet.rows[:HEADER_CHOICES],
        "columns": [(at, rosters.column_letter(at), roles[at]) for at in columns],
        "roles": list(Role),
        "sample": [(row.line, [row.cell(at) for at in columns]) for row in body[:SAMPLE_ROWS]],
        "preview": preview,
    }
    return render(request, "organise/roster_preview.html", context)


def _chosen_layout(sheet: Sheet, data: QueryDict) -> Layout:
    header = next((row.line for row in sheet.rows if str(row.line) == data.get("header")), None)
    known = {role.value: role for role in Role}
    roles = (known.get(data.get(f"role_{at}", ""), Role.IGNORE) for at in range(sheet.width))
    return Layout(header, tuple(roles))


def _preview(tournament: Tournament, sheet: Sheet, layout: Layout) -> Preview:
    try:
        roster = rosters.read_sheet(sheet, layout, team_size=tournament.team_size)
    except InvalidInput as refusal:
        return Preview(problems=[problem.message for problem in refusal.problems])
    entries, saved = rosters.in_seed_order(roster.entries), saved_entries(tournament)
    again: set[int] = set()
    doubts: dict[int, list[str]] = {}
    for twin in rosters.find_duplicates(entries, saved):
        if twin.same and twin.saved:
            again.add(twin.index)
        else:
            doubts.setdefault(twin.index, []).append(twin.message)
    seeds = iter(range(len(saved) + 1, len(saved) + len(entries) + 1))
    lines = [
        Line(entry, None if at in again else next(seeds), doubts.get(at, []))
        for at, entry in enumerate(entries)
    ]
    return Preview(lines, roster.warnings)
