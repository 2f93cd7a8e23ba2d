import pytest
from django.utils import timezone

from cohao.site.templatetags.member_text import as_text
from ledger.models import Contributor
from reports.cases import listing
from reports.cases.refresh import refresh_lookups
from reports.models import Case, SiteTest
from reports.moderation import fixes, review, seals
from reports.schema import fields_of
from reports.sources.ingest import withdraw_post
from tests.factories import INVOICES, LOG_CLEANUP, WEEKLY_REPORT
from tests.fake_secrets import github_token
from tests.scenarios import accept, age, decide, file, public_case, publish

pytestmark = pytest.mark.django_db

SITE_TEST = (
    "设备与屏幕尺寸：手机\n浏览器与版本：Safari 17\n执行到哪一步：点击注册\n实际看到什么：按钮没有反应\n"
)
MARKUP = "<script>alert(1)</script><img src=//a.example/x onerror=alert(1)>"


def listed(client, address="/", **query):
    return client.get(address, query).context["page"].cases


def test_only_accepted_text_is_public(client, moderator):
    case = public_case(moderator)
    publish(WEEKLY_REPORT.replace("两次", "三次"), edit=1)
    publish(LOG_CLEANUP, pid="2")

    home, page = client.get("/").text, client.get(case.get_absolute_url()).text

    assert ("把本周工单" in home, "清理日志盘" in home) == (True, False)
    assert ("发了两次" in page, "发了三次" in page) == (True, False)
    assert listed(client, q="三次") == []


def test_search_and_filters_narrow_the_list(client, moderator):
    report = public_case(
        moderator, changes={"error_class": "duplicate_side_effect", "error_code": "ECONNRESET"}
    )
    logs = public_case(
        moderator, LOG_CLEANUP, pid="2", changes={"error_class": "tool_misuse", "task_category": "infra_ops"}
    )
    Case.objects.filter(pk=logs.pk).update(fix_status="fixed")
    refresh_lookups(logs.pk)

    assert listed(client) == [logs, report]
    for query in ("周报", "econnreset", "QX-32B", "周报 频道"):
        assert listed(client, q=query) == [report]
    for query in ({"task_category": "infra_ops"}, {"fix_status": "fixed"}, {"error_class": "tool_misuse"}):
        assert listed(client, **query) == [logs]
    assert listed(client, q="周报", error_class="tool_misuse") == listed(client, q="%") == []
    assert client.get("/", {"error_class": "nonsense"}).status_code == 400


def test_paging_keeps_the_search_and_costs_the_same_queries(
    client, moderator, monkeypatch, django_assert_num_queries
):
    monkeypatch.setattr(listing, "CASES_A_PAGE", 2)
    cases = [public_case(moderator, pid=str(pid)) for pid in (1, 2, 3)]

    with django_assert_num_queries(7):
        first = client.get("/", {"q": "qx-32b"})

    assert 'href="?q=qx-32b&amp;page=2"' in first.text
    assert listed(client, q="qx-32b", page=2) == listed(client, page=99) == [cases[0]]


@pytest.mark.parametrize(
    ("status", "verified", "guesses"),
    [
        ("verified", ["root_cause"], ["hypotheses"]),
        ("suspected", [], ["root_cause", "hypotheses"]),
        (None, [], ["root_cause", "hypotheses"]),
    ],
)
def test_a_cause_stands_among_the_guesses_until_it_is_verified(client, moderator, status, verified, guesses):
    case = public_case(
        moderator, changes={"root_cause": "空返回", "hypotheses": "也许是重试", "root_cause_status": status}
    )

    page = client.get(case.get_absolute_url())

    assert [row.name for row in page.context["verified"]] == verified
    assert [row.name for row in page.context["guesses"]] == guesses
    assert page.text.count("也许是重试") == page.text.count("空返回") == 1


