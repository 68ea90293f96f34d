"""The package, installed away from the checkout as a user would install it."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.server import Server

pytestmark = pytest.mark.install
ROOT = Path(__file__).parent.parent


def test_a_wheel_and_a_git_url_each_serve_the_site(tmp_path):
    def run(*command):
        subprocess.run([str(word) for word in command], check=True, cwd=tmp_path)

    run(sys.executable, "-m", "build", "--wheel", "--outdir", "dist", ROOT)
    run(sys.executable, "-m", "venv", "venv")
    programs = tmp_path / "venv" / "bin"
    for index, source in enumerate([*tmp_path.glob("dist/*.whl"), f"git+{ROOT.as_uri()}"]):
        run(
            programs / "pip",
            "install",
            "--quiet",
            "--no-compile",
            "-c",
            ROOT / "constraints.txt",
            source,
        )
        with Server(tmp_path / str(index), command=[programs / "splinkscore"]) as server:
            status, page, _headers = server.request("GET", "/")
            addresses = set(re.findall(r'(?:href|src)="(/[^"#]*)', page.decode()))
            assert (status, len(addresses) > 15) == (200, True)
            assert {server.request("GET", address)[0] for address in addresses} <= {200, 302}
        run(programs / "pip", "uninstall", "--quiet", "--yes", "splinkscore")
