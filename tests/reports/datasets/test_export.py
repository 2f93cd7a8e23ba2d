import json
import threading
from datetime import timedelta
from importlib.resources import files
from uuid import UUID

import jsonschema
import pytest
from django.core.management import call_command
from django.db import connection
from django.utils import timezone, translation

from ledger import chain
from ledger.hashing import Head, verify_export
from reports.cases.consent import Terms
from reports.datasets import folders, snapshot
from reports.datasets.export import export_release
from reports.datasets.filters import Filters
from reports.datasets.models import Release
from reports.findings import findings_of
from reports.models import Case, Submission
from reports.moderation import posts, review, seals
from reports.sources.ingest import withdraw_post
from tests.factories import (
    DRAFT,
    INVOICES,
    LICENCE,
    LOG_CLEANUP,
    WEEKLY_REPORT,
    AgentSenderFactory,
    SenderFactory,
)
from tests.reports.datasets.files import contents, files_holding, ids, is_whole, latest, rows
from tests.scenarios import accept, consenting, decide, exported, public_case, publish, reproduce, send

pytestmark = pytest.mark.django_db


def test_only_the_accepted_revisions_of_public_cases_are_exported(moderator, out):
    [public] = publish(WEEKLY_REPORT + "case_id: local-7", pid="1")
    accept(public, moderator)
    publish(WEEKLY_REPORT.replace("两次", "三次"), pid="1", edit=1)
    publish(LOG_CLEANUP, pid="2")
    decide(review.reject, publish(LOG_CLEANUP, pid="3")[0], moderator)
    accept(publish(INVOICES, pid="4")[0], moderator)
    withdraw_post(pid="4", reason="deleted")

    export_release(out)

    [row] = rows(latest(out))
    expected = {
        "case_id": public.case.case_id,
        "aliases": ["local-7"],
        "actual_result": "同一份周报发了两次",
        "schema_version": "0.2",
        "version": 2,
        "origin": "forum",
        "reporter_kind": "member",
        "source_url": "https://forum.example/post/1",
        "ai_assisted": None,
        "tool_call_count": None,
        "sample": False,
    }
    assert {name: row[name] for name in expected} == expected


@pytest.mark.one_engine
def test_every_sample_report_can_be_accepted_and_is_valid_against_the_served_schema(moderator, client, out):
    for number, entry in enumerate(files("reports").joinpath("samples").iterdir()):
        if entry.name[0].isdigit():
            publish(entry.read_text("utf-8"), pid=str(number))
    cases = Submission.objects.filter(kind="case", is_likely=False)
    for submission in cases:
        ids = [finding.pk for finding in findings_of(submission)]
        posts.close_findings(owner=submission, finding_ids=ids, moderator=moderator)
        needs = {
            "actual_status": "failed",
            "expected_result": "?!",
            "product_name": "x",
            "input_reference": "x",
        }
        decide(
            review.accept, submission, moderator, changes={**needs, **submission.newest_revision().content}
        )

    export_release(out)

    schema = client.get("/schema/v0.2.json").json()
    validator = jsonschema.Draft202012Validator(schema, format_checker=jsonschema.FormatChecker())
    found = rows(latest(out))
    assert len(found) == len(cases) == 37
    assert [error.message for row in found for error in validator.iter_errors(row)] == []


def test_a_row_says_who_set_each_label(moderator, out):
    public_case(
        moderator,
        WEEKLY_REPORT + "error_class: loop\nfailure_stage: memory",
        pid="1",
        changes={"failure_stage": "recovery"},
    )
    agent = AgentSenderFactory(name="owner", agent_id=UUID("1" * 32), agent_name="bot", agent_model="m")
    decide(review.accept, send(agent, **DRAFT), moderator)

    given = [{name: who for name, who in row["labelled_by"].items() if who} for row in rows(exported(out))]

    assert given == [
        {"error_class": "author", "failure_stage": "moderator", "actual_status": "moderator"},
        {"actual_status": "agent"},
    ]