def test_every_text_of_a_case_is_shown_and_none_as_markup(client, moderator):
    names = [name for name, spec in fields_of("case").items() if spec.shape == "text"]
    case = public_case(moderator, changes={name: f"[{name}]{MARKUP}" for name in names})
    Contributor.objects.update(name=MARKUP, credited_by_name=True)

    page = client.get(case.get_absolute_url())

    assert [name for name in names if f"[{name}]" not in page.text] == []
    for text in (page.text, client.get("/", {"q": MARKUP}).text):
        assert ("&lt;script" in text, text.count("<script"), "<img" in text) == (True, 1, False)
    assert "unsafe" not in page["Content-Security-Policy"]


def link(address):
    return f'<a href="{address}" rel="nofollow noopener ugc">{address}</a>'


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("见https://a.example/x?a=1&b=2里的日志。", f"见{link('https://a.example/x?a=1&amp;b=2')}里的日志。"),
        ("![图](http://a.example/1.png).", f"![图]({link('http://a.example/1.png')})."),
        ("https://a.example/wiki/幻觉_(AI), so", f"{link('https://a.example/wiki/幻觉_(AI)')}, so"),
        ('https://a.example/"onclick="x', f"{link('https://a.example/')}&quot;onclick=&quot;x"),
        ("[x](javascript:alert(1)) data:text/html,x", "[x](javascript:alert(1)) data:text/html,x"),
        ("https://bank.example@a.example/ http://.", "https://bank.example@a.example/ http://."),
        ("https://a.example/?k=«redacted_token»", "https://a.example/?k=<mark>«redacted_token»</mark>"),
        ("log:\n```sh\n<b>\n```\nend", "log:<pre>&lt;b&gt;</pre>end"),
        ("```\nnever closed", "```\nnever closed"),
    ],
)
def test_addresses_become_plain_links_and_all_else_stays_text(text, html):
    assert as_text(text) == html


def test_a_case_names_its_author_only_by_their_choice(client, member, moderator):
    submission = file(client, ai_assisted="yes", title="50% of {runs}")
    accept(submission, moderator)
    address, api = submission.case.get_absolute_url(), f"/api/v1/cases/{submission.case.case_id}"
    unnamed, record = client.get(address), client.get(api).json()

    client.post("/me/settings/", {"credited_by_name": "on"})

    named = client.get(address)
    assert ("小林" in unnamed.text, "Written with the help of AI" in unnamed.text) == (False, True)
    assert named.context["citation"]["plain"] == (
        f"小林 ({timezone.localdate().year}). 50% of {{runs}}. "
        f"COHAO reliability case {submission.case.case_id}, version 2. http://testserver{address}"
    )
    assert r"title = {50\% of \textbraceleft{}runs\textbraceright{}}" in named.context["citation"]["bibtex"]
    assert client.get(api).json() == record


def test_the_source_is_linked_unless_it_holds_a_live_key(client, moderator):
    address = public_case(moderator).get_absolute_url()
    assert 'href="https://forum.example/post/101"' in client.get(address).text

    publish(WEEKLY_REPORT + github_token(), edit=1)

    assert "forum.example" not in client.get(address).text


def test_a_case_is_due_after_180_days_until_someone_tries_it(client, member, moderator):
    old, young = public_case(moderator), public_case(moderator, LOG_CLEANUP, pid="2")
    for case, days in ((old, 180), (young, 179)):
        age(case, days=days)
    assert listed(client, "/cases/due/") == listed(client, due="true") == [old]
    assert listed(client, due="false") == [young]

    attempt = file(client, f"{old.get_absolute_url()}reproduce/", reproduced="false", versions="星桥 2.4")
    assert "星桥 2.4" not in client.get(old.get_absolute_url()).text
    decide(review.accept, attempt, moderator)
    fixes.track_fix(
        tracked=old,
        seen=("open", ""),
        moderator=moderator,
        fix_status="fixed",
        fixed_in="2.4.0",
        checked=False,
    )

    page = client.get(old.get_absolute_url()).text
    assert listed(client, "/cases/due/") == []
    for shown in (
        "Could not be reproduced",
        "星桥 2.4",
        "<dd>Fixed</dd>",
        "<dd>2.4.0</dd>",
        f"<dd>{timezone.localdate()}</dd>",
    ):
        assert shown in page


