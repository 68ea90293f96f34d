"""The real settings, in a data folder that is thrown away."""

import atexit
import os
import shutil
import tempfile

os.environ["SPLINKSCORE_DATA_DIR"] = folder = tempfile.mkdtemp(prefix="splinkscore-tests-")
atexit.register(shutil.rmtree, folder, ignore_errors=True)
# Never the operator's own database: tests get PostgreSQL only by asking under their own name.
os.environ["SPLINKSCORE_DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
os.environ["SPLINKSCORE_REDIS_URL"] = os.environ["SPLINKSCORE_BACKUP_DIR"] = ""
os.environ["SPLINKSCORE_TIME_ZONE"] = "UTC"

from splinkscore.settings import *  # noqa: E402, F403
from splinkscore.settings import DATA_DIR, DATABASES, MIDDLEWARE  # noqa: E402

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, because an in-memory database has neither WAL nor a busy timeout.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
    # Only a power cut would show the difference. Tests of durability start a real server.
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# It would start an event loop for each of a test client's requests. Real servers keep it.
MIDDLEWARE.remove("servestatic.middleware.ServeStaticMiddleware")
