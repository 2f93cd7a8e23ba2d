"""Cases stay alive: reproductions, corrections, merges, seals and fixes."""

import pytest

from ledger.errors import Refusal
from reports.cases.queries import (
    find_case,
    follow_case_id,
    public_cases,
    public_followups,
    public_site_tests,
)
from reports.cases.selection import Selection
from reports.moderation import fixes, review, seals
from reports.search.exact import holding_all
from reports.submissions import drafts
from tests.factories import INVOICES, LOG_CLEANUP, WEEKLY_REPORT, SenderFactory
from tests.scenarios import age, decide, public_case, publish, record, reproduce, send_correction

pytestmark = pytest.mark.django_db


def test_a_case_is_due_after_180_days_until_a_reproduction_verifies_it(moderator):
    case = public_case(moderator)
    age(case, days=179)
    assert not Selection(due=True).numbers()
    age(case, days=180)
    assert list(Selection(due=True).numbers()) == [case.number]

    attempt = reproduce(case, SenderFactory(), moderator, reproduced=False)
    assert [(each["reproduced"], each["versions"]) for each in record(case)["reproductions"]] == [
        (False, "2.4")
    ]
    assert not Selection(due=True).numbers()

    drafts.withdraw_own(sender=SenderFactory(name="member"), submission_id=attempt.pk)
    assert (record(case)["reproductions"], record(case)["last_verified_at"]) == ([], None)


def test_an_accepted_correction_changes_the_case_and_outlasts_the_authors_edit(moderator):
    case = public_case(moderator)
    correction = send_correction(case, field="api_cost", value="100刀")
    assert record(case)["api_cost"] is None

    decide(review.accept, correction, moderator)
    [submission] = publish(WEEKLY_REPORT + "运行环境：Debian", edit=1)

    assert (record(case)["api_cost"], record(case)["version"]) == ({"amount": "100", "currency": "USD"}, 3)
    decide(review.accept, submission, moderator)
    assert (record(case)["api_cost"]["amount"], record(case)["runtime_environment"]) == ("100", "Debian")
    assert (record(case)["version"], record(case)["corrected_fields"]) == (4, ["api_cost"])


def test_a_correction_does_not_publish_the_edit_that_waits(moderator):
    case = public_case(moderator)
    [submission] = publish(WEEKLY_REPORT.replace("两次", "三次"), edit=1)

    decide(review.accept, send_correction(case, field="error_class", value="循环"), moderator)

    submission.refresh_from_db()
    waiting = submission.newest_revision().content
    assert (record(case)["error_class"], record(case)["actual_result"]) == ("loop", "同一份周报发了两次")
    assert (submission.status, waiting["actual_result"]) == ("pending", "同一份周报发了三次")


def test_a_correction_that_would_break_its_case_is_refused(moderator):
    with pytest.raises(Refusal) as caught:
        send_correction(public_case(moderator), field="task_description", remove=True)

    assert "task_description is needed" in caught.value.problems[0].message.en


def test_merged_ids_lead_to_the_last_case_and_their_reproductions_go_along(moderator):
    first, second, third = (public_case(moderator, pid=pid) for pid in "123")
    reproduce(first, SenderFactory(), moderator, reproduced=False)

    decide(review.merge, first.submission, moderator, into=second.case_id)
    decide(review.merge, second.submission, moderator, into=third.case_id)

    assert (list(public_cases()), follow_case_id(first.case_id)) == ([third], third)
    assert record(third)["aliases"] == [first.case_id, second.case_id]
    assert len(public_followups(third)) == 1
    with pytest.raises(Refusal) as caught:
        decide(review.merge, third.submission, moderator, into=first.case_id)
    assert caught.value.code == "no_such_case"


def test_what_is_sealed_is_in_no_public_query(moderator):
    kept, case = public_case(moderator, LOG_CLEANUP, pid="1"), public_case(moderator, pid="2")
    attempt = reproduce(kept, SenderFactory(), moderator, reproduced=False)
    [site_test] = publish("执行到哪一步：登录\n期望看到什么：首页\n实际看到什么：别人的私信", pid="3")
    decide(review.accept, site_test, moderator)
    assert public_site_tests().count() == 1

    for submission in (case.submission, attempt, site_test):
        seals.set_sealed(submission_id=submission.pk, moderator=moderator, sealed=True)

    assert (list(public_cases()), find_case(case.case_id), public_site_tests().count()) == ([kept], None, 0)
    assert (record(kept)["reproductions"], record(kept)["last_verified_at"]) == ([], None)


def test_two_moderators_do_not_overwrite_each_others_fix_status(moderator):
    case = public_case(moderator)
    seen = {"tracked": case, "seen": ("open", ""), "moderator": moderator}
    fixes.track_fix(**seen, fix_status="fixed", fixed_in="2.4", checked=True)

    with pytest.raises(Refusal) as caught:
        fixes.track_fix(**seen, fix_status="confirmed", fixed_in="", checked=False)

    assert caught.value.code == "stale_fix"
    assert (record(case)["fix_status"], record(case)["fixed_in"]) == ("fixed", "2.4")
    assert record(case)["last_verified_at"] == record(case)["modified"]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("周报", [0]),
        ("週報", [0]),
        ("ＱＸ-32B", [0]),
        ("post_message", [0]),
        ("-mtime 日志", [1]),
        ("周报 发票", []),
        ("%", []),
        ("三次", []),
        ("", [0, 1, 2]),
    ],
)
def test_search_finds_every_word_in_the_accepted_text(moderator, query, found):
    cases = [
        public_case(moderator, text, pid=str(pid))
        for pid, text in enumerate((WEEKLY_REPORT, LOG_CLEANUP, INVOICES))
    ]
    publish(WEEKLY_REPORT.replace("两次", "三次"), pid="0", edit=1)

    assert list(public_cases().order_by("number").filter(holding_all(query))) == [
        cases[index] for index in found
    ]
