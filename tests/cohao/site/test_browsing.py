"""Someone looks for their tool or their kind of failure, and for what worked."""

import json
import re
from xml.etree import ElementTree

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from cohao.site.sitemaps import CaseSitemap
from reports.cases.sightings import compatibility, tools_in, tools_of
from reports.models import Case, Sighting, Tool
from reports.moderation import review
from reports.moderation.fixes import track_fix
from reports.moderation.suggestions import follow_catalogue, rename_tools
from reports.suggesting.catalogue import shipped_catalogue
from tests.factories import DRAFT, LICENCE, SenderFactory
from tests.scenarios import accepted, consenting, correct, decide, exported, file, reproduce, seal, take_back

pytestmark = pytest.mark.django_db
ATOM = "{http://www.w3.org/2005/Atom}"


def case_on(moderator, product="Dify", version="1.9.1", sender=None, **more):
    content = DRAFT | {"product_name": product, "client_or_sdk_version": version} | more
    content["notes"] = f"第 {Case.objects.count()} 个"
    return accepted(moderator, sender or SenderFactory(), **content).case


def fix(case, moderator, version):
    track_fix(
        tracked=case,
        seen=("open", ""),
        moderator=moderator,
        fix_status="fixed",
        fixed_in=version,
        checked=True,
    )


def table(slug):
    return [
        (row["version"], *(row[name] for name in Sighting.Result.values), bool(row["last_verified_at"]))
        for row in compatibility(slug)
    ]


def ids(page):
    return sorted(set(re.findall(r"RC-\d{6}", page.text)))


@pytest.mark.parametrize(
    ("content", "named"),
    [
        ({"product_name": "扣子", "client_or_sdk_version": "v2.1"}, [("coze", "2.1")]),
        ({"product_name": "Dify 1.9.1", "model_name": "Qwen-Max"}, [("dify", "1.9.1"), ("qwen", "qwen-max")]),
        ({"stack_description": "dify 1.9.1，qwen-max"}, [("dify", "1.9.1"), ("qwen", "qwen-max")]),
        ({"product_name": "Cursor", "stack_description": "Cline 3.2"}, [("cursor", "")]),
        ({"product_name": "Dify", "client_or_sdk_version": "openai-python 1.40"}, [("dify", "")]),
        ({"product_name": "Continue"}, [("continue", "")]),
        ({"model_name": "通义千问", "model_version_or_date": "2026-05"}, [("qwen", "2026-05")]),
        ({"product_name": "自研的助手", "client_or_sdk_version": "2.0"}, []),
    ],
)
def test_the_tools_of_a_case(content, named):
    assert [(each.tool.slug, each.version) for each in tools_of(content, shipped_catalogue())] == named


@pytest.mark.parametrize(
    ("versions", "named"),
    [
        ("2.0.1 (Claude Code)", [("claude-code", "2.0.1")]),
        ("1.9.2, 通义千问 max", [("dify", "1.9.2"), ("qwen", "qwen-max")]),
        ("Sonnet 4.5, claude-sonnet-4-5", [("claude", "claude-sonnet-4.5")]),
        ("GPT4o, gpt-4o, 千问3, Qwen 3", [("gpt", "gpt-4o"), ("qwen", "qwen3")]),
        ("o3-mini", [("openai-o-series", "o3-mini")]),
    ],
)
def test_the_tools_of_a_reproduction(versions, named):
    own = tools_of({"product_name": "Dify"}, shipped_catalogue())
    assert [(each.tool.slug, each.version) for each in tools_in(versions, own, shipped_catalogue())] == named


