"""From a suggestion to a published value."""

import csv
import html
import io
import json
import re

import jsonschema
import pyarrow.parquet as pq
import pytest
from django.core.management import call_command
from django.db.models import Model

from cohao.install.samples import load_samples
from ledger.contributors import contributor_of
from reports.cases.queries import public_cases
from reports.cases.records import published_record
from reports.datasets.export import export_release
from reports.models import Case, Decision, Submission
from reports.moderation import review
from reports.moderation.queue import waiting_submissions
from reports.schema import published_json_schema
from reports.submissions.suggestions import offer_suggestions, suggestions_of
from reports.suggesting import Suggestion
from tests.factories import DRAFT, WEEKLY_REPORT, SenderFactory
from tests.reports.datasets.files import latest, rows
from tests.scenarios import accept, decide, public_case, publish, send

pytestmark = pytest.mark.django_db

DIFY = WEEKLY_REPORT.replace("星桥 Agent 2.3.1，qx-32b", "Dify 1.9.1，qwen-max")
LIST = "/admin/reports/case/suggestions/"


def record():
    return published_record(Case.objects.get())


def model_suggests(field, value, version=1):
    offer_suggestions(pid="101", seen_version=version, suggestions=[Suggestion(0, field, value, "周报")])


def as_shown(page):
    """The form as a browser would send it."""
    inputs = re.findall(r'<input type="(\w+)" name="([^"]+)" value="([^"]*)"( checked)?>', page.text)
    return {
        name: html.unescape(value) for kind, name, value, checked in inputs if kind == "hidden" or checked
    }


def test_the_shell_confirms_first_suggestions_and_set_wins(moderator, client):
    [report] = publish(DIFY)
    model_suggests("region", "华东")
    typed = ("--set", "model_name=mine", "--set", "client_or_sdk_version=", "--set", "actual_status=failed")
    shown = io.StringIO()
    call_command("review", str(report.pk), stdout=shown)
    assert '  product_name: "Dify" (rule, from \'Dify' in shown.getvalue()

    call_command(
        "review", str(report.pk), "accept", "--version=1", f"--by={moderator}", "--with-suggestions", *typed
    )

    names = ("product_name", "region", "model_name", "client_or_sdk_version", "actual_status")
    assert [record()[name] for name in names] == ["Dify", "华东", "mine", None, "failed"]
    assert [record()["suggested_by"].get(name) for name in names] == ["rule", "model", None, None, None]
    page = client.get(Case.objects.get().get_absolute_url(), headers={"Accept-Language": "en"})
    assert "First suggested by an AI model, and confirmed by a person: Region" in page.text


def test_a_suggestion_that_nobody_confirmed_is_in_no_value(moderator):
    [report] = publish(DIFY)
    model_suggests("region", "华东")

    accept(report, moderator)

    assert [record()[name] for name in ("product_name", "region", "suggested_by")] == [None, None, None]


def test_a_value_is_marked_as_suggested_for_as_long_as_it_stands(moderator):
    [report] = publish(DIFY)
    values = {"product_name": "Dify", "model_name": "qwen-max", "actual_status": "failed"}
    decide(
        review.accept,
        report,
        moderator,
        changes=values,
        suggested={"product_name": "rule", "model_name": "rule"},
    )

    publish(DIFY + "运行环境：NAS", edit=1)
    accept(report, moderator, model_name="qwen-plus")

    assert record()["suggested_by"] == {"product_name": "rule"}


