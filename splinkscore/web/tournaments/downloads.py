"""A tournament's exports as files to save."""

from django.http import Http404, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from splinkscore.models import Tournament
from splinkscore.queries.tournaments.exports import TABLES
from splinkscore.rosters.export import as_csv, as_workbook
from splinkscore.services.tournaments.archive import export_tournament, is_packed, pack

WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def download(tournament: Tournament, file: str) -> HttpResponse:
    """`file` is "tournament.json", "tournament.xlsx", or a table as ".csv" or ".xlsx"."""
    what, _dot, kind = file.partition(".")
    if file == "tournament.json":
        data = pack(export_tournament(tournament))
        media = "application/gzip" if is_packed(data) else "application/json"
        file += ".gz" if is_packed(data) else ""
    elif kind == "xlsx" and what in (*TABLES, "tournament"):
        waits = tournament.sign_ups.waiting().exists()
        wanted = [what] if what in TABLES else [t for t in TABLES if waits or t != "waiting"]
        data, media = as_workbook([TABLES[table](tournament) for table in wanted]), WORKBOOK
    elif kind == "csv" and what in TABLES:
        data, media = as_csv(TABLES[what](tournament)), "text/csv; charset=utf-8"
    else:
        raise Http404
    return attachment(tournament, file, data, media)


def attachment(tournament: Tournament, file: str, data: bytes, media: str) -> HttpResponse:
    name = "-".join(filter(None, (slugify(tournament.name, allow_unicode=True)[:60], file)))
    disposition = content_disposition_header(True, name)
    return HttpResponse(data, content_type=media, headers={"Content-Disposition": disposition})
