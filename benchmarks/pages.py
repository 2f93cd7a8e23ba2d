"""Pages against Datasette, and against themselves as cases grow: one request at a time, in turns."""

import json
import re
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from datetime import UTC, datetime
from http.client import HTTPConnection
from statistics import geometric_mean, median

from requests.utils import requote_uri

from benchmarks import records
from benchmarks.harness import MOST_GROWTH, Install, Row, growth, usual, with_forum

ROUNDS, ROUNDS_WITH_DATASETTE = 15, 60
# A slow route gets fewer rounds.
LEAST_ROUNDS, SECONDS_A_ROUTE = 3, 2
ROWS = 25
_PIECE_BYTES = 2**20
_UNCACHED = ", another each time"
_DOWNLOADS = ("/api/v1/ledger/export", "/dataset/NAME/subset", "/dataset/NAME/FILE")


@dataclass(frozen=True)
class Visit:
    name: str
    path: str
    headers: dict[str, str] = field(default_factory=dict)
    method: str = "GET"
    body: str | None = None
    after_a_change: bool = False


def as_cases_grow(installs: Sequence[Install]) -> Iterator[Row]:
    with ExitStack() as stack:
        forum, category = stack.enter_context(with_forum(installs))
        topic = forum.add_topic(category)[0]
        for install in installs:
            install.cohao("export")
        ports = [stack.enter_context(install.serving("--no-jobs", "--workers=1"))[0] for install in installs]
        code = f"from benchmarks.visits import print_visits; print_visits({topic!r})"
        lists = [[Visit(**each) for each in json.loads(install.python(code))] for install in installs]
        for visits in zip(*lists, strict=True):
            yield from _compare_sizes(installs, ports, visits)


def _compare_sizes(
    installs: Sequence[Install], ports: Sequence[int], visits: Sequence[Visit]
) -> Iterator[Row]:
    name = visits[0].name
    rounds: list[list[float]] = []
    while len(rounds) <= LEAST_ROUNDS or (len(rounds) <= ROUNDS and sum(map(sum, rounds)) < SECONDS_A_ROUTE):
        rounds.append([])
        for install, port, visit in zip(installs, ports, visits, strict=True):
            if visit.after_a_change:
                now = f"{datetime.now(UTC):%F %T.%f}{'+00' if install.server_url else ''}"
                number = install.cases - len(rounds)
                install.sql(f"UPDATE reports_case SET modified_at = '{now}' WHERE number = {number}")
                install.sql(f"UPDATE reports_listing SET stamp = stamp + 1 WHERE case_id = {number}")
            seconds, status, _ = _ask(port, visit)
            if status >= 400:
                # A form's target, or a page for something that the install has none of.
                yield Row(f"`{name}`", f"answers {status}", most=MOST_GROWTH if status >= 500 else None)
                return
            rounds[-1].append(seconds)
    medians = [median(times) for times in zip(*rounds[1:], strict=True)]
    yield from growth(f"`{name}`", installs, medians, reads_all=name in _DOWNLOADS)


def sending_forms(installs: Sequence[Install]) -> Iterator[Row]:
    code = "from benchmarks.forms import print_seconds; print_seconds()"
    times = [json.loads(install.python(code)) for install in installs]
    for name in times[0]:
        yield from growth(name, installs, [each[name] for each in times], reads_all="catalogue" in name)