def test_withdrawals_aliases_reproductions_and_the_ledger_come_along(moderator, out):
    kept = public_case(moderator, WEEKLY_REPORT + "case_id: local-7", pid="1")
    gone, merged = public_case(moderator, INVOICES, pid="2"), public_case(moderator, LOG_CLEANUP, pid="3")
    withdraw_post(pid="2", reason="deleted")
    Case.objects.filter(pk=merged.pk).update(visibility="merged", merged_into=kept)
    reproduce(kept, SenderFactory(name="li"), moderator, reproduced=False)

    release = exported(out)

    assert [list(row.values())[:3] for row in rows(release, "withdrawals")] == [
        [gone.case_id, "deleted", None],
        [merged.case_id, "merged", kept.case_id],
    ]
    assert rows(release, "aliases") == [
        {"alias": alias, "case_id": kept.case_id} for alias in ("local-7", merged.case_id)
    ]
    assert [(row["case_id"], row["reproduced"]) for row in rows(release, "reproductions")] == [
        (kept.case_id, False)
    ]
    head = Head.parse((release / "ledger-head.txt").read_text())
    assert verify_export((release / "ledger.jsonl").read_text().splitlines()) == head == chain.current_head()
    assert head.number > 0
    assert files_holding("发票", release) == []


def test_nothing_sealed_is_in_a_release(moderator, out):
    kept, sealed = public_case(moderator, pid="1"), public_case(moderator, INVOICES, pid="2")
    attempt = reproduce(kept, SenderFactory(name="li"), moderator, notes="绕过登录")
    for submission in (sealed.submission, attempt):
        seals.set_sealed(submission_id=submission.pk, moderator=moderator, sealed=True)

    release = exported(out)

    assert ids(release) == [kept.case_id]
    assert [files_holding(text, release) for text in ("发票", "绕过登录")] == [[], []]
    assert [list(row.values())[:3] for row in rows(release, "withdrawals")] == [
        [sealed.case_id, "moderator", None]
    ]


def test_a_case_that_was_never_public_leaves_not_even_its_id(moderator, out):
    [submission] = publish(INVOICES)
    seals.set_sealed(submission_id=submission.pk, moderator=moderator, sealed=True)
    accept(submission, moderator)

    assert files_holding(Case.objects.get().case_id, exported(out)) == []


def test_the_same_data_is_the_same_release_and_new_data_leaves_the_old_one(moderator, out):
    empty = exported(out)
    public_case(moderator, pid="1")

    first, second = export_release(out), export_release(out)

    assert (first.release, first.is_new, second.is_new) == (second.release, True, False)
    assert {path.name for path in out.iterdir()} == {"latest.json", empty.name, first.release.name}
    assert Release.objects.count() == 2


def test_another_day_language_and_install_give_the_same_bytes(
    moderator, licensed, tmp_path, settings, monkeypatch
):
    case = public_case(
        moderator,
        pid="1",
        changes={"as_written": {"occurred_on": "上周", "api_cost": "几块", "latency_ms": "很久"}},
    )
    with translation.override("en"):
        first = exported(tmp_path / "first")
    Release.objects.get().copies.all().delete()
    Release.objects.all().delete()
    settings.DATA_DIR = tmp_path / "elsewhere"
    next_year = timezone.now() + timedelta(days=400)
    monkeypatch.setattr(timezone, "now", lambda: next_year)

    with translation.override("zh-hans"):
        second = exported(tmp_path / "second")

    assert (second.name, contents(second)) == (first.name, contents(first))
    assert list(rows(second)[0]["as_written"]) == ["api_cost", "latency_ms", "occurred_on"]
    assert Release.objects.get().date == str(timezone.localdate(case.modified_at))


@pytest.mark.parametrize("in_archive_too", [False, True])
def test_a_damaged_release_is_mended_with_the_same_bytes(moderator, out, in_archive_too):
    public_case(moderator, pid="1")
    before = contents(release := exported(out))
    for folder in [release, folders.archive() / release.name][: 1 + in_archive_too]:
        (folder / "cases.jsonl").write_text("")
        (folder / "cases.parquet").unlink()

    assert contents(exported(out)) == before


