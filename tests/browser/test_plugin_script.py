"""The plugin's script in a bare page with NodeBB's markup. The test relays its calls, as the plugin would."""

import json
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

import nodebb_bridge.plugin
from ledger.models import Contributor
from reports.moderation import review
from tests.factories import LOG_CLEANUP, WEEKLY_REPORT
from tests.nodebb_bridge.plugin.fixtures import plugin  # noqa: F401
from tests.scenarios import decide, public_case, publish

pytestmark = pytest.mark.one_engine

SCRIPTS = Path(nodebb_bridge.plugin.__file__).with_name("nodebb-plugin-cohao") / "public"
MARKUP = "<img src=x> [[global:home]]"
POST = '<li component="post" data-pid="{}"><div><div component="post/content"></div></div></li>'
PAGE = f"""<meta charset="utf-8">
<script type="importmap">{{"imports": {{"cohao/common": "/common.js"}}}}</script>
<script>
  window.config = {{ relative_path: "", userLang: "en-GB" }};
  window.ajaxify = {{ data: {{ tid: 6, privileges: {{ "topics:reply": true }} }} }};
  window.app = {{ user: {{}}, require: async () => ({{ fire: (name, reply) => (window.reply = reply) }}) }};
  window.$ = () => ({{ on: (name, listener) => (window.beforeSending = listener) }});
</script>
{POST.format(101)}{POST.format(102)}
<div id="composer"><div class="write-preview-container"><textarea class="write"></textarea></div></div>"""


@pytest.fixture
def visit(new_page, plugin, transactional_db):  # noqa: F811
    def visit(uid):
        def answer(route):
            address = urlsplit(route.request.url)
            name, query = Path(address.path).name, dict(parse_qsl(address.query))
            if name.endswith(".js"):
                return route.fulfill(path=SCRIPTS / name)
            if name == "topic":
                return route.fulfill(body=PAGE, content_type="text/html")
            message = {**query, **json.loads(route.request.post_data or "{}"), "uid": uid}
            message["pids"] = query.get("pids", "").split()
            return route.fulfill(body="null" if page.is_down else plugin.send(name, message).content)

        page = new_page()
        page.is_down = False
        page.route("**/*", answer)
        page.goto("http://localhost:1/topic")
        return page

    return visit


def show_panels(page):
    page.evaluate("import('/panels.js').then((panels) => panels.showPanels({ again: true }))")
    return page.locator(".cohao-panel")


def test_readers_see_the_case_as_text_and_its_author_consents(visit, moderator, settings):
    settings.DATASET_LICENCE = "CC-BY-4.0"
    case = public_case(moderator, WEEKLY_REPORT.replace("把本周", "<b>[[global:home]]"))
    decide(review.request_changes, publish(LOG_CLEANUP, pid="102")[0], moderator, reason=MARKUP)

    for uid in (None, "13"):
        page = visit(uid)
        expect(show_panels(page)).to_contain_text([f"{case.case_id} <b>[[global:home]]"])
        assert (page.locator(".cohao-panel").count(), page.locator("form, b").count()) == (1, 0)
    page.get_by_role("button", name="Me too").click()
    reply = page.wait_for_function("window.reply").json_value()
    assert (reply["pid"], reply["body"]) == ("101", f"{case.case_id} This happened to me too. My versions: ")

    page = visit("12")
    accepted, waiting = show_panels(page).all()
    expect(waiting).to_contain_text(MARKUP)
    accepted.get_by_label("may be released under CC-BY-4.0").check()
    page.is_down = True
    accepted.get_by_role("button", name="Save").click()
    expect(accepted.get_by_role("status")).to_contain_text("not confirmed as saved")
    page.is_down = False
    accepted.get_by_role("button", name="Save").click()
    expect(accepted.get_by_role("status")).to_have_text("Saved.")
    expect(waiting.get_by_label("may be released")).to_be_checked()
    assert Contributor.objects.get(forum_uid="12").consented_licence == "CC-BY-4.0"


def test_with_the_service_down_the_page_is_left_as_it_is(visit, moderator, plugin):  # noqa: F811
    public_case(moderator)
    page = visit("12")
    page.is_down, before = True, page.content()

    show_panels(page)
    page.evaluate("(cid) => import('/composer.js').then((it) => it.assist(composer, { cid }))", plugin.cid)

    assert (page.content(), page.locator("textarea").input_value()) == (before, "")


def test_the_template_never_replaces_a_members_words(visit, plugin):  # noqa: F811
    page = visit("12")
    text = page.locator("textarea")

    def choose_category(cid):
        page.evaluate("(cid) => import('/composer.js').then((it) => it.assist(composer, { cid }))", cid)
        return text.input_value()

    def send(words):
        text.fill(words)
        page.evaluate("beforeSending(null, { bodyEl: document.querySelectorAll('textarea') })")
        return text.input_value()

    template = choose_category(plugin.cid)
    assert template.count("\n") > 5
    assert (choose_category("99"), page.locator(".cohao-bar").count()) == ("", 0)
    text.fill("Mine.")
    assert choose_category(plugin.cid) == "Mine."
    page.get_by_role("button", name="Failure report").click()
    page.get_by_role("button", name="My own words").click()
    assert text.input_value() == "Mine."
    assert send(f"{template}\nMine.") == send(f"Mine.\n{template.rstrip()}") == "Mine."
    assert send(f"{template}Yes") == f"{template}Yes"


def test_a_filled_template_is_shown_the_case_of_its_failure(visit, moderator, plugin):  # noqa: F811
    public_case(moderator, changes={"title": MARKUP})
    page = visit("12")
    page.evaluate("(cid) => import('/composer.js').then((it) => it.assist(composer, { cid }))", plugin.cid)
    setting = "Runtime environment: " + "a laptop in the office behind the company's own network, " * 6

    page.locator("textarea").fill(f"{setting}\nActual result: 周报在频道里发了两次")

    expect(page.locator(".cohao-similar a")).to_have_text([MARKUP, "Report a reproduction"])
