import jsonschema
import pytest
from django.utils import timezone

from reports.models import Case
from reports.moderation import fixes, review
from reports.schema import published_json_schema
from reports.sources.ingest import withdraw_post
from tests.factories import INVOICES, LOG_CLEANUP
from tests.scenarios import decide, public_case

pytestmark = pytest.mark.django_db


def ids(client, **query):
    return [record["case_id"] for record in client.get("/api/v1/cases", query).json()["results"]]


def walk(client, address):
    while address:
        page = client.get(address).json()
        yield from page["results"]
        address = page["next"]


def test_the_list_and_a_case_give_the_published_record(client, moderator, django_assert_num_queries):
    report, logs = (
        public_case(moderator),
        public_case(moderator, LOG_CLEANUP, pid="2", changes={"error_class": "tool_misuse"}),
    )

    with django_assert_num_queries(4):
        page = client.get("/api/v1/cases").json()

    record = client.get(f"/api/v1/cases/{report.case_id}").json()
    jsonschema.validate(record, published_json_schema())
    assert (sorted(page), page["next"], page["results"][0]) == (["next", "results"], None, record)
    assert ids(client, q="周报") == [report.case_id]
    assert ids(client, error_class="tool_misuse") == [logs.case_id]


def test_a_walk_misses_nothing_among_equal_times_and_changes(client, moderator):
    cases = [public_case(moderator, pid=str(pid)) for pid in range(1, 6)]
    Case.objects.update(modified_at=timezone.now())
    records = walk(client, "/api/v1/cases?limit=2&modified_since=1970-01-01")
    seen = [next(records), next(records)]

    withdraw_post(pid="1", reason="deleted")
    fixes.track_fix(
        tracked=cases[2],
        seen=("open", ""),
        moderator=moderator,
        fix_status="confirmed",
        fixed_in="",
        checked=False,
    )
    cases.append(public_case(moderator, pid="6"))
    seen += records

    assert [record["case_id"] for record in seen] == [cases[index].case_id for index in (0, 1, 3, 4, 0, 2, 5)]
    assert (seen[4]["withdrawn"], seen[5]["fix_status"]) == (True, "confirmed")


def test_a_mirror_learns_of_withdrawals_and_merges_and_nothing_of_their_text(client, moderator):
    public_case(moderator, pid="9")
    kept, merged, gone = (
        public_case(moderator, text, pid=str(pid))
        for pid, text in enumerate((LOG_CLEANUP, INVOICES, INVOICES), 1)
    )
    since = timezone.now().isoformat()
    decide(review.merge, merged.submission, moderator, into=kept.case_id)
    withdraw_post(pid="3", reason="deleted")

    answer = client.get(f"/api/v1/cases?modified_since={since}")

    first, second, third = answer.json()["results"]
    assert (first["case_id"], first["withdrawn"], first["merged_into"]) == (
        merged.case_id,
        True,
        kept.case_id,
    )
    assert (second["case_id"], second["aliases"]) == (kept.case_id, [merged.case_id])
    assert (third["case_id"], third["withdrawn"], third["withdrawn_reason"]) == (
        gone.case_id,
        True,
        "deleted",
    )
    assert "发票" not in answer.text
    assert ids(client, modified_since=since, q="发票") == ids(client, modified_since=since, q="无关")
    assert ids(client, modified_since=third["modified"]) == [gone.case_id]
    assert {merged.case_id, gone.case_id}.isdisjoint(ids(client))
    moved, tombstone = (client.get(f"/api/v1/cases/{case.case_id}") for case in (merged, gone))
    assert (moved.status_code, moved["Location"]) == (301, f"/api/v1/cases/{kept.case_id}")
    assert (tombstone.status_code, tombstone.json()) == (410, third)


@pytest.mark.parametrize(
    "query",
    [
        "limit=0",
        "limit=201",
        "limit=ten",
        "limit=1&limit=2",
        "cursor=abc",
        "cursor=游标",
        "cursor=MjAyNi0wMS0wMSA5OTk5OTk5OTk5OTk5OTk5OTk5OTk",
        "modified_since=yesterday",
        "modified_since=0001-01-01T00:00:00%2B08:00",
        "error_class=lop",
        "due=maybe",
        "modifed_since=2026-01-01",
        pytest.param("q=" + "x" * 2001, id="long"),
        pytest.param("q=" + "x+" * 40, id="wordy"),
    ],
)
def test_a_bad_parameter_is_named(client, query):
    answer = client.get(f"/api/v1/cases?{query}")

    assert (answer.status_code, answer["Content-Type"]) == (400, "application/problem+json")
    assert [error["field"] for error in answer.json()["errors"]] == [query.partition("=")[0]]
    assert answer.json()["detail"].isascii()


def test_it_only_reads(client):
    answer = client.post("/api/v1/cases")

    assert (answer.status_code, answer["Allow"]) == (405, "GET, HEAD")


def test_a_closing_slash_or_a_nul_still_gets_json(client):
    assert client.get("/api/v1/cases/").json() == {"results": [], "next": None}
    assert client.get("/api/v1/cases/RC-000001/").json()["code"] == "not_found"
    assert client.get("/api/v1/cases?q=%00").json()["status"] == 400
