"""The catalogue as moderators extend it."""

import pytest

from reports import catalogue
from reports.cases.records import published_record
from reports.catalogue import current_catalogue
from reports.models import Case, Tool
from reports.moderation import review
from reports.moderation.suggestions import rename_tools
from reports.suggesting.catalogue import Catalogue, shipped_catalogue
from reports.suggesting.catalogue import Tool as Entry
from tests.factories import WEEKLY_REPORT, SenderFactory
from tests.fake_secrets import github_token
from tests.scenarios import decide, everything_stored, public_case, send

TOOLS = "/admin/reports/tool/"


def save(desk, page="add", **fields):
    return desk.post(f"{TOOLS}{page}/", {"kind": "product", "spellings": "", **fields})


def names(case):
    record = published_record(Case.objects.get(pk=case.pk))
    return record["product_name"], record["model_name"], record["as_written"]


@pytest.mark.parametrize(
    ("model", "shown"), [("通义千问", ("Qwen", {"model_name": "通义千问"})), ("qwen-max", ("qwen-max", {}))]
)
def test_a_tool_has_one_name_in_the_dataset_and_the_author_keeps_their_words(moderator, model, shown):
    case = public_case(moderator, f"{WEEKLY_REPORT}product_name: 扣子\nmodel_name: {model}\n")

    assert names(case) == ("Coze", shown[0], {"product_name": "扣子", **shown[1]})
    assert case.revision.content["product_name"] == "扣子"


def test_an_upgrade_renames_the_tools_of_earlier_cases(moderator):
    case = public_case(moderator, f"{WEEKLY_REPORT}product_name: 扣子\n")
    Case.objects.update(content=case.revision.content)

    rename_tools()

    assert names(case) == ("Coze", None, {"product_name": "扣子"})


def test_an_entry_reaches_public_cases_and_keeps_its_slug(desk, moderator):
    case = public_case(moderator, f"{WEEKLY_REPORT}product_name: 星桥\n")

    assert save(desk, name="Star Bridge", spellings="星桥，星橋助手\r\n").status_code == 302
    assert names(case) == ("Star Bridge", None, {"product_name": "星桥"})

    save(desk, "star-bridge/change", name="Xingqiao", spellings="星桥")
    assert (names(case)[0], current_catalogue().lookup("星桥").slug) == ("Xingqiao", "star-bridge")

    save(desk, "star-bridge/change", name="Xingqiao", spellings="星桥", is_retired="on")
    assert names(case) == ("星桥", None, None)


def test_a_spelling_counts_in_a_reproduction_and_stops_counting_when_it_is_removed(desk, moderator):
    case = public_case(moderator, f"{WEEKLY_REPORT}product_name: Dify\n")
    attempt = send(
        SenderFactory(name="other"),
        "reproduction",
        case_id=case.case_id,
        reproduced=True,
        versions="Moon-Gate 2.1",
    )
    decide(review.accept, attempt, moderator)
    versions = case.sightings.filter(result="reproduced").values_list("tool", "version")

    save(desk, name="月门", spellings="moon gate")
    assert list(versions.all()) == [("moon-gate", "2.1")]

    save(desk, "moon-gate/change", name="月门")
    assert not versions.exists()


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"name": "Kouzi", "spellings": "扣子"}, "“扣子” already stands for Coze"),
        ({"name": "ＣＯＺＥ"}, "already stands for Coze"),
        ({"name": "+++"}, "needs a Latin letter"),
        ({"name": "Kouzi", "spellings": github_token()}, "seems to hold a secret"),
    ],
    ids=["spelling", "name", "no letter", "secret"],
)
def test_an_entry_that_cannot_work_is_refused_with_its_cause(desk, fields, message):
    assert message in save(desk, **fields).text
    assert not Tool.objects.filter(is_edited=True).exists()
    assert github_token() not in everything_stored()


def test_a_later_release_adds_its_tools_and_undoes_no_edit(desk, monkeypatch):
    assert "扣子" in desk.get(TOOLS, {"q": "coze"}).text
    save(desk, "coze/change", name="扣子", spellings="Coze")
    save(desk, name="星桥", spellings="StarBridge")
    later = [
        Entry("Moonbridge", "product", ("月桥",), "moonbridge"),
        Entry("Star Bridge", "product", (), "star"),
    ]
    monkeypatch.setattr(
        catalogue, "shipped_catalogue", lambda: Catalogue([*shipped_catalogue().tools, *later])
    )
    catalogue._shipped_with.cache_clear()

    listed = desk.get(TOOLS, {"q": "bridge"}).context["cl"].result_list

    assert [each.name for each in listed] == ["Moonbridge", "星桥"]
    assert [*map(current_catalogue().canonical_name, ["coze", "月桥", "star bridge"])] == [
        "扣子",
        "Moonbridge",
        "星桥",
    ]
