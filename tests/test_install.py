"""The package, installed away from the checkout as a user would install it."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.server import Server

pytestmark = pytest.mark.install
ROOT = Path(__file__).parent.parent
MODULE = (sys.executable, "-m")


def test_a_wheel_and_a_git_url_each_serve_the_site(tmp_path):
    def run(*command):
        subprocess.run([str(word) for word in command], check=True, cwd=tmp_path)

    run(*MODULE, "build", "--installer", "uv", "--wheel", "--outdir", "dist", ROOT)
    run(*MODULE, "venv", "--without-pip", "venv")
    programs = tmp_path / "venv" / "bin"
    python = ("--python", programs / "python")
    # uv fetches what the wheel needs in a tenth of the time, and pip then finds it there.
    uv, pip = (*MODULE, "uv", "pip", "install", *python), (*MODULE, "pip", *python)
    ways = [(*uv, *tmp_path.glob("dist/*.whl")), (*pip, "install", f"git+{ROOT.as_uri()}")]
    for index, install in enumerate(ways):
        run(*install, "--quiet", "-c", ROOT / "constraints.txt")
        with Server(tmp_path / str(index), command=[programs / "splinkscore"]) as server:
            status, page, _headers = server.request("GET", "/")
            addresses = set(re.findall(r'(?:href|src)="(/[^"#]*)', page.decode()))
            assert (status, len(addresses) > 15) == (200, True)
            assert {server.request("GET", address)[0] for address in addresses} <= {200, 302}
        run(*pip, "uninstall", "--quiet", "--yes", "splinkscore")
