"""Tests that are short in `make test`, and long in `make soak`, which sets SOAK=1.

`make soak` runs only the tests that have the `soak` marker.
"""

import os


def scaled(short, long):
    return long if os.environ.get("SOAK") == "1" else short


def one_in(every, cases):
    """An even spread of the cases, or all of them in a soak."""
    return list(cases)[:: scaled(every, 1)]
