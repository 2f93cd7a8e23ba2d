"""What the plugin is given to draw, for a guest, another member and the author."""

import pytest

from ledger.models import Contributor
from reports.models import Source
from reports.moderation import fixes, review, seals
from tests.factories import LOG_CLEANUP, STORY, WEEKLY_REPORT, ContributorFactory, SenderFactory
from tests.scenarios import accept, decide, public_case, publish, send

AUTHOR, OTHER, GUEST = "12", "13", None


@pytest.fixture
def panels(plugin):
    ContributorFactory(forum_uid=OTHER, name="other")

    def panels(uid, pids=("101",), language="en-GB"):
        return plugin.send("panels", {"pids": pids, "uid": uid, "language": language}).json()["panels"]

    return panels


def seal(submission, moderator):
    seals.set_sealed(submission_id=submission.pk, moderator=moderator, sealed=True)


def test_everyone_sees_an_accepted_report_and_only_its_author_more(panels, moderator):
    case = public_case(moderator)
    for name, reproduced in (("a", True), ("b", True), ("c", False), ("sealed", True), ("waiting", True)):
        attempt = send(
            SenderFactory(name=name),
            "reproduction",
            case_id=case.case_id,
            reproduced=reproduced,
            versions=name,
        )
        if name != "waiting":
            decide(review.accept, attempt, moderator)
        if name == "sealed":
            seal(attempt, moderator)
    fixes.track_fix(
        tracked=case,
        seen=("open", ""),
        moderator=moderator,
        fix_status="fixed",
        fixed_in="0.3.2",
        checked=False,
    )

    [shown] = panels(GUEST)["101"]["public"]

    assert (shown["badge"], shown["note"]) == ("Fixed in 0.3.2", "Reproductions: 2 · Failed to reproduce: 1")
    assert shown["link"] == {
        "label": f"{case.case_id} 把本周工单汇总成周报，发到团队频道",
        "url": f"http://127.0.0.1:8000/cases/{case.case_id}/",
    }
    assert panels(GUEST) == panels(OTHER) == panels("999") == {"101": {"public": [shown]}}
    assert panels(AUTHOR)["101"]["own"]["reports"][0]["badge"] == "Accepted"
    assert panels(GUEST, language="zh-CN")["101"]["public"][0]["badge"] == "已在 0.3.2 修复"
    assert panels(AUTHOR, pids=["102"]) == {}


@pytest.mark.parametrize(
    ("steps", "status"),
    [
        ([], "Pending"),
        ([review.request_changes], "Changes requested"),
        ([review.reject], "Rejected"),
        ([accept, review.withdraw], "Withdrawn"),
        ([seal, accept], "Accepted"),
        ([accept, seal], "Accepted"),
    ],
)
def test_any_other_report_is_an_ordinary_post_to_all_but_its_author(panels, moderator, steps, status):
    [submission] = publish()
    for step in steps:
        step(submission, moderator) if step in (accept, seal) else decide(
            step, submission, moderator, reason="原因"
        )

    assert panels(GUEST) == panels(OTHER) == {}
    own = panels(AUTHOR)["101"]
    assert (own["public"], own["own"]["reports"][0]["badge"]) == ([], status)


def test_the_author_reads_the_reason_and_what_is_missing_in_words(panels, moderator):
    [submission] = publish(WEEKLY_REPORT.partition("错误日志")[0])
    decide(review.request_changes, submission, moderator, reason="<b>[[global:home]]</b>")

    reason, gaps, _how = panels(AUTHOR, language="zh-CN")["101"]["own"]["reports"][0]["lines"]

    assert reason["text"] == "<b>[[global:home]]</b>"
    assert "“错误日志或脱敏证据”" in gaps["text"]
    assert "_" not in gaps["text"]


def test_the_author_of_a_likely_report_is_told_nothing(panels):
    assert publish(STORY)[0].is_likely
    assert panels(AUTHOR) == {}


def test_a_waiting_edit_is_hidden_and_a_merged_case_leads_to_the_other(panels, moderator):
    case, other = public_case(moderator), public_case(moderator, LOG_CLEANUP, pid="102")
    before = panels(GUEST)
    publish(WEEKLY_REPORT.replace("本周工单", "未审核的话"), edit=1)
    assert panels(GUEST) == before

    decide(review.merge, case.submission, moderator, into=other.case_id)
    assert panels(GUEST)["101"] == panels(GUEST, ["102"])["102"]
    seal(other.submission, moderator)
    assert panels(GUEST, ["101", "102"]) == {}


