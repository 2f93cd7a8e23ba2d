"""What the benchmarks share: installs on either engine, their servers, and a row of the result."""

import os
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any, Self
from unittest.mock import patch
from urllib.parse import urlsplit

import psycopg

from tests.cluster.services import Postgres
from tests.forum.stand_in import StandIn
from tests.install import free_port

ROOT = Path(__file__).parent.parent
BARE_PATH = "/bare"
LICENCE = "CC-BY-4.0"
# Up to this size, a page may grow by so much. Beyond it, as the cases do.
USUAL_CASES, MOST_GROWTH = 20_000, 2
# High enough that no call is refused. Each is still counted and compared.
RAISED_LIMITS = dict.fromkeys(("COHAO_AGENT_RATE", "COHAO_AGENT_OPEN_DRAFTS", "COHAO_PEOPLE_RATE"), "1000000")


@dataclass(frozen=True)
class Row:
    """`value` is a ratio unless `unit` says otherwise. Its target, if it has one, is `least` or `most`."""

    what: str
    figures: str
    value: float | None = None
    least: float | None = None
    most: float | None = None
    unit: str = "×"

    @property
    def holds(self) -> bool:
        if self.value is None:
            return self.least is None and self.most is None
        return (self.least is None or self.value >= self.least) and (
            self.most is None or self.value <= self.most
        )

    def __str__(self) -> str:
        result = "not measured" if self.value is None else f"{self.value:.3g}{self.unit}"
        if self.least is None and self.most is None:
            return f"| {self.what} | {self.figures} | {result} | none | |"
        target = f"≥ {self.least:g}" if self.least is not None else f"≤ {self.most:g}"
        verdict = "holds" if self.holds else "MISS"
        return f"| {self.what} | {self.figures} | {result} | {target}{self.unit} | {verdict} |"


@contextmanager
def postgres() -> Iterator[str]:
    """The URL of a server with stock settings, or of the one that COHAO_TEST_DATABASE_URL names."""
    if url := os.environ.get("COHAO_TEST_DATABASE_URL"):
        yield url
        return
    with closing(Postgres()) as server:
        server.create(durable=True)
        yield server.administrator_url


class Install:
    """A data folder and a database, both removed at the end of `with`. Without a server, it is on SQLite."""

    def __init__(self, server_url: str | None) -> None:
        self.server_url, self.cases = server_url, 0
        self.folder = Path(tempfile.mkdtemp(prefix="cohao-bench-"))
        foreign = ("COHAO_", "NODEBB_", "DATABASE_URL", "REDIS_URL")
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(foreign)} | {
            **RAISED_LIMITS,
            "COHAO_DATA_DIR": str(self.folder),
            "COHAO_LICENCE": LICENCE,
            "COHAO_STATUS_TOKEN": uuid.uuid4().hex,
            "DJANGO_SETTINGS_MODULE": "benchmarks.bare.settings",
        }
        if server_url:
            self._database = f"bench_{uuid.uuid4().hex}"
            self.env["DATABASE_URL"] = urlsplit(server_url)._replace(path=f"/{self._database}").geturl()
            _execute(server_url, f"CREATE DATABASE {self._database} TEMPLATE template0")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        shutil.rmtree(self.folder)
        if self.server_url:
            _execute(self.server_url, f"DROP DATABASE {self._database} WITH (FORCE)")

    def sql(self, statement: str) -> list[Any]:
        if self.server_url:
            return _execute(self.env["DATABASE_URL"], statement)
        with closing(sqlite3.connect(self.folder / "cohao.sqlite3", 60, isolation_level=None)) as connection:
            return connection.execute(statement).fetchall()

    def cohao(self, *arguments: object) -> str:
        """Runs the real command, and gives what it printed."""
        return self._output("-m", "cohao", *map(str, arguments))

    def python(self, code: str) -> str:
        """Runs code with Django set up and the database migrated."""
        ready = "import django; django.setup(); from cohao.install import migrate; migrate.prepare_database()"
        return self._output("-c", f"{ready}\n{code}")

    def load(self, count: int) -> None:
        self.python(f"from benchmarks.loading import grow_to; grow_to({count})")
        self.cases = count

    @contextmanager
    def running(self, *command: object) -> Iterator[subprocess.Popen[bytes]]:
        with subprocess.Popen(
            list(map(str, command)), env=self.env, cwd=ROOT, stdout=subprocess.DEVNULL, start_new_session=True
        ) as process:
            try:
                yield process
            finally:
                os.killpg(process.pid, signal.SIGKILL)

    @contextmanager
    def serving(self, *arguments: str) -> Iterator[tuple[int, int]]:
        """`cohao serve`, with the bare view at BARE_PATH. Gives its port and its process id."""
        key = "bigserial" if self.server_url else "integer"
        self.sql(f"CREATE TABLE IF NOT EXISTS bare_note (id {key} PRIMARY KEY, body jsonb NOT NULL)")
        with self.listening("django", "serve", *arguments) as server:
            yield server

    @contextmanager
    def listening(self, module: str, *arguments: object) -> Iterator[tuple[int, int]]:
        port = free_port()
        with self.running(sys.executable, "-m", module, *arguments, "--port", port) as process:
            while not _is_up(process, port):
                time.sleep(0.2)
            yield port, process.pid

    def _output(self, *arguments: str) -> str:
        return subprocess.check_output([sys.executable, *arguments], env=self.env, cwd=ROOT, text=True)


def _execute(url: str, statement: str) -> list[tuple[object, ...]]:
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else []


def _is_up(process: subprocess.Popen[bytes], port: int) -> bool:
    if process.poll() is not None:
        sys.exit("The server did not start.")
    try:
        socket.create_connection(("127.0.0.1", port)).close()
    except ConnectionError:
        return False
    return True


def usual(installs: Sequence[Install]) -> Install:
    """The one for a part that needs a single size."""
    return min(installs, key=lambda install: abs(install.cases - USUAL_CASES))


def growth(
    what: str, installs: Sequence[Install], seconds: Sequence[float], *, reads_all: bool
) -> Iterator[Row]:
    """Each size against the one before it."""
    for (few, before), (many, after) in pairwise(zip(installs, seconds, strict=True)):
        figures = f"{1000 * before:,.1f} ms at {few.cases:,}, {1000 * after:,.1f} ms at {many.cases:,}"
        most = many.cases / few.cases if reads_all or many.cases > USUAL_CASES else MOST_GROWTH
        yield Row(what, figures, after / before, most=most)


@contextmanager
def with_forum(installs: Sequence[Install]) -> Iterator[tuple[StandIn, str]]:
    """Gives a stand-in forum, and the category of it that the installs watch."""
    with ExitStack() as stack:
        forum = stack.enter_context(closing(StandIn()))
        category = forum.add_category()
        settings = {
            "NODEBB_URL": forum.url,
            # So that nothing can ask the real one.
            "COHAO_ARXIV_URL": forum.url,
            "NODEBB_CATEGORIES": category,
            "NODEBB_TOKEN": forum.token_of(forum.add_member()),
            "NODEBB_PLUGIN_SECRET": uuid.uuid4().hex,
        }
        for install in installs:
            stack.enter_context(patch.dict(install.env, settings))
        yield forum, category
