"""Asks “are you sure?” by making a change, noting what it costs, and rolling it back."""

from splinkscore.errors import ConfirmationNeeded


def require_confirmation(questions: list[str], confirm: bool) -> None:
    """Call it last in the transaction: raising rolls the change back."""
    if questions and not confirm:
        raise ConfirmationNeeded(questions)
