"""Paper sheets, entrants' own pages, and what passes between them and the desk."""

from tests.web.routes.terms import GET, ORGANISER
from tests.web.routes.tournaments import each

ROUTES = [
    *each("sheets", ORGANISER, methods=GET),
    *each("sheet", ORGANISER, "match"),
]
