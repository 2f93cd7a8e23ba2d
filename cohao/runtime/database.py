"""The options of Django's two backends, and what each new connection is told."""

import sqlite3
from pathlib import Path
from typing import Any

import dj_database_url
from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connections

from cohao.runtime import data_folder
from nodebb_bridge.locks import KEEP_ALIVE

# A writer waits this long for SQLite's one write lock before it gives up.
SQLITE_BUSY_SECONDS = 30
# SQLite's user_version of a file that `cohao move` has left.
MOVED = 0x6D6F7665

_SQLITE = {
    # A deferred transaction that starts to write fails at once instead of waiting its turn.
    "transaction_mode": "IMMEDIATE",
    "timeout": SQLITE_BUSY_SECONDS,
    "init_command": "PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON",
}
# A server whose machine is gone closes nothing. Unless DATABASE_URL differs, it gets half a minute.
_POSTGRESQL = {
    "connect_timeout": 5,
    "keepalives_idle": 15,
    "keepalives_interval": 5,
    "keepalives_count": 3,
    "tcp_user_timeout": 30_000,
}


def database_settings(url: str, *, default_file: Path) -> dict[str, Any]:
    config: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3", "NAME": str(default_file)}
    if url:
        config = dict(dj_database_url.parse(url))
    if config["ENGINE"].endswith("sqlite3"):
        # Opening the file takes as long as a page does.
        return {**config, "OPTIONS": {**_SQLITE}, "CONN_MAX_AGE": None}
    # Each thread keeps its connection. A pool would hide why the server refuses, make every request wait
    # out its timeout during an outage, and back off after a restart.
    options = {**_POSTGRESQL, **config.get("OPTIONS", {})}
    return {**config, "OPTIONS": options, "CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}


def make_folder() -> None:
    config: dict[str, Any] = settings.DATABASES["default"]
    if config["ENGINE"].endswith("sqlite3"):
        data_folder.make(Path(config["NAME"]).parent)


def prepare_connection(connection: Any, **kwargs: Any) -> None:
    """Only a web process has LOCK_WAIT_SECONDS, and only `cohao move` OPENS_MOVED."""
    driver, wait_ms = (
        connection.connection,
        round(1000 * connection.settings_dict.get("LOCK_WAIT_SECONDS", 0)),
    )
    if connection.vendor == "postgresql":
        # On a large table, compiling a query takes longer than any page.
        driver.execute(f"{KEEP_ALIVE}; SET jit = off")
        if wait_ms:
            # The server's idle threads end without closing their connections.
            driver.execute(f"SET lock_timeout = {wait_ms}; SET idle_session_timeout = '5min'")
        return
    if wait_ms:
        driver.execute(f"PRAGMA busy_timeout = {wait_ms}")
    if _is_shut_out(connection):
        connection.close()
        raise sqlite3.OperationalError(
            "this install has moved to PostgreSQL, and the SQLite file is closed (see `cohao move --help`)"
        )


def leave_moved_file(**kwargs: Any) -> None:
    """Before each request: a connection from before `cohao move` would go on reading the old data."""
    connection = connections[DEFAULT_DB_ALIAS]
    if connection.vendor == "sqlite" and connection.connection and _is_shut_out(connection):
        connection.close()


def _is_shut_out(connection: Any) -> bool:
    has_moved = connection.connection.execute("PRAGMA user_version").fetchone()[0] == MOVED
    return has_moved and not connection.settings_dict.get("OPENS_MOVED")
