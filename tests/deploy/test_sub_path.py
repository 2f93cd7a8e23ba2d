"""The service under a sub-path of the forum's host. test_nginx.py does the same with real processes."""

import re
from concurrent.futures import ThreadPoolExecutor
from io import StringIO
from pathlib import Path

import pytest
from django.core.cache import caches
from django.core.management import call_command
from django.test import Client
from django.urls import reverse, set_script_prefix

from cohao.accounts.links import issue_link
from cohao.runtime.https import https_settings
from cohao.runtime.sub_path import path_settings
from reports.addresses import link_to
from reports.deliveries.texts import reply_letter
from reports.models import Decision
from tests.deploy.crawling import Crawl, plain_routes
from tests.factories import LOG_CLEANUP, RobotFactory, UserFactory
from tests.scenarios import file, public_case, publish

pytestmark = [pytest.mark.one_engine, pytest.mark.django_db]

HOST = "forum.example.org"
SITE = f"https://{HOST}/cohao"
ROOT = Path(__file__).parents[2]


@pytest.fixture
def move_in(settings, tmp_path):
    settings.DATA_DIR = tmp_path / "data"

    def move(site=SITE):
        for name, value in {**https_settings(site), **path_settings(site), "SITE_URL": site}.items():
            setattr(settings, name, value)
        settings.ALLOWED_HOSTS = [HOST, "127.0.0.1"]
        # As django.setup() and the WSGI handler do.
        set_script_prefix(settings.FORCE_SCRIPT_NAME)
        # It is a restart, too.
        caches["template_fragments"].clear()
        return Client(headers={"Host": HOST})

    yield move
    set_script_prefix("/")


def test_nothing_on_any_page_leads_out_of_the_sub_path(move_in, client, moderator, settings, tmp_path):
    settings.DATASET_LICENCE, settings.FORUM_TERMS_COVER_LICENCE = "CC-BY-4.0", True
    public_case(moderator)
    publish(LOG_CLEANUP, pid="2")
    client.force_login(moderator)
    file(client)
    robot = RobotFactory(client=client, agent__owner=moderator)
    robot.submit()
    robot.mcp("open_run", goal="整理周报重复发送的案例")
    browser = move_in()
    printed = StringIO()
    call_command("export", tmp_path / "out", stdout=printed)
    starts = [*plain_routes(), "/nowhere/", "/report", "/?q=RC-000001", "/dataset/latest/README.md"]

    guest = Crawl(browser, SITE, starts)
    browser.force_login(moderator)
    desk = Crawl(browser, SITE, starts)

    assert (guest.left, guest.broken, desk.left, desk.broken) == (set(), set(), set(), set())
    assert guest.routes >= {"case", "api_cases", "openapi", "sign_in", "/static/cohao/site.css"}
    assert guest.routes >= {f"release_file{name}" for name in ("README.md", "report.html", "CITATION.cff")}
    assert guest.routes >= {"feed", "sitemap", "error_class", "tools", "/static/cohao/icon.png"}
    assert desk.routes >= {"admin:reports_submission_change", "my_submission", "my_run", "my_agents"}
    assert guest.cookies | desk.cookies == {("cohao_csrf", "/cohao/")}
    assert f"offers it at {SITE}/dataset/" in printed.getvalue()


def test_no_template_script_or_style_holds_a_path_from_the_root():
    """The crawl cannot see a branch that its data does not reach."""
    literal = re.compile(r"""(?:\b(?:href|src|action) ?= ?|url\(|fetch\()["'`]?/""")
    files = [
        path
        for package in ("cohao", "ledger", "nodebb_bridge", "reports", "templates")
        for path in (ROOT / package).rglob("*")
        if path.is_file() and {"templates", "static"} & set(path.relative_to(ROOT).parts)
    ]

    assert ROOT / "templates/base.html" in files
    assert [path for path in files if literal.search(path.read_text("utf-8", "replace"))] == []