def test_a_page_of_cases_takes_as_many_queries_as_one(panels, moderator, django_assert_max_num_queries):
    pids = [str(pid) for pid in range(200, 206)]
    for pid in pids:
        public_case(moderator, WEEKLY_REPORT.replace("两次", f" {pid} 次"), pid=pid)
    with django_assert_max_num_queries(5):
        assert list(panels(GUEST, pids)) == pids


@pytest.mark.parametrize("language", ["zh-CN", "en-GB"])
def test_the_buttons_open_replies_that_the_rules_recognise(panels, moderator, language):
    public_case(moderator)
    for number, reply in enumerate(panels(GUEST, language=language)["101"]["public"][0]["replies"]):
        publish(f"{reply['text']}2.4.0", pid=f"20{number}", uid=OTHER)

    assert [Source.objects.get(pid=pid).likely for pid in ("200", "201")] == ["reproduction", "fix"]


@pytest.mark.parametrize("language", ["zh-CN", "en-GB"])
def test_the_composer_gets_a_template_that_is_read_as_a_report(plugin, settings, language):
    settings.NODEBB_TOPICS = ("6",)

    def offer(**place):
        return plugin.send("composer", {"uid": AUTHOR, "language": language, **place}).json()

    assert offer(cid="99") == offer(cid="99", tid="5") == {"cohao": "composer"}
    places = [{"cid": plugin.cid}, {"cid": "99", "tid": "6"}, {"cid": plugin.cid, "tid": "5"}]
    assert [offer(**place)["inserts"] for place in places] == [True, True, False]
    template = offer(cid=plugin.cid)["templates"][0]["text"]
    assert publish(template, pid="103") == []
    [report] = publish("\n".join(f"{line}整理周报" for line in template.splitlines()), pid="102")
    assert report.newest_revision().content["task_description"] == "整理周报"


def test_the_author_consents_under_their_post(panels, plugin, moderator, settings):
    def choose(uid=AUTHOR, **choice):
        message = {"licence": "CC-BY-4.0", "agrees": True, "credited": True, **choice}
        outcome = plugin.send("consent", {**message, "uid": uid, "language": "en-GB"}).json().get("outcome")
        author = Contributor.objects.get(forum_uid=AUTHOR)
        return outcome, author.consented_licence, author.credited_by_name

    def form():
        return panels(AUTHOR)["101"]["own"]["consent"]

    [submission] = publish()
    assert (form()["asks"], form()["agrees"]) == (False, None)
    settings.DATASET_LICENCE = "CC-BY-4.0"
    assert not form()["asks"]
    accept(submission, moderator)
    assert (form()["asks"], form()["agrees"]["checked"]) == (True, False)
    assert "Earlier releases keep it, so that they stay citable, unless you ask" in form()["agrees"]["help"]

    assert choose(GUEST) == choose("999") == (None, "", False)
    assert choose(licence="CC0-1.0") == ("The licence has just changed. Read it before you agree.", "", False)
    assert choose() == choose() == ("Saved.", "CC-BY-4.0", True)
    assert (form()["asks"], form()["agrees"]["checked"]) == (False, True)
    assert choose(agrees=False) == ("Saved.", "", True)
    assert not form()["asks"]


def test_the_composer_is_given_similar_public_cases_and_nothing_of_the_text_back(plugin, moderator, caplog):
    case = public_case(moderator)
    publish(LOG_CLEANUP, pid="2")

    def similar(text):
        return plugin.send("similar", {"text": text, "uid": AUTHOR, "language": "en-GB"})

    answer = similar("周报在频道里发了两次 hunter2")
    [[page, reproduce]] = answer.json()["cases"]

    assert page["url"].endswith(case.get_absolute_url())
    assert reproduce["url"].endswith(f"/forum/sign-in/?next=%2Fcases%2F{case.case_id}%2Freproduce%2F")
    assert "hunter2" not in answer.text + caplog.text
    assert similar(LOG_CLEANUP).json()["cases"] == []
