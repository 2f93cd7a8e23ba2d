import json

import pytest
from django.apps import apps
from django.contrib.admin.models import LogEntry
from django.db import connection, models

from ledger.errors import Refusal
from reports.cases.queries import public_cases
from reports.cases.records import published_record
from reports.erasure.erase import erase, find_matches, own_way_to_erase
from reports.models import Erasure, Ruling, Source
from reports.moderation import review
from reports.moderation.fixes import track_fix
from reports.rulings import record_ruling
from reports.search.exact import holding_all
from tests.factories import DRAFT, LOG_CLEANUP, WEEKLY_REPORT, SenderFactory
from tests.pages import press
from tests.scenarios import (
    accept,
    decide,
    everything_stored,
    key_of,
    public_case,
    publish,
    send,
    stored_posts,
)

pytestmark = pytest.mark.django_db

CUSTOMER = "蓝鲸示例商行"
NAMING = WEEKLY_REPORT.replace("本周工单", f"{CUSTOMER}的工单")


def test_it_is_erased_from_every_table_and_the_case_stays_valid(moderator):
    case = public_case(
        moderator, NAMING.replace("2026-07-17", f"{CUSTOMER}开业那天"), title=f"{CUSTOMER}的周报"
    )
    publish(f"原来是{CUSTOMER}啊", pid="2")
    publish(json.dumps({**DRAFT, "notes": CUSTOMER}), pid="3")
    draft = send(SenderFactory(name="member"), **DRAFT, tool_permissions=[f"读{CUSTOMER}的库"])
    decide(review.request_changes, draft, moderator, reason=f"请删掉{CUSTOMER}")
    LogEntry.objects.create(
        user=moderator, action_flag=2, object_repr=CUSTOMER, change_message=json.dumps([CUSTOMER])
    )
    before = published_record(public_cases().get())

    erase(text=CUSTOMER, moderator=moderator)

    stored = everything_stored().replace("\\\\", "\\")
    assert CUSTOMER not in stored
    assert json.dumps(CUSTOMER)[1:-1] not in stored
    after = published_record(public_cases().get())
    assert after["task_description"] == "把«erased»的工单汇总成周报，发到团队频道"
    assert after["modified"] > before["modified"]
    assert [list(public_cases().filter(holding_all(word))) for word in ("蓝鲸", "周报")] == [[], [case]]


def test_the_forum_does_not_bring_it_back(moderator):
    public_case(moderator, NAMING)
    erase(text=CUSTOMER, moderator=moderator)

    assert [(each.status, each.version) for each in publish(NAMING)] == [("accepted", 2)]
    [submission] = publish(f"{NAMING}运行环境：{CUSTOMER}的机房", edit=1)

    assert submission.newest_revision().content["runtime_environment"] == "«erased»的机房"
    assert CUSTOMER not in everything_stored()


def test_erasing_a_word_that_is_also_a_value_breaks_no_field(moderator):
    [submission] = publish(WEEKLY_REPORT + "运行环境：failed 2026")
    accept(submission, moderator)

    for text in ("failed", "2026"):
        erase(text=text, moderator=moderator)

    record = published_record(public_cases().get())
    assert (record["actual_status"], record["occurred_on"]) == ("failed", "2026-07-17")
    assert record["runtime_environment"] == "«erased» «erased»"


@pytest.mark.parametrize("text", ["", " 周 ", "ab", "erase"])
def test_what_would_match_everywhere_is_refused(moderator, text):
    with pytest.raises(Refusal) as caught:
        erase(text=text, moderator=moderator)

    assert caught.value.code == "too_short"


def test_the_page_shows_matches_in_context_and_erases_only_the_ticked(desk):
    for pid, text in enumerate(["客户 Mark 很生气", "导出成 Markdown 表格", "点了 mark as read"]):
        publish(text, pid=str(pid), tid=str(pid))
    before = everything_stored()

    found = press(desk, desk.get("/admin/reports/erasure/"), "count", text="Mark")
    assert "导出成 <mark>Mark</mark>down 表格" in found.text
    assert (found.text.count('name="chosen"'), found.text.count(" checked")) == (3, 2)
    assert "have changed" in press(desk, found, "erase", text="客户").text
    assert "Nothing is ticked" in press(desk, found, "erase", chosen=[]).text
    assert everything_stored() == before

    answers = [press(desk, found, "erase", chosen=key_of("Mark", "很生气")), press(desk, found, "erase")]

    assert [each.status_code for each in answers] == [303, 422]
    assert stored_posts() == ["客户 «erased» 很生气", "导出成 Markdown 表格", "点了 mark as read"]
    assert Erasure.objects.count() == 1


