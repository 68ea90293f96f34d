"""Programs that tests need and pip does not bring."""

import shutil

import pytest


def installed(*names, hint):
    """The first of these that is on PATH. With none, the test is skipped and says what to do."""
    for name in names:
        if found := shutil.which(name):
            return found
    pytest.skip(f"{names[0]} is not on PATH. Install it, for example with `{hint}`.")


def lightest_chromium():
    """The build with no windows or toolbars does a test's work in well under half the time."""
    return shutil.which("chromium-headless-shell") or chromium()


def chromium():
    return installed("chromium", "chromium-browser", "google-chrome", hint="apt install chromium")
