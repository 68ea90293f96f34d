"""Tells names from the other things that lists hold."""

import re

NO_VALUE = "#FORMULA!"
"""Stands for a workbook's formula that was saved without its result."""

_EMAIL = r"(?<![\w.+'-])(?:mailto:)?\w[\w.+'-]*+@[\w-]++(?:\.[\w-]++)+"
_YEARS = r"(?:19|20)\d\d ?[-/] ?(?:19|20)\d\d(?!\d)"
_PHONE = rf"(?<![\w+])(?!{_YEARS})(?:\(?\+)?\(?\d(?:[ ().\-/]{{0,2}}\d){{6,}}+(?!\w)"
_ANY = rf"(?:{_EMAIL}|{_PHONE})"
_CONTACT = re.compile(rf"(?:[,;]|\s[-–])?\s?(?:<{_ANY}>|\({_ANY}\)|\[{_ANY}\]|{_ANY})")
_DATE = re.compile(r"\d{1,4}([-/.])\d\d?\1\d{1,4}(?:[ T,]+\d\d?:\d\d.*)?|\d\d?:\d\d(?::\d\d)?")
_ERROR = re.compile(r"#(?:N/A|NAME\?|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|FORMULA)!)")
_PLACEHOLDER = re.compile(r"[-–—?]+|n/a|tb[acd]", re.IGNORECASE)
_NUMBER = re.compile(r"[#$€£+-]? ?\d[\d.,' ]*(?:[%€)]|[Ee][+-]\d+|st|nd|rd|th)?")
_ANSWERS = frozenset({"yes", "no", "y", "n", "true", "false", "paid", "unpaid"})


def without_contacts(text: str) -> str:
    """The text without any e-mail addresses and phone numbers."""
    return _CONTACT.sub("", text).strip()


def ungarbled(cell: str) -> str:
    """Undoes the garbling of UTF-8 that some program once read as Windows-1252: "RenÃ©e"."""
    try:
        return cell.encode("cp1252").decode()
    except UnicodeError:
        return cell


def is_date(cell: str) -> bool:
    return bool(_DATE.fullmatch(cell))


def is_error(cell: str) -> bool:
    return bool(_ERROR.fullmatch(cell))


def is_placeholder(cell: str) -> bool:
    """What people write in a cell to say that it is empty."""
    return bool(_PLACEHOLDER.fullmatch(cell))


def is_doubtful(cell: str) -> bool:
    """Whether the reader would refuse or alter it as a name, unless it is marked as text."""
    odd = is_error(cell.upper()) or is_date(cell) or is_placeholder(cell) or "\ufffd" in cell
    return odd or ungarbled(cell) != cell or bool(_CONTACT.search(cell))


def is_data(cell: str) -> bool:
    """A number, date, address or phone number: neither a heading nor a likely name."""
    return bool(cell) and bool(
        _NUMBER.fullmatch(cell) or is_date(cell) or not without_contacts(cell)
    )


def is_answer(cell: str) -> bool:
    return cell.lower() in _ANSWERS


def could_be_name(cell: str) -> bool:
    return bool(cell) and not (
        is_data(cell) or is_placeholder(cell) or is_answer(cell) or is_error(cell)
    )
