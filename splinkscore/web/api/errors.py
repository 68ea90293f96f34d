from collections.abc import Mapping, Sequence
from typing import Any

from splinkscore.errors import InvalidInput, Problem

MOST_LISTED = 10


def as_invalid_input(errors: Sequence[Mapping[str, Any]]) -> InvalidInput:
    """Pydantic's errors, as one refusal that names each field."""
    problems = []
    for error in errors[:MOST_LISTED]:
        field = ".".join(str(step) for step in error["loc"] if step not in ("body", "path", "data"))
        problems.append(Problem(f"{field or 'body'}: {error['msg']}.", field or None))
    return InvalidInput(*problems)