def test_every_cookie_stays_with_the_service(move_in):
    browser = move_in()
    link = issue_link(user=UserFactory(name="小林"), purpose="sign_in")

    browser.get(link)
    browser.post("/cohao/language/", {"language": "en"})
    browser.post("/cohao/sign-out/")
    sent = {name: cookie["path"] for name, cookie in browser.cookies.items()}
    page = browser.get("/cohao/")

    names = ("cohao_session", "cohao_csrf", "cohao_language", "cohao_messages")
    assert sent == dict.fromkeys(names, "/cohao/")
    assert "You are signed out." in page.text
    assert (page.cookies["cohao_messages"].value, page.cookies["cohao_messages"]["path"]) == ("", "/cohao/")
    assert page["Referrer-Policy"] == "strict-origin"


@pytest.mark.parametrize(
    ("wanted", "is_followed"),
    [
        ("/cohao/report/?q=../x", True),
        *[(path, False) for path in ("", "/", "/topic/1", "/cohao-plugin/x", "//elsewhere.example/cohao/")],
        *[(f"/cohao/{path}", False) for path in ("../topic/1", "%2E%2e/x", "a/.%2e/../x", "..", "..?x")],
    ],
)
def test_next_never_leaves_the_sub_path(move_in, wanted, is_followed):
    browser = move_in()

    switched = browser.post("/cohao/language/", {"language": "en", "next": wanted})
    form = browser.get("/cohao/sign-in/", {"next": wanted})

    assert switched.url == (wanted if is_followed else "/cohao/")
    assert form.context["next"] == (wanted if is_followed else "/cohao/me/")


@pytest.mark.parametrize("prefix", ["/cohao", "/a/b", "/s"])
def test_routes_answer_with_the_prefix_and_without(move_in, prefix):
    browser = move_in(f"https://{HOST}{prefix}")
    plain = {"X-Forwarded-Proto": "http"}

    for start in (prefix, ""):
        for path in ("/", "/healthz", "/openapi.json", "/schema/v0.2.json", "/static/cohao/site.css"):
            assert browser.get(start + path, headers={"Host": "127.0.0.1:8000"}).status_code == 200
        assert browser.get(f"{start}/report").url == f"{prefix}/report/"
        assert browser.get(f"{start}/?q=x", headers=plain).url == f"https://{HOST}{prefix}/?q=x"
        assert browser.get(f"{start}/healthz", headers=plain).status_code == 200
    assert browser.get(f"{prefix}?q=x").url == f"{prefix}/?q=x"
    assert browser.get(f"{prefix}{prefix}/healthz").status_code == 404


def test_an_agent_is_given_addresses_that_work(move_in, moderator):
    public_case(moderator)
    robot = RobotFactory(client=move_in(), agent__owner=moderator)

    draft = robot.submit()

    assert draft.json()["url"] == draft["Location"] == f"{SITE}/api/v1/agent/drafts/{draft.json()['id']}"
    assert robot.send("GET", draft["Location"]).json()["id"] == draft.json()["id"]
    assert robot.mcp("get_case", case_id="RC-000001")["url"] == f"{SITE}/cases/RC-000001/"
    assert robot.send("GET", "/cohao/openapi.json").json()["servers"] == [{"url": SITE}]


def test_a_link_is_the_same_in_a_request_and_in_a_jobs_thread(move_in, moderator):
    case = public_case(moderator)
    move_in()

    with ThreadPoolExecutor() as jobs:
        from_a_job = jobs.submit(lambda: link_to(reverse("report"))).result()
    letter = reply_letter(Decision.objects.get(), case.submission.source)

    assert from_a_job == link_to(reverse("report")) == f"{SITE}/report/"
    assert f"({SITE}/cases/RC-000001/)" in letter.content


@pytest.mark.parametrize(
    ("site", "forum", "is_sent"),
    [
        (SITE, "", False),
        ("https://example.org", "https://example.org/forum", False),
        ("https://example.org", "https://forum.example.org", False),
        ("https://cases.example.org", "https://example.org", True),
        ("https://cases.example.org", "https://showcases.example.org", True),
    ],
)
def test_hsts_never_binds_the_forum(site, forum, is_sent):
    assert ("SECURE_HSTS_SECONDS" in https_settings(site, forum_url=forum)) == is_sent
