"""Review, sync and a merge all want a submission, a person and the chain."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from django.db import connection, transaction

from ledger.contributors import merge_contributors
from ledger.verification import verify
from reports.models import Submission
from tests.factories import WEEKLY_REPORT, person
from tests.install import PATIENCE_SECONDS, POSTGRES_URL, wait_until
from tests.scenarios import accept, publish, standing


def someone_waits():
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
        )
        return cursor.fetchone()


@pytest.mark.skipif(not POSTGRES_URL, reason="SQLite has one lock for everything")
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("is_an_edit", [False, True])
def test_a_merge_waits_for_a_review_without_holding_what_the_review_needs(moderator, is_an_edit):
    [submission], lin, locked, proceed = publish(), person("lin"), Event(), Event()
    if is_an_edit:
        accept(submission, moderator)
        publish(WEEKLY_REPORT.replace("两次", "三次"), pid=submission.source.pid, edit=1)

    def slow_review():
        with transaction.atomic():
            Submission.objects.select_for_update().get(pk=submission.pk)
            locked.set()
            proceed.wait(PATIENCE_SECONDS)
            accept(submission, moderator)

    def in_its_own_connection(function, **arguments):
        try:
            function(**arguments)
        finally:
            connection.close()

    absorb = submission.contributor
    with ThreadPoolExecutor() as threads:
        review = threads.submit(in_its_own_connection, slow_review)
        locked.wait(PATIENCE_SECONDS)
        merge = threads.submit(in_its_own_connection, merge_contributors, keep=lin, absorb=absorb)
        wait_until(someone_waits)
        proceed.set()
        review.result(), merge.result()

    assert [each[:2] for each in standing()] == [("lin", "failure_report"), ("moderator", "review")]
    assert verify().problems == []
