"""The time of each command, start-up included, as cases grow."""

import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, nullcontext, suppress
from pkgutil import iter_modules
from subprocess import CalledProcessError

from benchmarks import records
from benchmarks.harness import ROOT, Install, Row, growth, postgres, with_forum

QUICK = (
    "user add sample-newcomer",
    "agent list",
    f"review {records.submission_id(records.WAITING_FROM + 1)}",
    f"review {records.submission_id(records.WAITING_FROM + 2)} accept --version 1 --by sample-moderator",
    "plugin path",
    "resume",
    "deliver",
)
# The later ones read what the earlier ones wrote. A word with a slash is in the data folder.
READING_ALL = (
    "queue",
    "export ./out",
    "doctor",
    "ledger verify",
    "ledger export ./ledger.jsonl",
    "backup ./copies",
    "restore copies/*Z* --check",
)
INTO_AN_EMPTY_INSTALL = ("import out/*/cases.jsonl", "restore copies/*Z* --replace-other")
# `demo` has its own few cases.
IN_OTHER_PARTS = ("scan", "parse", "trace", "serve", "move", "demo")


def measure(installs: Sequence[Install]) -> Iterator[Row]:
    lines = [*QUICK, *READING_ALL, *INTO_AN_EMPTY_INSTALL, "sync"]
    with with_forum(installs):
        for line in lines:
            seconds = [_seconds(install, line) for install in installs]
            yield from growth(f"`cohao {line}`", installs, seconds, reads_all=line not in QUICK)
    if not installs[0].server_url:
        with postgres() as server_url:
            seconds = [_seconds_to_move(install, server_url) for install in installs]
        yield from growth("`cohao move`", installs, seconds, reads_all=True)
    covered = {line.split()[0] for line in (*lines, *IN_OTHER_PARTS)}
    for command in iter_modules([str(ROOT / "cohao/management/commands")]):
        if command.name not in covered:
            yield Row(f"`cohao {command.name}`", "")


def _seconds(install: Install, line: str) -> float:
    words = [
        max(install.folder.glob(word), default=install.folder / word) if "/" in word else word
        for word in line.split()
    ]
    with ExitStack() as stack:
        if line in INTO_AN_EMPTY_INSTALL:
            install = stack.enter_context(Install(install.server_url))
            install.cohao("queue")
        started = time.perf_counter()
        # It rightly finds that no jobs run.
        with suppress(CalledProcessError) if line == "doctor" else nullcontext():
            install.cohao(*words)
        return time.perf_counter() - started


def _seconds_to_move(install: Install, server_url: str) -> float:
    with Install(server_url) as target:
        shutil.copytree(
            install.folder, target.folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("copies")
        )
        started = time.perf_counter()
        target.cohao("move")
        return time.perf_counter() - started
