import html
import io
import json
import re
from uuid import UUID

import pytest
from django.contrib.auth.models import Permission

from ledger.models import Contributor
from reports.datasets import folders
from reports.datasets.counting import Tally, tally_public_cases
from reports.datasets.export import export_release
from reports.datasets.models import Release, ReleaseRequest
from reports.datasets.tasks import write_requested_release
from reports.models import Case
from reports.moderation import review
from reports.sources.ingest import withdraw_post
from tests.factories import DRAFT, INVOICES, LOG_CLEANUP, AgentSenderFactory, SenderFactory
from tests.pages import text_of
from tests.reports.datasets.files import contents, rows
from tests.scenarios import decide, exported, public_case, reproduce, send

pytestmark = pytest.mark.django_db

ADMIN = "/admin/datasets/release/"


@pytest.fixture
def cases(moderator):
    found = [
        public_case(
            moderator,
            pid="1",
            month=8,
            changes={"error_class": "loop", "failure_stage": "recovery", "root_cause_status": "verified"},
        ),
        public_case(
            moderator,
            INVOICES,
            pid="2",
            month=10,
            changes={"error_class": "loop", "root_cause_status": "suspected"},
        ),
        public_case(
            moderator,
            LOG_CLEANUP,
            pid="3",
            month=10,
            uid="13",
            changes={"recorded_at": "2023-12-31T23:00:00-05:00", "occurred_on": None},
        ),
        public_case(moderator, pid="4", uid=None, changes={"task_category": "coding"}),
    ]
    Contributor.objects.filter(forum_uid="13").update(kind="editorial")
    agent = AgentSenderFactory(name="owner", agent_id=UUID(int=1), agent_name="bot", agent_model="m")
    decide(review.accept, send(agent, **DRAFT, recorded_at="2026-09-01T00:00:00+08:00"), moderator)
    for case, name, reproduced in ((0, "a", True), (0, "b", False), (1, "a", True), (2, "a", False)):
        reproduce(found[case], SenderFactory(name=name), moderator, reproduced=reproduced)
    public_case(moderator, pid="9", changes={"error_class": "timeout"})
    withdraw_post(pid="9", reason="deleted")
    return found


def body(response):
    return b"".join(response.streaming_content)


def test_the_report_counts_the_public_cases_in_a_few_queries(cases, visitor, django_assert_num_queries):
    with django_assert_num_queries(4):
        page = visitor.get("/report/")

    charts = {c["trait"]: {bar["label"]: bar["count"] for bar in c["bars"]} for c in page.context["charts"]}
    assert list(charts["reporter_kind"].values()) == [2, 1, 1, 1]
    assert {month: n for month, n in charts["month"].items() if n} == {
        "2023": 1,
        "2026-08": 2,
        "2026-09": 1,
        "2026-10": 1,
    }
    assert charts["error_class"] == {"Not given": 3, "Loop": 2}
    assert list(charts["root_cause_status"].values()) == [1, 1, 0, 3]
    assert list(charts["reproduced"].values()) == [1, 1, 1, 2]
    assert (charts["missing"]["Date"], charts["missing"]["Impact"]) == (2, 5)
    assert [[cell["count"] for cell in row["cells"]] for row in page.context["grid"]] == [[1, 1], [0, 3]]
    assert "n = 5" in page.text and "self-selected" in page.text
    assert not re.search(r"<script|<style|style=", page.text.partition("</main>")[0])


def test_every_number_leads_to_that_many_cases(cases, visitor):
    links = dict(re.findall(r'href="(/report/cases/[^"]+)">(\d+)<', visitor.get("/report/").text))
    tried = {url: int(n) for url, n in links.items() if "missing" not in url or "occurred_on" in url}

    found = {url: visitor.get(html.unescape(url)).context["page"].count for url in tried}

    assert (found, len(tried) > 40) == (tried, True)
    assert f'href="/cases/{cases[0].case_id}/"' in visitor.get("/report/cases/?reproduced=mixed").text


@pytest.mark.parametrize("query", ["month=August", "missing=nope", "error_class=x&month=2026"])
def test_a_value_that_the_report_lacks_is_refused(visitor, query):
    page = visitor.get(f"/report/cases/?{query}")

    assert (page.status_code, f"for: {query.partition('=')[0]}." in page.text) == (400, True)


def test_an_empty_report_says_so(visitor):
    assert "no cases to count" in visitor.get("/report/").text


def test_a_release_has_the_same_numbers_in_one_file_that_loads_nothing(cases, out):
    release, tally = exported(out), Tally()
    for row in rows(release):
        tally.add_case(row)

    assert tally == tally_public_cases()
    page = (release / "report.html").read_text("utf-8")
    assert re.findall(r'<script|src=|url\(|@import|<link(?! rel="icon" href="data:)|href="/', page) == []
    assert all(words in page for words in ("n = 5", "self-selected", "不是失败率", "8000/report/cases/?"))


def test_with_no_licence_nothing_is_offered(cases, out, visitor):
    name = exported(out).name

    assert "No licence has been set" in (page := visitor.get("/dataset/").text) and name not in page
    for path in (f"{name}/", f"{name}/cases.csv", f"{name}/subset", "latest/cases.csv"):
        assert visitor.get(f"/dataset/{path}").status_code == 404


