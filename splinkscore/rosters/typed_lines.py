"""Splits an entrant written on one line: "Ann & Bo", "Sun Chasers: Ann & Bo"."""

import re
from itertools import pairwise

from splinkscore.errors import InvalidInput
from splinkscore.i18n import gettext as _
from splinkscore.rosters.report import excerpt

_MARKER = re.compile(r"(?:[(#]?\d{1,4}(?:[.):](?!\d)| [-–] )|#\d{1,4} |[-*+>–—] |[•◦▪‣·●○■])\s*")
_BARE_MARKER = re.compile(r"(\d{1,4}) |[-*]")
# Punctuation inside quotes, brackets, tags and entities, or before "Jr.", separates nothing.
_PROTECTED = re.compile(
    r'"[^"]*"|“[^”]*”|<[^<>]*>|&(?:amp|lt|gt|quot|apos|nbsp|#\w+);|\((?:[^()]|\([^()]*\))*\)'
    r"|(?i:, ?(?:[js]n?r|ii+|iv|ph\.?d|esq)\b\.?)"
)
_CLEAR_JOINER = re.compile(r"(?:^|,? )(?:[&+/＆]|and|AND|And)(?: |$)|\n")
_LIST_JOINER = re.compile(r"[,;|，、]")
# Tried in this order, so that "AC/DC & Bo" is two players.
_JOINERS = (_CLEAR_JOINER, _LIST_JOINER, re.compile(r"(?<=[^&+/])[&+/＆](?=[^&+/])"))
_AFTER_TEAM = (re.compile(r"[:：](?=[\s\w])"), re.compile(r" [-–—=] "))


def without_marker(line: str) -> str:
    """The line without its number or bullet."""
    marker = _MARKER.match(line)
    return line[marker.end() :] if marker else line


def without_markers(lines: list[str]) -> list[str]:
    """Also takes "1 Ann" and "-Ann" as marked, but only where the whole list is written so."""
    plain = [without_marker(line) for line in lines]
    marks = [mark for line in plain if (mark := _BARE_MARKER.match(line))]
    if len(marks) == len(lines) > 1:
        counting = all(mark[1] and int(mark[1]) == n for n, mark in enumerate(marks, 1))
        if counting or {mark[0] for mark in marks} in ({"-"}, {"*"}):
            return [mark.string[mark.end() :] for mark in marks]
    return plain


def unquoted(text: str) -> str:
    text = text.strip()
    quoted = re.fullmatch(r'"((?:[^"]|"")*+)"|“([^”]*)”', text)
    return (quoted[1] or quoted[2] or "").replace('""', '"') if quoted else text


def masked(text: str) -> str:
    """The text at the same length, with what must not be split blanked out."""
    return _PROTECTED.sub(lambda match: "_" * len(match[0]), text)


def _split(text: str) -> list[str]:
    text = text.strip().rstrip(",") if text.rstrip().endswith(",") else text.strip()
    plain = masked(text)
    for joiner in _JOINERS:
        if cuts := [match.span() for match in joiner.finditer(plain)]:
            spans = pairwise([(0, 0), *cuts, (len(text), 0)])
            return [text[before[1] : after[0]].strip() for before, after in spans]
    return [text]


def _team_and_rest(line: str) -> tuple[str, str]:
    plain = masked(line)
    colon, dash = ([*pattern.finditer(plain)] for pattern in _AFTER_TEAM)
    if colon:
        return line[: colon[-1].start()], line[colon[-1].end() :]
    if dash and _are_players(line[: dash[-1].start()], line[dash[-1].end() :]):
        return line[: dash[-1].start()], line[dash[-1].end() :]
    for part in _PROTECTED.finditer(line):
        at_end = part.end() == len(line) and part[0][0] == "("
        if at_end and _are_players(line[: part.start()], part[0][1:-1]):
            return line[: part.start()], part[0][1:-1]
    return "", line


def _are_players(before: str, rest: str) -> bool:
    """Not if it is a remark on a pair: "Ann & Bo (come late and leave early)"."""
    remark = before[:1].isupper() and rest[:1].islower() and _CLEAR_JOINER.search(masked(before))
    return not remark and len(_split(rest)) > 1


def has_remark(line: str) -> bool:
    """Whether what would be a team's players has words without capitals, as a sentence does."""
    team, rest = _team_and_rest(line)
    words = " ".join(_split(rest)).split()
    return team[:1].isupper() and any(word.islower() for word in words)


def is_pair(cell: str) -> bool:
    """Whether it plainly names more than one player. A comma does not show that: "Lee, Ann"."""
    return bool(_CLEAR_JOINER.search(masked(_team_and_rest(cell)[1])))


def names_team(line: str) -> bool:
    return bool(_team_and_rest(line)[0])


def split_line(line: str) -> tuple[str, list[str]]:
    """The team's name, if there is one, and the players."""
    team, rest = _team_and_rest(line)
    players = [player for player in _split(rest) if player]
    if any(_LIST_JOINER.search(masked(player)) for player in players):
        message = _(
            "“%s” can be split in more than one way. Write “Ann & Bo” or “Team name: Ann & Bo”, "
            "and put a name that has a comma in double quotes."
        )
        raise InvalidInput(message % excerpt(line))
    return unquoted(team), [unquoted(player) for player in players]