def test_the_table_counts_cases_by_version_and_follows_what_is_taken_back(member, client, moderator):
    first, second = case_on(moderator, model_name="qwen-max"), case_on(moderator, version="1.10.0")
    bo = SenderFactory(name="bo")
    again = reproduce(first, bo, moderator, versions="1.10.0")
    reproduce(first, bo, moderator, versions="dify v1.11 + qwen-plus", reproduced=False)
    reproduce(first, bo, moderator, versions="别的助手 3.0")
    fix(second, moderator, "1.11")

    assert table("dify") == [
        ("1.11", 0, 0, 1, 1, True),
        ("1.10.0", 1, 1, 0, 0, True),
        ("1.9.1", 1, 0, 0, 0, False),
    ]
    assert table("qwen") == [("qwen-max", 1, 0, 0, 0, False), ("qwen-plus", 0, 0, 1, 0, True)]
    assert ids(client.get("/tools/dify/")) == [first.case_id, second.case_id]
    assert ids(client.get("/tools/dify/?version=1.11&result=fixed")) == [second.case_id]

    take_back(again)
    seal(second.submission, moderator)
    assert table("dify") == [("1.11", 0, 0, 1, 0, True), ("1.9.1", 1, 0, 0, 0, False)]
    correct(first, moderator, "product_name", "扣子")
    assert table("coze") == [("1.9.1", 1, 0, 0, 0, False)]
    take_back(first.submission)
    assert not Sighting.objects.exists()


def test_tools_are_listed_alphabetically_and_found_by_any_spelling(member, client, moderator):
    for product in ("n8n", "Dify", "Dify", "扣子", "信鸽"):
        case_on(moderator, product)

    def listed():
        return re.findall(r'href="/tools/([^/"]+)/"', client.get("/tools/").text)

    assert listed() == ["coze", "dify", "n8n"]
    follow_catalogue(Tool.objects.create(slug="homing", name="信鸽", kind="product", is_edited=True))
    assert listed() == ["coze", "dify", "homing", "n8n"]
    assert (client.get("/tools/扣子/").url, client.get("/tools/?name=qwen-max").url) == (
        "/tools/coze/",
        "/tools/qwen/",
    )
    assert [client.get(f"/tools/{path}").status_code for path in ("x9/", "x9/feed.xml", "cline/")] == [
        404,
        404,
        200,
    ]


def test_an_upgrade_fills_the_table_and_modifies_no_case(moderator):
    case = case_on(moderator)
    modified = case.modified_at
    Sighting.objects.all().delete()

    rename_tools()

    case.refresh_from_db()
    assert (table("dify"), case.modified_at) == ([("1.9.1", 1, 0, 0, 0, False)], modified)


def test_small_tasks_are_first_reproductions_and_retests(member, client, moderator):
    old, retested, fixed = (case_on(moderator) for _case in range(3))
    new = case_on(moderator, version="1.10")
    reproduce(retested, SenderFactory(name="bo"), moderator, versions="Dify 1.10.0")
    fix(fixed, moderator, "")

    retests = client.get("/tasks/retest/")

    assert ids(client.get("/tasks/")) == [old.case_id, new.case_id]
    assert ids(retests) == [old.case_id]
    assert "Seen on Dify 1.9.1, and not yet tried on 1.10" in retests.text


def test_a_release_counts_only_what_was_consented_to(moderator, settings, tmp_path):
    settings.DATASET_LICENCE = LICENCE
    case = case_on(moderator, sender=consenting("ann"))
    case_on(moderator, version="0.7", sender=SenderFactory(name="shy"))
    reproduce(case, consenting("bo"), moderator, versions="1.9.2")
    reproduce(case, SenderFactory(name="shy"), moderator, versions="1.9.3")

    lines = (exported(tmp_path / "out") / "compatibility.jsonl").read_text().splitlines()

    assert [
        (row["name"], row["version"], row["seen"], row["reproduced"], bool(row["last_verified_at"]))
        for row in map(json.loads, lines)
    ] == [("Dify", "1.9.1", 1, 0, False), ("Dify", "1.9.2", 0, 1, True)]


