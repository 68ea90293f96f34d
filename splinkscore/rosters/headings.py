"""What a column's heading says about it, and which row holds the headings."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace

from splinkscore.rosters.cells import could_be_name, is_data
from splinkscore.rosters.layout import Role
from splinkscore.rosters.sheet import SheetRow
from splinkscore.rosters.typed_lines import is_pair

ROWS_SEARCHED = 30
_MOST_HINTS = 5
_MOST_QUALIFIERS = 2
_LOOSE_SCORE = 0.75
"""So that a known heading wins over a title such as "Club members" above it."""

# The words that a role is built from. `read_loosely` allows for others beside them.
_VOCABULARY = {
    "team": "team teams teamname pair pairs mannschaft equipe equipo squadra",
    "player": "player participant entrant member person competitor attendee captain contestant "
    "spieler spielerin teilnehmer joueur jugador giocatore speler",
    "players": "players participants entrants members people names competitors attendees "
    "joueurs jugadores namen roster list",
    "partner": "partner teammate mate partnername partenaire companero pareja",
    "name": "name fullname playername nom nombre nome naam",
    "given": "firstname forename given givenname fname vorname prenom voornaam",
    "last": "last lastname surname family familyname lname nachname apellido apellidos cognome "
    "achternaam",
    "seed": "seed seeds seeding setzplatz",
    "number": "no nr num number id",
    "first": "first 1st",
    "1": "1 one a",
    "2": "2 two b second 2nd other",
    "3": "3 4 5 6 three four third fourth 3rd 4th",
    "": "your full s of the what who is are please enter and both de del du d l",
}
_MEANING = {word: key for key, words in _VOCABULARY.items() for word in words.split()}
_PLURALS = {word for word in _VOCABULARY["players"].split() if word.endswith("s")}
_PLAIN_WORD = re.compile(
    r"name|player|team|pair|entrant|participant|attendee|competitor|member|roster|spieler"
    r"|teilnehmer|joueur|jugador|\b(?:nom|nombre|nome|naam)\b",
    re.IGNORECASE,
)
_LABELLED = re.compile(r"#|//|[^:]+: ")
"""A comment, or a line such as "Exported: 1 May"."""
_OTHER_HEADING = re.compile(
    r"\b(?:e ?mail|phone|mobile|tel|timestamp|date|time|notes?|comments?|club|paid|rating|rank"
    r"|ranking|age|city|country|address|table|status|id|no|number)\b"
)


@dataclass(frozen=True)
class Heading:
    role: Role
    person: int = 0
    """1, 2 or 3 (for any later one) where it says which player it is about."""
    vague: bool = False
    """True of "Name" and "Team no.", whose role depends on the other columns."""
    loose: bool = False
    """True of "Student name": it has words that may change its meaning, as "School" would."""


def _words(cell: str) -> list[str]:
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell.replace("#", " no "))
    text = unicodedata.normalize("NFKD", text.casefold())
    text = "".join(char for char in text if not unicodedata.combining(char))
    text = re.sub(r"\bp ?(?=\d\b)", "player ", text)
    text = re.sub(r"\b(partner|player|teammate|team|captain)s(?= \w*name\b)", r"\1", text)
    return re.findall(r"\d(?:st|nd|rd|th)\b|\d+|[^\W\d_]+", text)


def read_heading(cell: str) -> Heading | None:
    # Brackets hold either part of the heading, "Name (First)", or a hint, "Team (optional)".
    hints = re.findall(r"[(\[][^()\[\]]*[)\]]", cell)
    for hint in hints[:_MOST_HINTS]:
        if not set(_words(hint)) <= _MEANING.keys() and not _OTHER_HEADING.search(hint.lower()):
            cell = cell.replace(hint, " ")
    words = _words(cell)
    if not set(words) <= _MEANING.keys():
        return None
    words = " ".join(words).replace("second name", "last name").split()
    return _interpret([_MEANING[word] for word in words if _MEANING[word]])


def read_loosely(cell: str) -> Heading | None:
    """Also reads a heading by its main word: the last, or the last before "of".

    So "Doubles partner" and "Name of pupil" have a role, and "Partner e-mail" has none.
    """
    if heading := read_heading(cell):
        return heading
    words = _words(re.sub(r"\([^()]*\)", " ", cell))
    unknown = [word for word in words if word not in _MEANING]
    if (
        is_pair(cell)
        or len(unknown) > _MOST_QUALIFIERS
        or _OTHER_HEADING.search(" ".join(_words(cell)))
    ):
        return None
    if _MEANING.get(_main_word(words)) not in (
        "name",
        "last",
        "given",
        "player",
        "players",
        "partner",
        "team",
    ):
        return None
    heading = _interpret([_MEANING[word] for word in words if _MEANING.get(word)])
    if heading is None or heading.role is Role.SEED:
        return None
    return replace(heading, vague=False, loose=True)


def _main_word(words: list[str]) -> str:
    phrase = words[: words.index("of")] if "of" in words else words
    return next((word for word in reversed(phrase) if not word.isdigit()), "")


def _surely_no_name(cell: str) -> bool:
    """Of a loose heading. Gary Player and the Dream Team may well be entrants."""
    words = _words(cell)
    if any(_MEANING.get(word) == "team" for word in words):
        return False
    return any(_MEANING.get(word) == "name" or word in _PLURALS for word in words)


def _interpret(keys: list[str]) -> Heading | None:
    said = set(keys)
    person = next((int(key) for key in "321" if key in said), 0)
    if "seed" in said:
        return Heading(Role.SEED)
    if "players" in said and "number" not in said:
        return Heading(Role.PLAYERS)
    if "team" in said and not said & {"player", "partner"}:
        # "Team 1" is a team's name, not a heading.
        return None if person else Heading(Role.TEAM, vague="number" in said)
    if "number" in said and not person:
        return None
    return _person(keys, person)


def _person(keys: list[str], person: int) -> Heading | None:
    said = set(keys)
    ordinal = keys[:2] == ["first", "player"]
    if ordinal:
        said, person = set(keys[1:]), 1
    if "partner" in said:
        person = person or 2
    first, last = bool(said & {"first", "given"}), "last" in said
    if first != last:
        return Heading(Role.FIRST_NAME if first else Role.LAST_NAME, person)
    if said & {"player", "partner", "name"}:
        return Heading(Role.PLAYER, person, vague=said == {"name"})
    return None


def _telling(row: SheetRow) -> list[Heading]:
    """Those of its headings that are a sign of a row of headings."""
    read = ((cell, read_loosely(cell)) for cell in row.filled)
    return [each for cell, each in read if each and (not each.loose or _surely_no_name(cell))]


def _score(row: SheetRow) -> float:
    """How many cells are known headings; 0 unless one is about names."""
    headings = _telling(row)
    if all(heading.role is Role.SEED for heading in headings):
        return 0
    if len(headings) < 2 and any(is_data(cell) for cell in row.filled):
        return 0
    if len(row.filled) == 1 and headings[0].person:
        return 0  # "Player 1" alone starts a list of placeholder names.
    others = [cell for cell in row.filled if not read_heading(cell)]
    known = sum(_LOOSE_SCORE if heading.loose else 1 for heading in headings)
    return known + sum(bool(_OTHER_HEADING.search(" ".join(_words(c)))) for c in others)


def find_header(rows: Sequence[SheetRow]) -> SheetRow | None:
    rows = rows[:ROWS_SEARCHED]
    scores = [_score(row) for row in rows]
    if not any(scores):
        return None
    index = scores.index(max(scores))
    header, above, below = rows[index], rows[:index], rows[index + 1 :]
    if below and scores[index + 1] == scores[index] > 1 and below[0].filled != header.filled:
        return None  # "Player 1, Player 2" and then "Player 3, Player 4" are all names.
    loose = all(heading.loose for heading in _telling(header))
    if loose and not _could_head(header, above, scores[index + 1 :]):
        return None
    if scores[index] > 1:
        return header
    # One familiar word is weak evidence: it may be a title, or somebody's name.
    if not loose and not any(_PLAIN_WORD.search(c) and read_heading(c) for c in header.filled):
        return None
    if above and all(is_pair(row.filled[0]) for row in above) and not _set_apart(header, above):
        return None
    if len(header.filled) > 1:
        return None if any(len(row.filled) >= len(header.filled) for row in above) else header
    wide = sum(sum(map(could_be_name, row.cells)) > 1 for row in below)
    if len(above) > 4 or 2 * wide > len(below) or (above and not below):
        return None
    return header


def _could_head(header: SheetRow, above: Sequence[SheetRow], below: Sequence[float]) -> bool:
    """For loose headings: only titles stand above them, and the rows below are unlike them."""
    above = [row for row in above if not _LABELLED.match(row.cells[0])]
    titles = all(len(row.filled) < len(header.filled) for row in above) or _set_apart(header, above)
    if not below:  # An empty list's "Student name", but not a team called "Card Players".
        return titles and any("name" in map(_MEANING.get, _words(c)) for c in header.filled)
    return titles and not below[0]


def _set_apart(header: SheetRow, above: Sequence[SheetRow]) -> bool:
    """One line and then a gap is a title, even if it reads "Cards & Cake"."""
    return len(above) == 1 and above[0].line + 1 < header.line