def test_every_format_of_a_release_says_what_was_suggested_and_imports_back(moderator, tmp_path, capsys):
    [report] = publish(DIFY)
    values = {"product_name": "扣子", "actual_status": "failed"}
    marks = {"actual_status": "model", "product_name": "rule"}
    decide(review.accept, report, moderator, changes=values, suggested=marks)

    export_release(tmp_path)

    release = latest(tmp_path)
    [in_csv] = csv.DictReader(io.StringIO((release / "cases.csv").read_text("utf-8-sig")))
    [in_parquet] = pq.read_table(release / "cases.parquet")["suggested_by"].to_pylist()
    assert rows(release)[0]["suggested_by"] == json.loads(in_csv["suggested_by"]) == marks
    assert {name: by for name, by in in_parquet.items() if by} == marks
    jsonschema.validate(rows(release)[0], published_json_schema())
    call_command("import", *(str(release / f"cases.{ending}") for ending in ("jsonl", "csv", "parquet")))
    assert "0 queued, 3 already there." in capsys.readouterr().out

    # As on another site, which does not have the case.
    other = tmp_path / "other.csv"
    other.write_text(
        (release / "cases.csv").read_text("utf-8").replace("周报", "月报").replace("RC-0", "RC-9"), "utf-8"
    )
    call_command("import", str(other))
    assert [each.newest_revision().suggested for each in waiting_submissions()] == [marks]


def test_a_draft_with_no_source_text_gets_suggestions_from_its_own_fields():
    draft = send(
        SenderFactory(name="member"), **{**DRAFT, "product_name": None, "stack_description": "扣子 2.0"}
    )

    [offer, *_] = suggestions_of(draft.newest_revision())["product_name"]

    assert (offer.value, offer.by) == ("Coze", "rule")


def test_a_public_case_is_completed_once_from_the_list(desk, moderator):
    case = public_case(moderator, DIFY)
    form = as_shown(desk.get(LIST))
    del form[f"{case.case_id}.model_name"]

    first, again = (desk.post(LIST, form, follow=True) for _ in range(2))

    assert (f"Completed: {case.case_id}" in first.text, "Completed" in again.text) == (True, False)
    assert (record()["product_name"], record()["model_name"]) == ("Dify", None)
    assert record()["suggested_by"]["product_name"] == "rule"
    assert (Decision.objects.count(), list(waiting_submissions())) == (2, [])
    assert desk.get(LIST).context["cards"] == []


def test_a_case_that_was_left_returns_only_with_a_new_suggestion(desk, moderator):
    case = public_case(moderator, DIFY)
    before = record()

    desk.post(LIST, {**as_shown(desk.get(LIST)), f"{case.case_id}-leave": "on"})
    assert (record(), desk.get(LIST).context["cards"]) == (before, [])

    model_suggests("region", "华东")
    assert "华东" in desk.get(LIST).text


def test_a_new_entry_in_the_catalogue_brings_its_cases_back(desk, moderator):
    case = public_case(moderator)
    desk.post(LIST, {**as_shown(desk.get(LIST)), f"{case.case_id}-leave": "on"})

    desk.post(
        "/admin/reports/tool/add/", {"name": "Starbridge", "kind": "product", "spellings": "星桥 Agent"}
    )

    assert as_shown(desk.get(LIST))[f"{case.case_id}.product_name"] == '"Starbridge"'


@pytest.mark.parametrize("meanwhile", ["edited", "sealed", "not offered", "own"])
def test_the_list_publishes_only_what_a_second_person_saw(desk, moderator, meanwhile):
    case = public_case(moderator, DIFY)
    form = as_shown(desk.get(LIST))
    match meanwhile:
        case "edited":
            publish(DIFY + "运行环境：NAS", edit=1)
        case "sealed":
            Submission.objects.update(sealed=True)
        case "not offered":
            form[f"{case.case_id}.product_name"] = '"Other"'
        case "own":
            Submission.objects.update(contributor=contributor_of(moderator))

    page = desk.post(LIST, form, follow=True)

    assert [each.level_tag for each in page.context["messages"]] == ["error"]
    assert "product_name" not in Case.objects.get().content


def test_the_demo_has_named_cases_and_stories_that_wait():
    load_samples()

    assert all({"title", "product_name", "model_name"} <= case.content.keys() for case in public_cases())
    assert {"sample-51", "sample-52", "sample-53"} <= {
        each.pid for each in waiting_submissions() if each.is_likely
    }


def test_the_list_loads_no_column_case_by_case(desk, moderator, monkeypatch):
    public_case(moderator, DIFY)
    loaded, load = [], Model.refresh_from_db
    monkeypatch.setattr(Model, "refresh_from_db", lambda row, **how: (loaded.append(how), load(row, **how)))

    assert desk.get(LIST).context["cards"]
    assert loaded == []
