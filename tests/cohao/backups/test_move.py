"""One command moves an install from SQLite to PostgreSQL, and no write is left behind."""

import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
import requests

from tests.cohao.agents.calls import CASE
from tests.cohao.backups.rich import CUSTOMER
from tests.install import POSTGRES_URL
from tests.releases.recorded import RELEASES, set_up_as_it_was
from tests.reports.datasets.files import contents, latest
from tests.scenarios import run_refused

needs_postgres = pytest.mark.skipif(not POSTGRES_URL, reason="needs COHAO_TEST_DATABASE_URL")


@pytest.fixture
def target(new_install):
    """Leaves `new_install` on SQLite, with the oldest recorded release's data."""
    target = {"DATABASE_URL": new_install.env.pop("DATABASE_URL")}
    set_up_as_it_was(RELEASES[0], new_install)
    return target


def opened(install):
    return closing(sqlite3.connect(install.data_dir / "cohao.sqlite3", isolation_level=None))


@needs_postgres
def test_exports_are_identical_and_the_old_service_takes_no_more_writes(new_install, target, tmp_path):
    cohao = new_install
    token = cohao.ok("agent", "add", "mover", "--owner", "member", "--model", "m").splitlines()[-1]
    cohao.ok("export", tmp_path / "before")
    queue, (_, address) = cohao.queue("--all"), cohao.serve("--no-jobs", "--workers", 1)

    assert requests.get(f"{address}/api/v1/cases").status_code == 200

    with opened(cohao) as still_open:
        assert "The ledger verifies." in cohao.ok("move", env=target)
        with pytest.raises(sqlite3.OperationalError, match="moved to PostgreSQL"):
            still_open.execute("DELETE FROM django_session")

    # Nor does a connection that it kept show what may since have been withdrawn.
    assert {requests.get(f"{address}/api/v1/cases").status_code for _thread in range(8)} == {503}
    headers = {"Authorization": f"Bearer {token}"}
    answer = requests.post(f"{address}/api/v1/agent/case-drafts", json={"case": CASE}, headers=headers)
    assert answer.status_code == 503
    refusal = cohao("backup").stderr
    assert ("moved to PostgreSQL" in refusal, "Set DATABASE_URL" in refusal) == (True, True)
    cohao.env |= target
    cohao.ok("export", tmp_path / "after")
    assert contents(latest(tmp_path / "after")) == contents(latest(tmp_path / "before"))
    assert cohao.queue("--all") == queue
    cohao.ok("user", "add", "newcomer")
    again = cohao("move")
    assert (again.returncode, "has moved here already" in again.stderr) == (1, True)


@needs_postgres
def test_undoing_it_brings_back_nothing_that_was_erased_since(new_install, target, tmp_path):
    cohao = new_install
    with opened(cohao) as database:
        database.executescript("DELETE FROM backups_install; DELETE FROM backups_journalentry")
    elsewhere = {"COHAO_DATA_DIR": str(tmp_path / "other")}
    wrong = cohao("move", cohao.data_dir / "cohao.sqlite3", env=target | elsewhere)
    assert (wrong.returncode, "another data folder" in wrong.stderr) == (1, True)
    cohao.ok("move", env=target)
    cohao.ok("agent", "revoke", "scribe", env=target)
    cohao.ok(
        "shell", "-c", f"from reports.erasure.erase import *; erase_everywhere({CUSTOMER!a})", env=target
    )
    assert cohao("move", "--undo", env=target).returncode == 2

    said = cohao.ok("move", "--undo")

    assert "texts erased: 1, token revocations: 1." in said
    assert CUSTOMER.encode() not in b"".join(map(Path.read_bytes, cohao.data_dir.glob("cohao.sqlite3*")))
    assert "go on" in cohao.ok("resume")


@needs_postgres
def test_undoing_it_knows_which_releases_an_erasure_has_cleared_since(new_install, target, tmp_path):
    cohao = new_install
    cohao.ok("export", tmp_path / "out")
    cohao.ok("move", env=target)
    cohao.ok(
        "shell", "-c", f"from reports.erasure.erase import *; erase_everywhere({CUSTOMER!a})", env=target
    )

    undone = cohao("move", "--undo")

    assert "lacks the files" not in undone.stderr
    assert "The ledger verifies." in undone.stdout
    cohao.ok("resume")
    assert "FAULT releases" not in cohao("doctor").stdout
    with opened(cohao) as database:
        assert database.execute("SELECT name FROM datasets_release WHERE erased_at IS NULL").fetchall() == []


@needs_postgres
def test_a_move_that_cannot_be_done_leaves_the_file_in_use(new_install, target):
    with psycopg.connect(target["DATABASE_URL"], autocommit=True) as forum:
        forum.execute("CREATE TABLE legacy_object (key text)")
        refused = new_install("move", env=target)
        assert (refused.returncode, "legacy_object" in refused.stderr) == (1, True)
        forum.execute("DROP TABLE legacy_object")
    with opened(new_install) as database:
        database.execute("UPDATE ledger_upkeep SET subject = ?", ["long " * 20])

    failed = new_install("move", env=target)

    assert (failed.returncode, "ledger_upkeep, line 1, column subject" in failed.stderr) == (1, True)
    assert "long long" not in failed.stderr
    new_install.ok("user", "add", "still-here")
    assert new_install.ok("queue", "--all", "--json", env=target).strip() == "[]"


def test_the_target_is_never_an_argument():
    code, message = run_refused("move", "postgresql://someone:word@127.0.0.1/name")

    assert (code, "DATABASE_URL" in message, "word@" in message) == (2, True, False)