def test_a_case_invites_a_workaround_and_shows_it_once_accepted(member, client, moderator):
    case = case_on(moderator, error_class="loop", attempted_fixes="换了提示词")
    pages = (case.get_absolute_url(), "/classes/loop/", "/tools/dify/")
    assert "No fix or workaround is known yet" in client.get(pages[0]).text

    sent = file(client, f"{pages[0]}workaround/", workaround="关掉<b>自动重试")
    assert not any("自动重试" in client.get(page).text for page in pages)
    decide(review.accept, sent, moderator)

    assert all(client.get(page).text.count("关掉&lt;b&gt;自动重试") == 1 for page in pages)
    order = "What happened.*What worked.*自动重试.*not known to have helped.*换了提示词.*<h2>Cause"
    assert re.search(order, page := client.get(pages[0]).text, re.DOTALL)
    assert "No fix or workaround" not in page
    take_back(sent)
    assert not any("自动重试" in client.get(page).text for page in pages)


def test_filing_asks_what_worked_outside_the_folds(member, client):
    page = client.get("/file/").text

    assert page.count('name="recovery_action"') == 1
    assert page.index('name="recovery_action"') < page.index('class="fold answers"')
    assert (
        file(client, recovery_action="加了幂等键").newest_revision().content["recovery_action"]
        == "加了幂等键"
    )


def test_feeds_and_previews_keep_text_as_text(member, client, moderator):
    case = case_on(moderator, title='A <b> & "c"', actual_result="<i>两次", recovery_action="重启")
    other = case_on(moderator, "Cline")

    def entries(address):
        return ElementTree.fromstring(client.get(address).content).findall(f"{ATOM}entry")

    [entry] = entries("/tools/dify/feed.xml")
    assert [each.findtext(f"{ATOM}id")[-10:-1] for each in entries("/feed.xml")] == [
        other.case_id,
        case.case_id,
    ]
    assert entry.findtext(f"{ATOM}title") == 'A <b> & "c"'
    assert re.search("&lt;i&gt;两次.*重启", entry.findtext(f"{ATOM}summary"), re.DOTALL)
    page = client.get(case.get_absolute_url()).text
    assert '<meta property="og:title" content="A &lt;b&gt; &amp; &quot;c&quot;">' in page
    assert '<meta property="og:description" content="&lt;i&gt;两次">' in page


def test_the_sitemap_becomes_an_index_when_it_is_full(client, moderator, monkeypatch):
    cases = [case_on(moderator).case_id for _case in range(3)]
    whole = client.get("/sitemap.xml")
    assert (ids(whole), "/tools/dify/</loc>" in whole.text) == (cases, True)

    monkeypatch.setattr(CaseSitemap, "limit", 2)
    parts = re.findall("<loc>(.*?)</loc>", client.get("/sitemap.xml").text)

    assert [ids(client.get(part)) for part in parts] == [[], cases[:2], cases[2:]]


def test_more_cases_take_no_more_queries(client, moderator):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            for path in (
                "tools/",
                "tools/dify/",
                "classes/loop/",
                "tasks/",
                "tasks/retest/",
                "feed.xml",
                "sitemap.xml",
            ):
                assert client.get(f"/{path}").status_code == 200
        return len(captured)

    counts = []
    for minor in range(2):
        for patch in range(2):
            case = case_on(moderator, version=f"1.{minor}.{patch}", error_class="loop")
            accepted(moderator, SenderFactory(), "workaround", case_id=case.case_id, workaround="重启")
        counts.append(queries())

    assert counts[0] == counts[1]


@pytest.mark.parametrize(
    ("typed", "versions"),
    [
        ({"versions": "1.9.2", "model": "qwen-plus"}, "Dify 1.9.2, qwen-plus"),
        ({"product": "扣子", "versions": "2.1"}, "扣子 2.1"),
        ({"versions": "coze 2.1"}, "coze 2.1"),
        ({"product": "信鸽", "versions": "信鸽 3"}, "信鸽 3"),
        ({"product": "", "versions": "1.9.2"}, "1.9.2"),
    ],
)
def test_a_reproduction_is_asked_for_its_product_version_and_model(
    member, client, moderator, typed, versions
):
    address = f"{case_on(moderator, model_name='qwen-max').get_absolute_url()}reproduce/"

    page = client.get(address).text
    sent = file(client, address, reproduced="true", **typed)

    assert '<datalist id="model_names"><option value="qwen-max">' in page
    assert re.search('<option value="Coze">[^<]*扣子', page)
    assert sent.newest_revision().content["versions"] == versions
