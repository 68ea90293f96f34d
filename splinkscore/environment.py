"""Reads the SPLINKSCORE_* variables. A bad value stops start-up, with a message that names it."""

import ipaddress
import os
import re
import secrets
import zoneinfo
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any, NoReturn
from urllib.parse import urlsplit

import dj_database_url
import platformdirs
import tzlocal
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

SECRET_LENGTH = 50


def _value(name: str) -> str:
    return os.environ.get(f"SPLINKSCORE_{name}", "").strip()


def _refuse(name: str, reason: str) -> NoReturn:
    raise ImproperlyConfigured(f"SPLINKSCORE_{name} {reason}.")


def switch(name: str) -> bool:
    value = _value(name).lower()
    if value not in ("", "0", "false", "no", "off", "1", "true", "yes", "on"):
        _refuse(name, f"must be true or false, not {value!r}")
    return value in ("1", "true", "yes", "on")


def number(name: str, default: float, least: float, most: float) -> float:
    with suppress(ValueError):
        if least <= (found := float(_value(name) or default)) <= most:
            return found
    _refuse(name, f"must be a number from {least} to {most}, not {_value(name)!r}")


def time_zone() -> str:
    if given := _value("TIME_ZONE"):
        if given not in zoneinfo.available_timezones():
            _refuse("TIME_ZONE", f"must name a time zone, such as Europe/London, not {given!r}")
        return given
    with suppress(zoneinfo.ZoneInfoNotFoundError):
        return tzlocal.get_localzone_name() or "UTC"
    return "UTC"


def _need_cluster_extra(name: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        _refuse(name, "needs the `cluster` extra. In the source folder: pip install '.[cluster]'")


def backup_dir(data: Path) -> Path:
    # The folder is not created here, so that a missing memory stick cannot stop start-up.
    return Path(_value("BACKUP_DIR") or data / "backups").expanduser().absolute()


def data_dir() -> Path:
    folder = Path(_value("DATA_DIR") or platformdirs.user_data_dir("splinkscore", appauthor=False))
    folder = folder.expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        _refuse("DATA_DIR", f"must be a folder that can be written, but {folder}: {error.strerror}")
    return folder


def secret_key(folder: Path) -> str:
    if given := _value("SECRET_KEY"):
        if len(given) < SECRET_LENGTH:
            _refuse("SECRET_KEY", f"must have at least {SECRET_LENGTH} characters")
        return given
    path = folder / "secret_key"
    try:
        if not path.exists():
            with FileLock(f"{path}.lock"):  # so that processes that start together get one key
                if not path.exists():
                    keep_secret_key(folder, secrets.token_urlsafe(SECRET_LENGTH))
        secret = path.read_text("utf-8", "replace").strip()
    except OSError as error:
        _refuse("DATA_DIR", f"must be a folder that can be written, but {path}: {error.strerror}")
    if len(secret) < SECRET_LENGTH:
        _refuse("DATA_DIR", f"holds a damaged secret. Delete {path} to have a new one made")
    return secret


def secret_key_is_given() -> bool:
    return bool(_value("SECRET_KEY"))


def keep_secret_key(folder: Path, secret: str) -> None:
    with NamedTemporaryFile("w", encoding="utf-8", dir=folder, delete=False) as draft:
        draft.write(secret)
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(folder / "secret_key")


def database(folder: Path) -> dict[str, Any]:
    config: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3", "NAME": folder / "db.sqlite3"}
    if url := _value("DATABASE_URL"):
        # The value is never echoed: it may hold a password.
        if not url.startswith(("sqlite://", "postgres://", "postgresql://")):
            _refuse("DATABASE_URL", "must start with sqlite:// or postgresql://")
        try:
            config = dict(dj_database_url.parse(url))
        except ValueError:
            _refuse("DATABASE_URL", "is not a valid URL; percent-encode any special characters")
    if config["ENGINE"].endswith("sqlite3"):
        if config["NAME"] in ("", ":memory:"):
            _refuse("DATABASE_URL", "must name a file, as in sqlite:////srv/scores.sqlite3")
        config["ENGINE"] = "splinkscore.storage.sqlite3"
        config["OPTIONS"] = {
            # A deferred transaction that meets another writer fails at once instead of waiting.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # Without `fullfsync`, macOS leaves a commit in the drive's cache. Others ignore it.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
        }
    else:
        _set_up_postgresql(config)
    return config


def _set_up_postgresql(config: dict[str, Any]) -> None:
    _need_cluster_extra("DATABASE_URL", "psycopg", "psycopg_pool")
    if not config["NAME"]:
        _refuse("DATABASE_URL", "must end with the database's name")
    config["CONN_HEALTH_CHECKS"] = True
    config["OPTIONS"] = {
        "connect_timeout": 5,
        # Notice within half a minute that the other end has vanished.
        "keepalives_idle": 10,
        "keepalives_interval": 5,
        "keepalives_count": 3,
        "tcp_user_timeout": 25_000,
        **config.get("OPTIONS", {}),
        # Under ASGI each request has a new thread, so only a pool can reuse or bound connections.
        "pool": {
            "min_size": 2,
            "max_size": int(number("DATABASE_CONNECTIONS", 16, 2, 1000)),
            "timeout": 10,
            # Left to itself, the pool waits ever longer between tries, up to minutes.
            "reconnect_timeout": 3,
        },
    }


def redis_url() -> str:
    if url := _value("REDIS_URL"):
        _need_cluster_extra("REDIS_URL", "redis")
        from redis.connection import parse_url

        try:
            parse_url(url)  # type: ignore[no-untyped-call]
        except ValueError:
            _refuse("REDIS_URL", "must look like redis://host:6379/0, or rediss:// for TLS")
    return url


def networks(name: str, default: str) -> list[str]:
    try:
        words = (word.strip() for word in (_value(name) or default).split(","))
        return [str(ipaddress.ip_network(word)) for word in words if word]
    except ValueError as error:
        _refuse(name, f"lists addresses, or networks such as 10.0.0.0/24, but {error}")


def hosts(name: str) -> list[str]:
    found = [host.strip().lower() for host in _value(name).split(",") if host.strip()]
    for host in found:
        if not re.fullmatch(r"\*|[a-z0-9.-]+|\[[0-9a-f:.]+\]", host):
            _refuse(name, f"lists host names without scheme or port, not {host!r}")
    return found


def origin(name: str) -> str:
    value = _value(name).rstrip("/").lower()
    if value and not re.fullmatch(r"https?://([a-z0-9.-]+|\[[0-9a-f:.]+\])(:\d{1,5})?", value):
        _refuse(name, f"must look like https://scores.example.org, not {value!r}")
    return value


def host_of(url: str) -> list[str]:
    return [re.sub(r":\d+$", "", urlsplit(url).netloc)] if url else []
