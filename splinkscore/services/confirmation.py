"""Asks “are you sure?” by making a change, noting what it costs, and rolling it back."""

from splinkscore.errors import ConfirmationNeeded


def require_confirmation(questions: list[str], confirm: bool) -> None:
    # The change has been made for real, to learn what follows from it. Raising rolls it back.
    if questions and not confirm:
        raise ConfirmationNeeded(questions)