def against_datasette(installs: Sequence[Install]) -> Iterator[Row]:
    install = usual(installs)
    _write_peer(install)
    # Suggesting facets reads every column, which is work that our pages do not do.
    settings = ("--setting", "suggest_facets", "off", "--setting", "default_page_size", ROWS)
    times: dict[str, tuple[list[float], list[float]]] = {}
    with (
        install.serving("--no-jobs", "--workers=1") as (ours, _),
        install.listening("datasette", "serve", install.folder / "peer.db", *settings) as (theirs, _),
    ):
        for turn in range(ROUNDS_WITH_DATASETTE + 1):
            for name, (*paths, shows_cases) in _pairs(turn, install.cases).items():
                for port, path, side in zip(
                    (ours, theirs), paths, times.setdefault(name, ([], [])), strict=True
                ):
                    seconds, status, page = _ask(port, Visit(name, str(path)))
                    if status != 200 or bool(re.search(rb"RC-\d{6}", page)) != shows_cases:
                        raise RuntimeError(f"An unexpected answer from {path}, with the status {status}.")
                    side.append(seconds)
    ratios = []
    for name, sides in times.items():
        own, peer = (1000 * median(side[1:]) for side in sides)
        figures = f"{own:.1f} ms, Datasette {peer:.1f} ms, at {install.cases:,}"
        if name.endswith(_UNCACHED):
            yield Row(f"{name}, against Datasette", figures, own / peer)
        else:
            ratios.append(own / peer)
            yield Row(f"{name}, against Datasette", figures, own / peer, most=2)
    yield Row("all six, against Datasette", "the geometric mean", geometric_mean(ratios), most=1)


def _pairs(turn: int, cases: int) -> dict[str, tuple[str, str, bool]]:
    """Our address, Datasette's, and whether the answer shows cases."""
    number, skipped = 1 + turn * 7919 % cases, ROWS * (turn + 1) % (cases - ROWS)
    since = f"{records.written_at(skipped).astimezone(UTC):%FT%TZ}"
    newest = "/peer/cases?_sort_desc=number"
    words = max(re.findall("[一-鿿]+", records.case_content(number)["actual_result"]), key=len)[:6]
    return {
        "the list": ("/", newest, True),
        "a filter": ("/?error_class=loop", f"{newest}&error_class=loop", True),
        "a search that hits": (f"/?q={words}", f"{newest}&_search={words}", True),
        "a search that misses": (f"/?q={records.ABSENT}", f"{newest}&_search={records.ABSENT}", False),
        "a case": (f"/cases/RC-{number:06d}/", f"/peer/cases/{number}", True),
        "an API page": (f"/api/v1/cases?limit={ROWS}", "/peer/cases.json?_shape=objects", True),
        f"a later page of the list{_UNCACHED}": (
            f"/?page={1 + skipped // ROWS}",
            f"{newest}&number__lte={cases - skipped}",
            True,
        ),
        f"a later API page{_UNCACHED}": (
            f"/api/v1/cases?limit={ROWS}&modified_since={since}",
            f"/peer/cases.json?_shape=objects&_next={skipped}",
            True,
        ),
    }


def _write_peer(install: Install) -> None:
    """The install's cases in one table, with a column for each field."""
    rows = install.sql("SELECT number, CAST(content AS text) FROM reports_case")
    names = sorted({name for _, content in rows for name in json.loads(content)})
    values = ", ".join(f"json_extract(?2, '$.{name}')" for name in names)
    columns = ", ".join(names)
    with closing(sqlite3.connect(install.folder / "peer.db")) as peer:
        peer.execute(f"CREATE TABLE cases (number INTEGER PRIMARY KEY, case_id, {columns})")
        peer.executemany(f"INSERT INTO cases VALUES (?1, printf('RC-%06d', ?1), {values})", rows)
        peer.executescript(f"""
            CREATE INDEX by_error_class ON cases (error_class);
            CREATE VIRTUAL TABLE cases_fts USING FTS5 ({columns}, tokenize=trigram, content="cases");
            INSERT INTO cases_fts (cases_fts) VALUES ('rebuild');
            ANALYZE;
        """)


def _ask(port: int, visit: Visit) -> tuple[float, int, bytes]:
    """The seconds until the last byte, the status and the start of the answer."""
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.connect()
        started = time.perf_counter()
        connection.request(visit.method, requote_uri(visit.path), visit.body, visit.headers)
        response = connection.getresponse()
        answer = response.read(_PIECE_BYTES)
        # Keeping all of a download would time this process's memory.
        while response.read(_PIECE_BYTES):
            pass
        return time.perf_counter() - started, response.status, answer