def test_an_accepted_correction_changes_the_case_and_is_listed_on_it(client, member, moderator):
    address = public_case(moderator).get_absolute_url()
    correction = file(
        client, f"{address}correct/", field="error_class", value="重复副作用", explanation="发了两遍"
    )
    evidence = file(client, f"{address}correct/", evidence_reference="第二份 trace")
    for submission in (correction, evidence):
        decide(review.accept, submission, moderator)

    page = client.get(address)

    assert page.context["error_class"]["slug"] == "duplicate_side_effect"
    assert [each["kind"] for each in page.context["additions"]] == ["correction", "evidence"]
    assert ("发了两遍" in page.text, "第二份 trace" in page.text) == (True, True)


def test_site_tests_show_what_became_of_them(client, member, moderator):
    [test], _waiting = publish(SITE_TEST), publish(SITE_TEST.replace("注册", "登录"), pid="2")
    decide(review.accept, test, moderator)
    fixes.track_fix(
        tracked=SiteTest.objects.get(),
        seen=("open", ""),
        moderator=moderator,
        fix_status="fixed",
        fixed_in="4.14.11",
        checked=True,
    )

    page = client.get("/site-tests/")

    assert [entry["headline"] for entry in page.context["entries"]] == ["按钮没有反应"]
    assert ("Fixed in 4.14.11" in page.text, f"Retested {timezone.localdate()}" in page.text) == (True, True)
    assert listed(client) == []


def test_a_withdrawn_case_keeps_its_address_and_loses_its_text(client, moderator):
    case = public_case(moderator)
    withdraw_post(pid="101", reason="deleted")

    page = client.get(case.get_absolute_url())

    assert (page.status_code, "周报" in page.text) == (410, False)
    assert client.get("/", {"q": case.case_id}).url == case.get_absolute_url()


def test_a_merged_id_redirects_but_never_to_something_sealed(client, moderator):
    kept, merged = public_case(moderator), public_case(moderator, INVOICES, pid="2")
    decide(review.merge, merged.submission, moderator, into=kept.case_id)

    answer = client.get(merged.get_absolute_url())
    assert (answer.status_code, answer.url) == (301, kept.get_absolute_url())
    assert listed(client) == [kept]

    seals.set_sealed(submission_id=kept.submission_id, moderator=moderator, sealed=True)
    page = client.get(merged.get_absolute_url(), follow=True)
    assert (page.status_code, "周报" in page.text) == (410, False)


def test_what_is_sealed_is_in_no_list_and_has_no_page(client, member, moderator):
    open_case = public_case(moderator, LOG_CLEANUP)
    report = file(client, sealed="on")
    accept(report, moderator)
    attempt = file(
        client, f"{open_case.get_absolute_url()}reproduce/", reproduced="true", versions="周报版", sealed="on"
    )
    test = file(client, "/site-tests/new/", step="发周报", actual="能看到别人的周报", sealed="on")
    for submission in (attempt, test):
        decide(review.accept, submission, moderator)
    age(report.case, days=400)
    page = report.case.get_absolute_url()

    for address in (page, f"{page}reproduce/", f"{page}correct/", f"/api/v1{page[:-1]}"):
        assert client.get(address).status_code == 404
    for address in (
        "/",
        "/cases/due/",
        "/site-tests/",
        open_case.get_absolute_url(),
        "/api/v1/cases?modified_since=2000-01-01",
    ):
        text = client.get(address).text
        assert ("周报" in text, report.case.case_id in text) == (False, False)
    assert listed(client, q="周报") == listed(client, q=report.case.case_id) == []


@pytest.mark.parametrize(
    ("case_id", "status"), [("RC-999999", 404), ("RC-" + "9" * 30, 404), ("x", 404), ("%00", 400)]
)
def test_an_id_that_names_no_case_is_no_server_error(client, case_id, status):
    assert client.get(f"/cases/{case_id}/").status_code == status
    assert client.get(f"/api/v1/cases/{case_id}").status_code == status


def test_pages_are_chinese_unless_the_reader_asks_for_english(client):
    assert "还没有" in client.get("/").text
    assert "No case has been accepted yet." in client.get("/", headers={"Accept-Language": "en-GB"}).text
