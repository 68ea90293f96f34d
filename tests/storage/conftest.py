from types import SimpleNamespace

import pytest

from tests.server import Server
from tests.storage import sites
from tests.visitor import Visitor


@pytest.fixture(scope="session")
def source(tmp_path_factory):
    """A stopped site with a signed-in tablet, and a backup that was made while it served."""
    with Server(tmp_path_factory.mktemp("source")) as server:
        paths = sites.fill(server)
        casual = paths[-1].rpartition("/")[2]
        tablet = Visitor(server).open_pad(casual)
        server.run("backup", "copy")
        return SimpleNamespace(
            server=server,
            backup=server.folder / "copy",
            answers=sites.read(server, paths),
            casual=casual,
            cookies=tablet.cookies,
        )
