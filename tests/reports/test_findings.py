import io

import pytest

from ledger.errors import Refusal
from reports.cases.queries import public_cases
from reports.cases.records import published_record
from reports.findings import findings_of
from reports.importing.queueing import import_file
from reports.models import Submission
from reports.moderation import posts, review
from reports.moderation.queue import waiting_sources, waiting_submissions
from reports.sources.ingest import withdraw_post
from tests.factories import LOG_CLEANUP, WEEKLY_REPORT
from tests.fake_secrets import github_token, openai_key
from tests.scenarios import accept, close_all, decide, everything_stored, publish

pytestmark = pytest.mark.django_db


def leaky(key):
    return f"{WEEKLY_REPORT}你已经试过什么：换成{key}也不行\n"


def test_nothing_private_is_stored_from_a_text_a_title_a_name_a_correction_or_a_reason(moderator):
    keys = [github_token(1), openai_key(1), github_token(2), openai_key(2)]
    [submission] = publish(leaky(keys[0]), title=f"求助{keys[1]}", author_name="13912345670")
    decide(review.reject, submission, moderator, changes={"notes": f"见 {keys[2]}"}, reason=f"因为{keys[3]}")

    stored = everything_stored()
    assert "也不行" in stored
    assert [value for value in [*keys, "13912345670"] if value in stored] == []
    assert {(each.place, each.is_open) for each in findings_of(submission)} == {
        ("", True),
        ("title", True),
        ("notes", False),
        ("reason", False),
    }


def test_a_leak_stays_on_top_through_edits_decisions_and_deletion_until_it_is_revoked(moderator):
    [older] = publish(LOG_CLEANUP, pid="100")
    [leak] = publish(leaky(github_token()))
    assert list(waiting_submissions()) == [leak, older]

    publish(WEEKLY_REPORT, edit=1)
    assert list(waiting_submissions()) == [leak, older]
    with pytest.raises(Refusal, match=r"吊销|revoked") as refusal:
        accept(leak, moderator)
    assert refusal.value.code == "open_secret"

    decide(review.reject, leak, moderator)
    withdraw_post(pid="101", reason="deleted")
    assert list(waiting_submissions()) == [leak, older]

    assert close_all(leak, moderator) == 1
    assert list(waiting_submissions()) == [older]
    assert findings_of(leak).get().closed_by == moderator


def test_one_key_swapped_for_another_is_a_new_leak_but_a_sweep_is_not(moderator):
    text = leaky(github_token())
    [submission] = publish(text)
    close_all(submission, moderator)

    publish(text)
    assert not waiting_submissions().get().leaked

    publish(leaky(github_token(2)), edit=1)
    assert waiting_submissions().get().leaked


def test_a_key_edited_into_a_public_case_takes_the_link_to_its_post_away(moderator):
    [submission] = publish()
    accept(submission, moderator)
    before = published_record(public_cases().get())

    publish(leaky(github_token()), edit=1)
    during = published_record(public_cases().get())
    close_all(submission, moderator)
    after = published_record(public_cases().get())

    assert [each["source_url"] for each in (before, during, after)] == [
        "https://forum.example/post/101",
        None,
        "https://forum.example/post/101",
    ]
    assert before["modified"] < during["modified"] < after["modified"]


def test_a_secret_in_a_post_that_is_no_report_still_reaches_a_moderator(moderator):
    publish(f"我的 key 是 {openai_key()}，谁帮我试试")

    [source] = waiting_sources()
    close_all(source, moderator)

    assert list(waiting_sources()) == []


def test_personal_data_is_redacted_and_holds_nothing_up(moderator):
    [submission] = publish(WEEKLY_REPORT + "运行环境：有问题打13912345670\n")

    accept(submission, moderator)

    assert [(each.category, each.line, each.is_open) for each in findings_of(submission)] == [
        ("personal", 7, False)
    ]
    assert "13912345670" not in everything_stored()


def test_each_image_must_be_looked_at_once(moderator):
    text = WEEKLY_REPORT + "![报错](/assets/uploads/files/one.png)\n"
    [submission] = publish(text)
    with pytest.raises(Refusal) as refusal:
        accept(submission, moderator)
    assert refusal.value.code == "open_image"
    close_all(submission, moderator)

    publish("补充了一张图\n" + text + "![再次](/assets/uploads/files/two.png)", edit=1)

    assert [(each.image_address, each.is_open) for each in findings_of(submission)] == [
        ("/assets/uploads/files/two.png", True),
        ("/assets/uploads/files/one.png", False),
    ]


def test_a_moderator_closes_only_findings_of_what_they_are_looking_at(moderator):
    [one] = publish(leaky(github_token()), pid="1")
    [other] = publish(leaky(github_token()), pid="2")

    ids = [findings_of(other).get().pk]

    assert posts.close_findings(owner=one, finding_ids=ids, moderator=moderator) == 0
    assert findings_of(other).get().is_open


def test_a_secret_in_an_import_stays_on_top_but_does_not_hold_up_its_case(moderator):
    [older] = publish(LOG_CLEANUP)
    key = github_token()
    [result] = import_file(io.BytesIO(leaky(key).encode()), "post.md")
    imported = Submission.objects.get(pk=result.submission_id)

    accept(imported, moderator)

    assert list(waiting_submissions()) == [imported, older]
    assert key not in everything_stored()
