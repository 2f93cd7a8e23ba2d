"""`cohao import` beside the real `cohao export`."""

import io
import json

import pytest
from django.core.management import CommandError, call_command
from django.db import transaction

from reports.cases.records import published_record
from reports.datasets.erasure import replace_erased_releases
from reports.datasets.export import export_release
from reports.datasets.filters import Filters
from reports.erasure.erase import erase
from reports.importing.queueing import BATCH_ROWS, import_file
from reports.models import Case, Submission
from reports.schema import fields_of
from tests.factories import DRAFT, SenderFactory
from tests.reports.importing.files import lines, outcomes, queued, run
from tests.scenarios import accept, send

pytestmark = pytest.mark.django_db

EVERY_FIELD = {name: spec.example for name, spec in fields_of("case").items()}
AWKWARD = DRAFT | {
    "case_id": "local-7",
    "title": "=1+1",
    "occurred_on": "2026-07-18",
    "recorded_at": "2026-07-18T00:30:00+09:00",
    "impact": "N/A",
    "hypotheses": "无",
    "region": "null",
    "error_code": "'-007",
    "notes": '  缩进\r\n"引号", 分号;\u2028\x1b[31m \n',
    "forbidden_actions": [],
    "sensitivity": [],
    "human_minutes": 0.123456789,
    "api_cost": {"amount": "1.230", "currency": None},
    "as_written": {"occurred_on": "上周", "max_retries": "N/A"},
}


@pytest.fixture(autouse=True)
def _own_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path / "data"


def command(*arguments):
    out = io.StringIO()
    try:
        call_command("import", "--json", *map(str, arguments), stdout=out)
    except CommandError as error:
        return error.returncode, json.loads(out.getvalue())
    return 0, json.loads(out.getvalue())


@pytest.mark.parametrize("name", ["cases.jsonl", "cases.csv", "cases.parquet", ".."])
def test_an_export_imports_with_every_field_equal_and_its_ids_as_aliases(name, moderator, tmp_path):
    if name == "cases.parquet":
        pytest.importorskip("pyarrow")
    with transaction.atomic():
        for content in (AWKWARD, EVERY_FIELD):
            accept(send(SenderFactory(name="member", ai_assisted=True), **content), moderator)
        large = Case.objects.latest("number")
        large.content["hypotheses"] = "很长的猜想。" * 18_000
        large.save()
        folder = tmp_path / "out" / export_release(tmp_path / "out", Filters()).release.name
        assert [each["result"] for each in command(folder / name)[1]] == ["already_there"] * 2
        transaction.set_rollback(True)
    rows = [json.loads(line) for line in (folder / "cases.jsonl").read_bytes().splitlines()]

    code, results = command(folder / name)

    assert (code, [each["result"] for each in results]) == (0, ["queued"] * 2)
    assert [problem["message"] for each in results for problem in each["problems"]] == [
        "These aliases become public when the case is accepted: local-7"
    ]
    assert queued(without=()) == [
        {n: row[n] for n in fields_of("case") if row[n] is not None} for row in rows
    ]
    accept(Submission.objects.get(pk=results[0]["id"]), moderator)
    again = published_record(Case.objects.get())
    assert (again["aliases"], again["ai_assisted"]) == ([rows[0]["case_id"], "local-7"], True)


@pytest.mark.parametrize("kept_bytes", [0, -1])
def test_a_release_that_does_not_match_its_checksums_is_not_imported(kept_bytes, moderator, tmp_path):
    accept(send(SenderFactory(name="member"), **DRAFT), moderator)
    cases = tmp_path / "out" / export_release(tmp_path / "out").release.name / "cases.jsonl"
    cases.write_bytes(cases.read_bytes()[:kept_bytes])

    code, [result] = command(tmp_path / "out")

    assert (code, result["result"], Submission.objects.count()) == (2, "unreadable", 1)
    assert "does not match SHA256SUMS" in result["message"]


def test_an_erased_release_says_where_its_replacement_is_named(moderator, tmp_path):
    accept(send(SenderFactory(name="member"), **DRAFT, impact="蓝鲸物流"), moderator)
    folder = tmp_path / "out" / export_release(tmp_path / "out").release.name
    erase(text="蓝鲸物流", moderator=moderator)
    replace_erased_releases()

    code, [result] = command(folder)

    assert (code, "NOTICE.md names the replacement" in result["message"]) == (2, True)


def test_the_moderator_reads_the_aliases_that_a_file_would_publish(desk):
    [result] = run("a.jsonl", lines([DRAFT | {"aliases": ["RC-000009", "张三的工单"]}]))

    page = desk.get(f"/admin/reports/submission/{result.submission_id}/change/")

    assert "accepted: 张三的工单" in page.text


def test_the_exit_code_tells_a_refusal_from_an_unreadable_file(tmp_path):
    good, bad = tmp_path / "good.jsonl", tmp_path / "bad.jsonl"
    good.write_text(lines(), "utf-8")
    bad.write_text(lines([{"title": "x"}]), "utf-8")

    code, results = command("--dry-run", good, bad, good)

    assert code == 1
    assert [each["result"] for each in results] == ["queued"] * 2 + ["refused"] + ["already_there"] * 2
    assert (command(tmp_path, good)[0], command(good)[0], len(queued())) == (2, 0, 2)


def test_an_import_that_stopped_halfway_is_finished_by_the_next():
    text = lines({"task_description": f"t{n}", "actual_result": "b"} for n in range(BATCH_ROWS + 2))
    next(import_file(io.BytesIO(text.encode()), "a.jsonl"))

    results = outcomes(run("a.jsonl", text))

    assert [outcome for _, outcome in results] == ["already_there"] * BATCH_ROWS + ["queued"] * 2
    assert len(queued()) == BATCH_ROWS + 2


def test_a_declared_licence_puts_an_accepted_import_into_releases_with_its_credit(
    moderator, settings, tmp_path, client
):
    settings.DATASET_LICENCE = "CC-BY-4.0"
    (file := tmp_path / "a.jsonl").write_text(lines([DRAFT]), "utf-8")

    def released(*arguments):
        assert command(file, *arguments)[0] == 0
        if not Case.objects.exists():
            accept(Submission.objects.get(), moderator)
        folder = tmp_path / "out" / export_release(tmp_path / "out").release.name
        return [json.loads(line)["credit"] for line in (folder / "cases.jsonl").read_bytes().splitlines()]

    assert released() == released("--licence", "MIT", "--credit", "样例小组") == []
    assert released("--licence", "CC-BY-4.0", "--credit", "样例小组") == released() == ["样例小组"]
    assert "样例小组" in client.get(f"/cases/{Case.objects.get().case_id}/", follow=True).text
    with pytest.raises(CommandError, match="both the licence and whom to credit"):
        call_command("import", file, "--licence", "MIT")
