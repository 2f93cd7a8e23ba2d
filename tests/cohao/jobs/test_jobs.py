"""The periodic jobs read the forum with nobody asking, whoever runs them."""

import json
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest

from cohao.jobs.runner import run_job
from cohao.jobs.schedule import JOBS
from tests.cluster.services import Redis
from tests.factories import WEEKLY_REPORT
from tests.install import PATIENCE_SECONDS, wait_until


@pytest.fixture
def redis():
    with closing(Redis()) as server:
        server.start()
        yield server


@pytest.fixture
def posted(cohao, stand_in):
    cid = stand_in.add_category()
    _, pid = stand_in.add_topic(cid, content=WEEKLY_REPORT)
    cohao.env.update(NODEBB_URL=stand_in.url, NODEBB_CATEGORIES=cid)
    return pid


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("name", JOBS)
def test_a_job_has_nothing_to_do_on_a_new_install(name, caplog):
    JOBS[name].run()

    assert caplog.records == []


def test_serve_runs_the_jobs_itself(cohao, posted):
    cohao.serve("--workers", 1)

    assert [entry["pid"] for entry in wait_until(cohao.queue)] == [posted]


@pytest.mark.one_engine
def test_celery_runs_the_jobs_when_there_is_a_broker(cohao, posted, redis, tmp_path):
    cohao.env["REDIS_URL"] = redis.url
    assert "No worker answers" in cohao("doctor").stdout
    celery = [sys.executable, "-m", "celery", "-A", "cohao.celery"]
    cohao.start("worker", "--beat", command=celery, cwd=tmp_path)

    assert [entry["pid"] for entry in wait_until(cohao.queue)] == [posted]
    assert "Workers that answer: 1." in cohao.ok("doctor")
    assert list(tmp_path.glob("celerybeat*")) == []


@pytest.mark.one_engine
@pytest.mark.parametrize(("url", "start"), [("", "is not set."), ("redis://:a/b@127.0.0.1", "must be")])
def test_celery_names_a_bad_setting_in_one_line_and_is_not_restarted(new_install, url, start):
    celery = [sys.executable, "-m", "celery", "-A", "cohao.celery"]
    process = new_install.start("worker", command=celery, env={"REDIS_URL": url})

    [line] = process.communicate(timeout=PATIENCE_SECONDS)[1].splitlines()
    assert (process.returncode, line.startswith(f"REDIS_URL {start}")) == (2, True)


@pytest.mark.one_engine
def test_beat_starts_with_every_job_and_each_message_expires(new_install, redis, tmp_path):
    celery = [sys.executable, "-m", "celery", "-A", "cohao.celery"]
    new_install.start("beat", command=celery, env={"REDIS_URL": redis.url}, cwd=tmp_path)

    def headers():
        return [json.loads(each)["headers"] for each in redis.ask("LRANGE", "cohao", 0, -1)]

    wait_until(lambda: {each["argsrepr"] for each in headers()} == {repr([name]) for name in JOBS})
    assert all(each["expires"] for each in headers())
    assert list(tmp_path.glob("celerybeat*")) == []


def test_a_job_keeps_the_name_that_monitors_know():
    released = Path(__file__).parents[2] / "releases/0.1.0/jobs.txt"

    # The changelog names the one that is gone.
    assert set(released.read_text().split()) - JOBS.keys() == {"reports.index.upkeep.index_new_drafts"}


def test_a_long_job_takes_no_second_thread(transactional_db, monkeypatch):
    began, may_end, turns = threading.Event(), threading.Event(), []

    def sync():
        turns.append("sync")
        began.set()
        if len(turns) == 1:
            may_end.wait(PATIENCE_SECONDS)

    monkeypatch.setattr(JOBS["reports.sync.sync_when_due"], "run", sync)
    (first := threading.Thread(target=run_job, args=["reports.sync.sync_when_due"])).start()
    assert began.wait(PATIENCE_SECONDS)
    run_job("reports.sync.sync_when_due")
    may_end.set()
    first.join()
    assert turns == ["sync"]

    run_job("reports.sync.sync_when_due")
    assert turns == ["sync", "sync"]
