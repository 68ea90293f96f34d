"""The ways in which a request is turned down. Every message is fit to show to a person."""

from collections.abc import Iterable
from dataclasses import dataclass

from splinkscore.i18n import gettext as _

MOST_PROBLEMS = 30
"""More than a match has seats, so that the score pad can show a problem at every seat."""


class Refusal(Exception):
    """Nothing was changed, and the message says why."""

    code = "refused"


@dataclass(frozen=True)
class Problem:
    """One fault in the input, and where it is."""

    message: str
    field: str | None = None
    seat: int | None = None


class InvalidInput(Refusal):
    """The input cannot be right. Only the first problems are kept."""

    code = "impossible"

    def __init__(self, *problems: Problem | str) -> None:
        self.problems = [Problem(p) if isinstance(p, str) else p for p in problems[:MOST_PROBLEMS]]
        if len(problems) > MOST_PROBLEMS:
            self.problems.append(Problem(_("…and %d more.") % (len(problems) - MOST_PROBLEMS)))
        super().__init__(" ".join(problem.message for problem in self.problems))


class ConfirmationNeeded(Refusal):
    """The input is unusual or discards something. Ask the questions, then resend it confirmed."""

    code = "unusual"

    def __init__(self, questions: Iterable[str]) -> None:
        self.questions = list(questions)
        super().__init__(" ".join(self.questions))


class Conflict(Refusal):
    """The request does not fit the current state, often because someone else changed it."""

    code = "conflict"


class RateLimited(Refusal):
    """A rate limit was reached."""

    code = "too_fast"