def test_a_name_never_comes_to_stand_for_other_bytes(moderator, out, monkeypatch):
    public_case(moderator, pid="1")
    before = contents(first := exported(out))
    monkeypatch.setattr("reports.datasets.metadata.SUMMARY", "As a later version words it.")
    assert contents(exported(out)) == before
    (folders.archive() / first.name / "README.md").unlink()

    second = exported(out)

    assert (second != first, is_whole(second), contents(first)) == (True, True, before)


def test_a_case_is_one_line_whatever_it_holds(moderator, out):
    public_case(moderator, pid="1", changes={"notes": "one\u2028two\nthree"})

    assert [row["notes"] for row in rows(exported(out))] == ["one\u2028two\nthree"]


def test_a_licensed_release_holds_only_what_was_consented_to_and_counts_the_rest(moderator, out, settings):
    senders = {licence: consenting(f"user{n}", licence) for n, licence in enumerate((LICENCE, "CC0-1.0", ""))}
    posted, filed = public_case(moderator, pid="1"), {}
    for licence, sender in senders.items():
        decide(review.accept, draft := send(sender, **DRAFT), moderator)
        filed[licence] = draft.case
    for licence, sender in senders.items():
        reproduce(filed[LICENCE], sender, moderator, notes=f"同意了{licence}吗")

    unlicensed = exported(out)
    settings.DATASET_LICENCE = LICENCE
    by_consent = exported(out)
    settings.FORUM_TERMS_COVER_LICENCE = True
    by_terms = exported(out)

    assert len(ids(unlicensed)) == 4
    assert "No licence is granted" in (unlicensed / "README.md").read_text("utf-8")
    assert ids(by_consent) == [filed[LICENCE].case_id]
    assert [row["notes"] for row in rows(by_consent, "reproductions")] == [f"同意了{LICENCE}吗"]
    assert files_holding("同意了CC0", by_consent) == []
    assert "consent: 3 cases, and 2 reproductions" in (by_consent / "README.md").read_text("utf-8")
    assert ids(by_terms) == [posted.case_id, filed[LICENCE].case_id]


def test_without_pyarrow_the_rest_is_written_under_another_name(moderator, out, monkeypatch, capsys):
    public_case(moderator, pid="1")
    full = exported(out)
    monkeypatch.setattr("reports.datasets.parquet.find_spec", lambda name: None)

    call_command("export", out)

    assert "Left out the Parquet files" in capsys.readouterr().out
    assert latest(out) != full
    assert set(contents(latest(out))) == {name for name in contents(full) if not name.endswith(".parquet")}
    assert ".parquet" not in (latest(out) / "README.md").read_text("utf-8")


def test_reading_takes_no_query_for_each_case(moderator, tmp_path, django_assert_num_queries):
    for pid in "123":
        reproduce(public_case(moderator, pid=str(pid)), SenderFactory(name=f"user{pid}"), moderator)

    with django_assert_num_queries(9):
        snapshot.write_snapshot(tmp_path, Filters(), Terms.current())


@pytest.mark.django_db(transaction=True)
def test_someone_can_write_during_an_export_and_it_does_not_show(moderator, out, monkeypatch):
    cases = [public_case(moderator, pid="1"), public_case(moderator, INVOICES, pid="2")]
    head, record_of = chain.current_head(), snapshot.released_row

    def withdraw():
        withdraw_post(pid="2", reason="deleted")
        connection.close()

    def meanwhile(*arguments):
        (writer := threading.Thread(target=withdraw)).start()
        writer.join()
        return record_of(*arguments)

    monkeypatch.setattr(snapshot, "CASES_A_QUERY", 1)
    monkeypatch.setattr(snapshot, "released_row", meanwhile)

    release = exported(out)

    assert Case.objects.get(pk=cases[1].pk).visibility == "withdrawn"
    assert (ids(release), rows(release, "withdrawals")) == ([case.case_id for case in cases], [])
    assert json.loads((release / "ledger.jsonl").read_text().splitlines()[-1])["hash"] == head.hash
