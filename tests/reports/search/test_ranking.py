"""Search over 80 sample cases. The cases and the queries are model-written and model-labelled."""

import json
from pathlib import Path

import pytest

from cohao.backups.tables import give_ids_after
from reports.cases.listing import find_cases, listed_cases
from reports.models import SearchEntry
from reports.moderation.suggestions import rename_tools
from tests.factories import UserFactory
from tests.reports.search.steps import store


def read(name):
    return list(map(json.loads, Path(__file__).with_name(f"{name}.jsonl").read_text("utf-8").splitlines()))


@pytest.fixture
def samples(db):
    # Ids need not start at 1, and must not make every word look rare.
    give_ids_after(SearchEntry, 100_000)
    return [store(number, content) for number, content in enumerate(read("sample_cases"), 1)]


def titles(query):
    return [case.content["title"] for case in listed_cases(list(find_cases(query)))]


def is_answered(query):
    found = titles(query["q"])
    return bool(set(found[:3]) & set(query["titles"])) if query["titles"] else not found


def test_the_queries_that_it_was_tuned_on_are_answered(samples):
    assert [query["q"] for query in read("tuning_queries") if not is_answered(query)] == []


def test_the_page_marks_the_matching_words_and_escapes_the_rest(db, client):
    store(1, {"title": "<b>請求超時</b>", "impact": "開頭" * 200 + "It retried <i>ReadTimeout</i>"})

    page = client.get("/", {"q": "超时 retry"}).text

    assert "&lt;b&gt;請求<mark>超時</mark>&lt;/b&gt;" in page
    assert "It <mark>retried</mark> &lt;i&gt;Read<mark>Timeout</mark>&lt;/i&gt;" in page


def test_the_api_ranks_only_when_asked(samples, client):
    def get(**query):
        return client.get("/api/v1/cases", query)

    page, walked = get(q="死循环", sort="relevance", limit=2).json(), []
    while walked.extend(each["title"] for each in page["results"]) or page["next"]:
        page = client.get(page["next"]).json()

    assert walked == titles("死循环") and len(walked) > 4
    assert get(q="死循环").json()["results"] == []
    assert get(sort="relevance").status_code == get(q="a", sort="best").status_code == 400
    assert get(q="a", sort="relevance", modified_since="2026-01-01").status_code == 400


def test_the_desk_ranks_what_waits_too(samples, desk):
    waiting = store(81, {"title": "续费时重复扣款"}, "pending")

    def listed(path):
        return list(desk.get(path, {"q": "续费重复扣款"}).context["cl"].result_list)

    assert listed("/admin/")[:2] == [waiting, samples[1]]
    assert listed("/admin/reports/case/")[0] == samples[1].case


def test_filing_shows_a_similar_case_once_before_it_sends(samples, client):
    client.force_login(UserFactory())
    told = {
        "task_description": "让助手给供应商下单",
        "expected_result": "一张订单",
        "actual_result": "下单接口超时后它再次提交，供应商收到两张订单",
        "action": "submit",
        "ai_assisted": "no",
    }

    shown = client.post("/file/", told)

    assert "/cases/RC-000001/reproduce/" in shown.text and "RC-000002" not in shown.text
    assert client.post("/file/", told | {"seen": shown.context["preview"]["mark"]}).status_code == 303


def test_the_list_and_the_api_filter_by_any_spelling_of_a_tool(db, client):
    for number, name in enumerate(("Coze", "Dify"), 1):
        store(number, {"title": "请求超时", "product_name": name})
    rename_tools()

    assert [case.pk for case in client.get("/?tool=扣子&q=timeout").context["page"].cases] == [1]
    assert [each["case_id"] for each in client.get("/api/v1/cases?tool=dify").json()["results"]] == [
        "RC-000002"
    ]
    assert client.get("/api/v1/cases?tool=nonesuch").status_code == 400


def test_most_held_out_queries_are_answered(samples):
    assert sum(not is_answered(query) for query in read("held_out_queries")) <= 3
