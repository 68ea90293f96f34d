"""Importing a roster: choose it, preview it, mend the columns, then save all or nothing."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from splinkscore import rosters
from splinkscore.errors import InvalidInput, Refusal
from splinkscore.models import Tournament
from splinkscore.models.keys import digest
from splinkscore.queries.tournaments.entrants import saved_entries
from splinkscore.rosters import ColumnLayout, Role, RosterEntry, Sheet
from splinkscore.web.forms import refusals_on
from splinkscore.web.organise.decorators import for_organisers, render_tab
from splinkscore.web.organise.entrants import save_roster
from splinkscore.web.organise.roster_people import RosterPeople
from splinkscore.web.organise.roster_upload import Upload, UploadForm

SAMPLE_ROWS = 5
HEADER_CHOICES = 30


class PreviewLine(NamedTuple):
    entry: RosterEntry
    seed: int | None
    """The seed that it will get; None if it is entered already."""
    doubts: list[str]


@dataclass
class Preview:
    lines: list[PreviewLine] = field(default_factory=list)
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
    form = UploadForm(*((request.POST, request.FILES) if request.method == "POST" else ()))
    if form.is_valid():
        with refusals_on(form):
            if "sheet" in request.POST:
                return _review_again(request, tournament)
            upload = form.upload(tournament.team_size)
            layout = rosters.guess_layout(upload.sheet, team_size=tournament.team_size)
            return _review(request, tournament, upload, layout)
    return render_tab(request, tournament, "entrants", "organise/roster.html", {"form": form})


def _review_again(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    """Takes the preview's form back, with the organiser's choice of columns and encoding."""
    size, encoding = tournament.team_size, request.POST.get("encoding")
    upload = Upload.loads(request.POST["sheet"], size)
    layout = _chosen_layout(upload.sheet, request.POST)
    guess = rosters.guess_layout(upload.sheet, team_size=size)
    if as_guessed := (layout.header, layout.roles) == (guess.header, guess.roles):
        layout = replace(guess, doubts=())
    if not upload.text_file or encoding in (None, upload.sheet.encoding):
        return _review(request, tournament, upload, layout)
    try:
        upload = Upload.of_file(upload.text_file, size, encoding)
    except InvalidInput as refusal:
        return _review(request, tournament, upload, layout, problem=str(refusal))
    # Headings with accents may be legible only now. Columns that were chosen by hand stay.
    if as_guessed:
        layout = rosters.guess_layout(upload.sheet, team_size=size)
    return _review(request, tournament, upload, layout, unfold=True)


def _review(
    request: HttpRequest,
    tournament: Tournament,
    upload: Upload,
    layout: ColumnLayout,
    *,
    problem: str = "",
    unfold: bool = False,
) -> HttpResponse:
    sheet = upload.sheet
    preview = Preview(problems=[problem]) if problem else _preview(tournament, sheet, layout)
    # Only what was shown is saved: a column changed since then brings a new preview instead.
    if request.POST.get("save") == preview.fingerprint and not preview.problems:
        try:
            save_roster(request, tournament, [line.entry for line in preview.lines])
            return redirect("entrants", tournament.public_id)
        except Refusal as refusal:
            preview.problems.append(str(refusal))
    columns, people = range(sheet.width), RosterPeople(request, tournament)
    body = [row for row in sheet.rows if layout.header is None or row.line >= layout.header]
    roles = [*layout.roles, *[Role.IGNORE] * sheet.width]
    context: dict[str, Any] = {
        "sheet": upload.dumps(),
        "encoding": sheet.encoding,
        "encoding_choices": upload.encoding_choices(),
        "unfold": unfold or bool(problem),
        "header": layout.header,
        "header_choices": sheet.rows[:HEADER_CHOICES],
        "columns": [(at, rosters.column_letter(at), roles[at]) for at in columns],
        "roles": list(Role),
        "sample": [(row.line, [row.cell(at) for at in columns]) for row in body[:SAMPLE_ROWS]],
        "preview": preview,
        "lines": [
            (line, people.choices(line.entry.players if line.seed else ()))
            for line in preview.lines
        ],
        "guesses": layout.warnings,
        "unsure": bool(layout.doubts),
        "change": UploadForm.for_changing(text := upload.as_text()),
        "list_id": digest(text or repr(sheet.rows[:HEADER_CHOICES]))[:12],
    }
    return render_tab(request, tournament, "entrants", "organise/roster_preview.html", context)


def _chosen_layout(sheet: Sheet, data: QueryDict) -> ColumnLayout:
    header = next((row.line for row in sheet.rows if str(row.line) == data.get("header")), None)
    known = {role.value: role for role in Role}
    roles = (known.get(data.get(f"role_{at}", ""), Role.IGNORE) for at in range(sheet.width))
    return ColumnLayout(header, tuple(roles))


def _preview(tournament: Tournament, sheet: Sheet, layout: ColumnLayout) -> Preview:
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
        PreviewLine(entry, None if at in again else next(seeds), doubts.get(at, []))
        for at, entry in enumerate(entries)
    ]
    # The page says these beside the columns and the encoding, where they can be put right.
    said = {*layout.warnings, *(sheet.warnings if sheet.encoding else ())}
    warnings = [warning for warning in roster.warnings if warning not in said]
    total = len(saved) + len(entries) - len(again)
    if tournament.cap is not None and total > max(tournament.cap, len(saved)):
        message = _("This makes %(total)d entrants, past the cap of %(cap)d. All will be entered.")
        warnings.append(message % {"total": total, "cap": tournament.cap})
    return Preview(lines, tuple(warnings))