def test_releases_are_listed_with_what_changed_and_give_their_bytes(cases, licensed, moderator, out, visitor):
    first = exported(out)
    withdraw_post(pid="1", reason="deleted")
    Case.objects.filter(pk=cases[1].pk).update(fix_status="confirmed")
    added = [public_case(moderator, pid=str(pid)) for pid in (5, 6)]
    second = exported(out)

    assert f"Since {first.name}: 2 added, 1 changed, 1 removed." in text_of(visitor.get("/dataset/"))
    assert f"Added{added[0].case_id} {added[1].case_id}" in text_of(visitor.get(f"/dataset/{second.name}/"))
    for name, data in contents(first).items():
        assert visitor.get(f"/dataset/{first.name}/{name}").getvalue() == data
    assert visitor.get("/dataset/latest/cases.csv").url == f"/dataset/{second.name}/cases.csv"
    assert visitor.get(f"/dataset/{first.name}/..").status_code == 404
    (folders.archive() / first.name / "cases.csv").write_text("cut")
    assert visitor.get(f"/dataset/{first.name}/cases.csv").status_code == 503


def test_data_that_returns_to_an_earlier_state_makes_that_release_the_latest(cases, licensed, settings):
    first = export_release().release
    settings.FORUM_TERMS_COVER_LICENCE = False
    export_release()
    settings.FORUM_TERMS_COVER_LICENCE = True

    assert export_release().release == first == Release.latest_listed()


def test_a_subset_from_the_site_holds_only_licensed_cases_that_match(cases, licensed, visitor):
    import pyarrow.parquet

    address = f"/dataset/{export_release().release}/subset?since=2026-09-01&format="

    assert [json.loads(line)["case_id"] for line in body(visitor.get(address + "jsonl")).splitlines()] == [
        cases[1].case_id
    ]
    assert pyarrow.parquet.read_table(io.BytesIO(body(visitor.get(address + "parquet")))).num_rows == 1
    empty = visitor.get(address + "csv&error_class=timeout")
    assert (empty.status_code, "No case in this release fits" in empty.text) == (404, True)
    for fault, message in (("xls", "parquet, csv, jsonl"), ("csv&until=2026-01-01", "lies before the first")):
        refused = visitor.get(address + fault)
        assert (refused.status_code, message in refused.text) == (400, True)


def test_a_subset_of_the_latest_release_keeps_its_filters(cases, licensed, visitor):
    export_release()

    answer = visitor.get(
        "/dataset/latest/subset?format=jsonl&error_class=loop&error_class=timeout", follow=True
    )

    assert [json.loads(line)["case_id"] for line in body(answer).splitlines()] == [
        case.case_id for case in cases[:2]
    ]


@pytest.mark.parametrize("path", ["/report/cases/", "/dataset/{}/subset"])
def test_pages_that_read_every_case_have_a_rate_limit(path, licensed, settings, visitor, moderator):
    public_case(moderator, pid="1")
    settings.PEOPLE_RATE, name = 1, export_release().release.name

    first, second = (visitor.get(path.format(name)) for _visit in range(2))

    assert (first.status_code, second.status_code, "Retry-After" in second) == (200, 429, True)
    assert visitor.get(f"/dataset/{name}/cases.csv").getvalue().startswith("\ufeffcase_id,".encode())


def test_the_button_in_admin_writes_a_release_once(cases, licensed, desk, moderator):
    moderator.user_permissions.set(Permission.objects.filter(content_type__app_label="datasets"))

    waiting = [desk.post(ADMIN, follow=True) for _press in range(2)][-1]
    assert ("waits for a job" in waiting.text, waiting["Refresh"], Release.objects.count()) == (True, "5", 0)

    write_requested_release()
    name, done = Release.objects.get().name, desk.get(ADMIN)
    assert (f"Wrote release {name}" in done.text, "Refresh" in done) == (True, False)

    desk.post(ADMIN)
    with folders.locked(folders.archive().with_name("releases.lock")):
        write_requested_release()
    assert "is not done yet" in desk.get(ADMIN).text
    write_requested_release()
    assert f"already release {name}" in desk.get(ADMIN).text


def test_admin_says_when_no_job_comes_and_when_the_release_fails(cases, licensed, desk, moderator):
    moderator.user_permissions.set(Permission.objects.filter(content_type__app_label="datasets"))
    desk.post(ADMIN)
    ReleaseRequest.objects.update(asked_at="2026-01-01T00:00Z")
    assert "no job has taken it up" in desk.get(ADMIN).text

    folders.archive().parent.mkdir(parents=True, exist_ok=True)
    folders.archive().write_text("A file is in the folder's way.")
    write_requested_release()

    page = desk.get(ADMIN).text
    assert ("Writing the release failed" in page, str(folders.archive()) in page) == (True, True)
    assert not Release.objects.exists()


def test_staff_who_may_only_look_cannot_press_it(desk, moderator):
    moderator.groups.clear()
    moderator.user_permissions.set(Permission.objects.filter(codename="view_release"))

    assert "Write a release" not in desk.get(ADMIN).text
    assert (desk.post(ADMIN).status_code, Release.objects.count()) == (403, 0)
