"""Every page of the members' site fits a phone and names its controls.

With COHAO_TEST_SCREENSHOTS set to a folder, it also saves each page at both widths.
"""

import os

import pytest

from cohao.accounts.links import issue_link
from reports.models import SiteTest
from reports.moderation import fixes, review
from reports.sources.ingest import withdraw_post
from tests.factories import ANSWERS, INVOICES, LOG_CLEANUP, UserFactory
from tests.fake_secrets import github_token, mobile_number, password
from tests.scenarios import accept, age, decide, file, public_case

pytestmark = [pytest.mark.one_engine, pytest.mark.django_db(transaction=True)]

SCREENSHOTS = os.environ.get("COHAO_TEST_SCREENSHOTS")
LOG = (
    f"见 https://logs.example/{'a1' * 40}\n```\n09:00:01 post_message {'-' * 90}\n09:00:31 post_message\n```"
)
FAULTS = """() => [
    ...(document.documentElement.scrollWidth > innerWidth ? ["wider than the screen"] : []),
    ...(document.querySelectorAll("h1").length == 1 ? [] : ["not one h1"]),
    ...[...document.querySelectorAll("input:not([type=hidden], [type=submit]), select, textarea")]
        .filter(control => !control.labels.length).map(control => `no label: ${control.name}`),
    ...[...document.querySelectorAll("[aria-describedby]")]
        .flatMap(control => control.getAttribute("aria-describedby").split(" "))
        .filter(id => id && !document.getElementById(id)).map(id => `no such description: ${id}`),
]"""


@pytest.fixture
def addresses(client, moderator, settings):
    """A little of everything, sent by the member who is signed in on `client`."""
    settings.DATASET_LICENCE = "CC-BY-4.0"
    member = UserFactory(name="小林", password=password())
    client.force_login(member)
    client.post("/me/settings/", {"credited_by_name": "on"})
    report = file(
        client, evidence_reference=LOG, hypotheses="也许是网关重试", ai_assisted="yes", api_cost="3刀"
    )
    accept(
        report,
        moderator,
        root_cause="工具返回空值，被当成失败",
        root_cause_status="verified",
        error_class="duplicate_side_effect",
        task_category="messaging",
        product_name="Dify 1.9.1",
    )
    case = report.case.get_absolute_url()
    for submission in (
        file(client, f"{case}reproduce/", reproduced="false", versions="星桥 Agent 2.4", notes="试了十次"),
        file(client, f"{case}correct/", field="occurred_on", value="2026-07-17", explanation="日期见日志"),
        file(client, "/site-tests/new/", step="点击注册", actual="注册按钮没有反应", browser="Safari 17"),
    ):
        decide(review.accept, submission, moderator)
    for tracked in (report.case, SiteTest.objects.get()):
        fixes.track_fix(
            tracked=tracked,
            seen=("open", ""),
            moderator=moderator,
            fix_status="fixed",
            fixed_in="2.4.0",
            checked=True,
        )
    old = public_case(moderator, LOG_CLEANUP, pid="1", changes={"error_class": "tool_misuse"})
    age(old, days=200)
    gone = public_case(moderator, INVOICES, pid="2")
    withdraw_post(pid="2", reason="deleted")
    draft = file(client, task_description="按月份归档发票", actual_result="全是空的", evidence_reference="")
    decide(review.request_changes, draft, moderator, reason="请贴一段脱敏后的日志。")
    mine = f"/me/submissions/{draft.pk}/"
    return {
        "visitor": {
            "cases": "/",
            "filtered": "/?q=没有&error_class=loop",
            "due": "/cases/due/",
            "case": case,
            "tools": "/tools/",
            "tool": "/tools/dify/",
            "classes": "/classes/",
            "class": "/classes/duplicate_side_effect/",
            "tasks": "/tasks/",
            "tombstone": gone.get_absolute_url(),
            "site-tests": "/site-tests/",
            "sign-in": "/sign-in/",
            "set-password": issue_link(user=UserFactory(name="阿青"), purpose="set_password"),
            "link-spent": f"/sign-in/{'x' * 43}/",
            "not-found": "/nowhere/",
            "report": "/file/",
        },
        "member": {
            "me": "/me/",
            "submission": mine,
            "revise": f"{mine}revise/",
            "withdraw": f"{mine}withdraw/",
            "settings": "/me/settings/",
            "password": "/me/password/",
            "sign-out": "/sign-out/",
            "reproduce": f"{case}reproduce/",
            "workaround": f"{case}workaround/",
            "correct": f"{case}correct/",
            "site-test": "/site-tests/new/",
            "report": "/file/",
        },
    }


@pytest.mark.parametrize("locale", ["zh-CN", "en-GB"])
def test_every_page_fits_a_phone_and_names_its_controls(live_server, new_page, addresses, client, locale):
    page, faults = new_page(locale=locale), {}

    def look(name):
        page.wait_for_load_state()
        faults[name] = page.evaluate(FAULTS)
        for width in (1280, 375) if SCREENSHOTS else ():
            page.set_viewport_size({"width": width, "height": 740})
            page.screenshot(path=f"{SCREENSHOTS}/{name}.{locale}.{width}.png", full_page=True)

    def preview(name):
        with page.expect_navigation():
            page.locator(".actions [value=preview]").click()
        look(name)

    for who, pages in addresses.items():
        if who == "member":
            cookie = {"name": "cohao_session", "value": client.session.session_key, "url": live_server.url}
            page.context.add_cookies([cookie])
        for name, address in pages.items():
            status = page.goto(f"{live_server}{address}").status
            assert status == {"tombstone": 410, "link-spent": 410, "not-found": 404}.get(name, 200), name
            look(f"{who}-{name}")
        preview(f"{who}-report-errors")
        page.locator(".answers").evaluate("fold => fold.open = true")
        for name, text in {**ANSWERS, "evidence_reference": f"{github_token()} {mobile_number()}"}.items():
            page.locator(f"[name={name}]").fill(text)
        page.locator("[name=ai_assisted][value=no]").check()
        preview(f"{who}-report-preview")
    page.locator("[name=post]").fill(LOG_CLEANUP.replace("2026-07-20", "上周"))
    preview("member-paste")

    assert {name: found for name, found in faults.items() if found} == {}


def test_a_button_copies_the_citation(live_server, new_page, moderator):
    page = new_page(locale="en-GB", permissions=["clipboard-read", "clipboard-write"])
    page.goto(f"{live_server}{public_case(moderator).get_absolute_url()}")

    page.get_by_role("button", name="Copy the citation").click()

    page.get_by_text("Copied.").wait_for()
    assert "COHAO reliability case RC-" in page.evaluate("navigator.clipboard.readText()")