def test_a_match_that_came_after_the_page_is_not_erased_unseen(desk):
    publish("客户马克很生气")
    found = press(desk, desk.get("/admin/reports/erasure/"), "count", text="马克")
    publish("买了马克杯", pid="2")

    assert "<mark>马克</mark>杯" in press(desk, found, "erase").text
    assert stored_posts() == ["客户马克很生气", "买了马克杯"]


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("Mark", "MARK"),
        ("Mark", "Ｍａｒｋ"),
        ("mark", "Ma\u200brk"),
        ("蓝鲸商行", "藍鯨商行"),
        ("藍鯨商行", "蓝鲸商行"),
    ],
)
def test_near_spellings_go_too_and_search_finds_the_case_no_more(moderator, typed, stored):
    case = public_case(moderator, WEEKLY_REPORT.replace("本周", stored))
    assert list(public_cases().filter(holding_all(typed))) == [case]

    erase(text=typed, moderator=moderator)

    assert list(public_cases().filter(holding_all(typed))) == []
    assert stored not in "".join(stored_posts())


def test_what_was_chosen_and_what_was_spared_stay_so_when_the_post_is_edited(moderator):
    text = r"Mark 点了 Mark as read，用 Markdown，账号 MarkLi，日志 a\nMark"
    publish(text)
    chosen = find_matches(["Mark"]).keys() - {key_of("Mark", "as read"), key_of("Mark", "Markdown")}
    erase(text="Mark", moderator=moderator, chosen=chosen)
    left = r"«erased» 点了 Mark as read，用 Markdown，账号 «erased»Li，日志 a\n«erased»"
    assert stored_posts() == [left]

    publish(f"{text}。又及：mark 的 bookmark", edit=1)

    assert stored_posts() == [f"{left}。又及：«erased» 的 bookmark"]


def test_a_reply_that_quotes_it_does_not_bring_it_back_into_its_thread(moderator):
    public_case(moderator, NAMING)
    erase(text=CUSTOMER, moderator=moderator)

    publish(f"> {CUSTOMER}的工单\n\n藍鯨示例商行也找过我", pid="2")

    assert stored_posts()[1] == "> «erased»的工单\n\n«erased»也找过我"
    assert CUSTOMER not in everything_stored()


def test_the_fixed_in_box_does_not_bring_it_back(moderator):
    case = public_case(moderator, NAMING)
    erase(text=CUSTOMER, moderator=moderator)

    fix = {"fix_status": "fixed", "fixed_in": f"{CUSTOMER}专版 2.4", "checked": False}
    track_fix(tracked=case, seen=("open", ""), moderator=moderator, **fix)

    assert public_cases().get().fixed_in == "«erased»专版 2.4"


def test_follow_ups_and_reasons_do_not_bring_it_back_into_its_case(moderator):
    case, other = public_case(moderator, NAMING), public_case(moderator, LOG_CLEANUP, pid="2", tid="9")
    erase(text=CUSTOMER, moderator=moderator)
    said = {"reproduced": True, "versions": "藍鯨示例商行 2.4"}

    here = send(SenderFactory(name="lin"), "reproduction", case_id=case.case_id, **said)
    asked = decide(review.request_changes, here, moderator, reason=f"{CUSTOMER}是谁")
    elsewhere = send(SenderFactory(name="lin"), "reproduction", case_id=other.case_id, **said)

    assert (here.newest_revision().content["versions"], asked.reason) == ("«erased» 2.4", "«erased»是谁")
    assert elsewhere.newest_revision().content["versions"] == said["versions"]


def test_a_ruling_of_the_first_release_holds_inside_words_in_its_own_post_alone():
    publish("«erased»Li"), publish("好", pid="2")
    record_ruling(Source.objects.get(pid="101"), Ruling.Effect.ERASE, "Mark")

    publish("MarkLi", edit=1), publish("Mark 的 Markdown", pid="2", edit=1)

    assert stored_posts() == ["«erased»Li", "«erased» 的 Markdown"]


@pytest.mark.django_db(transaction=True)
@pytest.mark.skipif(connection.vendor != "sqlite", reason="reads SQLite's files")
def test_no_byte_of_it_stays_in_the_database_file_or_its_log(moderator, settings):
    def on_disk():
        return b"".join(path.read_bytes() for path in settings.DATA_DIR.glob("test.sqlite3*"))

    public_case(moderator, NAMING)
    assert CUSTOMER.encode() in on_disk()

    erase(text=CUSTOMER, moderator=moderator)

    assert CUSTOMER.encode() not in on_disk()


def test_a_new_json_column_must_say_how_it_is_erased():
    handled = {f"reports.Revision.{name}" for name in ("reported", "content", "problems")} | {
        "reports.Source.refusal",
        "reports.Case.content",
    }
    nobodys_words = {
        "nodebb_bridge.Disappearance.pids",
        "nodebb_bridge.OutboxStatus.limits",
        "reports.Revision.suggested",
        "reports.Case.corrected_by",
    }
    columns = {
        f"{model._meta.label}.{field.name}"
        for model in apps.get_models()
        for field in model._meta.concrete_fields
        if isinstance(field, models.JSONField) and not own_way_to_erase(model)
    }

    assert columns == handled | nobodys_words
