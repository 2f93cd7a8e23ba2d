"""Runs the benchmarks side by side and prints their table. Exits 1 when a target is missed."""

import os
import platform
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace

import pytest

from benchmarks import commands, drafts, forum, memory, pages, parsing, scanning, traces
from benchmarks.harness import Install, Row, postgres

WITHOUT_CASES = {"scanning": scanning.measure, "parsing": parsing.measure, "traces": traces.measure}
# Those that fill the queue come last.
WITH_CASES = {
    "datasette": pages.against_datasette,
    "pages": pages.as_cases_grow,
    "forms": pages.sending_forms,
    "commands": commands.measure,
    "memory": memory.measure,
    "drafts": drafts.measure,
}
PARTS = (*WITHOUT_CASES, "forum", *WITH_CASES)
ENGINES = ("sqlite", "postgresql")


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (all)")
    parser.add_argument("--engine", choices=ENGINES, help="only this one")
    parser.add_argument(
        "--cases",
        type=int,
        nargs="+",
        default=[2000, 20_000, 100_000],
        metavar="N",
        help="the sizes to compare",
    )
    parser.add_argument(
        "--topic", metavar="URL", help="for the part forum: a topic of a forum with the plugin"
    )
    options = parser.parse_args()
    if "forum" in options.parts and not options.topic:
        parser.error("the part forum needs --topic")
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part called {unknown.pop()}")
    if min(options.cases) < 100:
        parser.error("--cases must be at least 100")
    if len(set(options.cases)) < 2 and {"pages", "forms", "commands"} & set(options.parts or PARTS):
        parser.error("the parts pages, forms and commands need two sizes or more")

    print(f"Python {platform.python_version()}, {os.cpu_count()} cores\n")
    print("| what | measured | result | target | |\n|---|---|---|---|---|", flush=True)
    missed = False
    for row in _rows(options):
        print(row, flush=True)
        missed |= not row.holds
    sys.exit(missed)


def _rows(options: Namespace) -> Iterator[Row]:
    parts = options.parts or PARTS
    for part in WITHOUT_CASES:
        if part in parts:
            yield from WITHOUT_CASES[part]()
    if "forum" in parts and options.topic:
        yield from forum.measure(options.topic)
    if not (measures := [WITH_CASES[part] for part in WITH_CASES if part in parts]):
        return
    for engine in [options.engine] if options.engine else ENGINES:
        with ExitStack() as stack:
            server_url = stack.enter_context(postgres()) if engine == "postgresql" else None
            installs = []
            for count in sorted(set(options.cases)):
                installs.append(stack.enter_context(Install(server_url)))
                installs[-1].load(count)
            for measure in measures:
                yield from (replace(row, what=f"{engine}: {row.what}") for row in measure(installs))


if __name__ == "__main__":
    # So that the servers are stopped and the installs removed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        main()
    except pytest.skip.Exception as lack:
        # The servers are started as in the tests, which skip when a program is missing.
        sys.exit(str(lack).replace("this test", "This benchmark"))
