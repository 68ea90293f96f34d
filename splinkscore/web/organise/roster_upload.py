"""The list that is being imported, and how it travels in the preview's form between requests."""

import csv
import re
from contextlib import suppress
from dataclasses import dataclass
from io import StringIO
from typing import Self

from django import forms
from django.core import signing
from django.utils.translation import gettext, gettext_lazy

from splinkscore import rosters
from splinkscore.errors import InvalidInput
from splinkscore.names import tidy
from splinkscore.rosters import Sheet
from splinkscore.rosters.formula_escaping import Verbatim, escape_formula
from splinkscore.rosters.sheet import SheetRow

LARGEST_PREVIEW = rosters.MOST_BYTES * 9 // 10
"""The form must fit in a request."""
LONGEST_EDITED = 200_000
SALT = "roster preview"


@dataclass(frozen=True)
class Upload:
    sheet: Sheet
    text_file: bytes = b""
    """Kept so that it can be read in another encoding. Empty for workbooks and pasted text."""

    @classmethod
    def of_file(cls, data: bytes, team_size: int, encoding: str | None = None) -> Self:
        sheet = rosters.sheet_from_file(data, team_size=team_size, encoding=encoding)
        return cls(sheet, data if sheet.encoding else b"")

    def dumps(self) -> str:
        """Signed, so that what comes back is known to be within the limits."""
        if self.text_file:
            state = {"file": self.text_file.decode("latin-1"), "encoding": self.sheet.encoding}
            return signing.dumps(state, salt=SALT, compress=True)
        rows = [
            (row.line, [[cell] if isinstance(cell, Verbatim) else cell for cell in row.cells])
            for row in self.sheet.rows
        ]
        return signing.dumps(
            {"rows": rows, "warnings": self.sheet.warnings}, salt=SALT, compress=True
        )

    @classmethod
    def loads(cls, text: str, team_size: int) -> Self:
        try:
            state = signing.loads(text, salt=SALT)
        except signing.BadSignature:
            message = gettext("The preview is damaged. Paste or choose the list again.")
            raise InvalidInput(message) from None
        if "file" in state:
            return cls.of_file(state["file"].encode("latin-1"), team_size, state["encoding"])
        rows = (
            SheetRow(line, tuple(Verbatim(*c) if isinstance(c, list) else c for c in cells))
            for line, cells in state["rows"]
        )
        return cls(Sheet(tuple(rows), tuple(state["warnings"])))

    def as_text(self) -> str:
        """For mending by hand, with each row on its own line's number. Empty if it is too long."""
        text, line = StringIO(), 1
        table = csv.writer(text, delimiter="\t", lineterminator="\n")
        for row in self.sheet.rows:
            text.write("\n" * min(row.line - line, LONGEST_EDITED))
            cells = [escape_formula(c) if isinstance(c, Verbatim) else c for c in row.cells]
            if len(cells) == 1 and "\n" not in cells[0]:
                text.write(cells[0] + "\n")
            else:
                table.writerow(cells)
            line = row.line + 1
        return text.getvalue() if text.tell() <= LONGEST_EDITED else ""

    def encoding_choices(self) -> list[tuple[str, str]]:
        """Each encoding that fits the file, with a few of its words as that encoding reads them.
        Few people know an encoding's name, but anyone can pick out their own language."""
        choices = []
        for codec, name in rosters.ENCODINGS.items() if self.text_file else ():
            with suppress(UnicodeError):
                text = self.text_file.decode(codec).lstrip("\ufeff")
                accent = re.search(r"[^\x00-\x7f]", text)
                at = accent.start() if accent else 0
                start = max(text.rfind("\n", 0, at) + 1, at - 10)
                choices.append((name, tidy(text[start : start + 24])))
        return choices


class UploadForm(forms.Form):
    file = forms.FileField(
        label=gettext_lazy("Choose a file"),
        help_text=gettext_lazy(
            "CSV, TSV, text, xlsx, xls or ods. Up to 2 MB, or 8 MB unpacked, and 1,024 entrants."
        ),
        required=False,
    )
    lines = forms.CharField(
        label=gettext_lazy("Or paste from a spreadsheet"),
        widget=forms.Textarea({"rows": 8, "spellcheck": "false"}),
        required=False,
        strip=False,
    )

    @classmethod
    def for_changing(cls, text: str) -> Self:
        form = cls(initial={"lines": text})
        form.fields["lines"].label = gettext("Mend it here")
        form.fields["file"].label = gettext("Or choose another file")
        form.order_fields(["lines"])
        return form

    def upload(self, team_size: int) -> Upload:
        if file := self.cleaned_data["file"]:
            upload = Upload.of_file(file.read(), team_size)
        else:
            upload = Upload(
                rosters.sheet_from_text(self.cleaned_data["lines"], team_size=team_size)
            )
        if not upload.sheet.rows:
            raise InvalidInput(gettext("The list is empty. Choose a file, or paste some names."))
        if len(upload.dumps()) > LARGEST_PREVIEW:
            raise InvalidInput(
                gettext("The list holds too much text. Keep only the names’ columns.")
            )
        return upload
