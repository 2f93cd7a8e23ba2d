"""Files and screenshots that posts link to."""

import gzip
import importlib
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from ledger.errors import Refusal
from nodebb_bridge.client import guest as forum_client
from reports.cases.queries import public_cases
from reports.cases.records import published_record
from reports.cases.upload_links import with_upload_links
from reports.findings import findings_of, open_secrets
from reports.models import Finding, Submission
from reports.sources.sync import sync_forum
from reports.sources.uploads import scan_uploads
from tests import fake_secrets as fake
from tests.factories import DRAFT, WEEKLY_REPORT, SenderFactory
from tests.forum.front import HANG_UP, Reply
from tests.pages import address
from tests.scenarios import accept, close_all, everything_stored, publish, send

pytestmark = pytest.mark.django_db

LOG = "/assets/uploads/files/1798189065630-log.txt"
SHOT = "/assets/uploads/files/1798189065631-截图.png"
QUOTED_SHOT = "/assets/uploads/files/1798189065631-%E6%88%AA%E5%9B%BE.png"
LEAKY = f"启动 quokka\n密钥 {fake.github_token()}\nagain {fake.github_token()}\n"


@pytest.fixture
def front(stand_in, settings):
    settings.NODEBB_URL = stand_in.url
    return stand_in.front


def linking(link):
    return f"{WEEKLY_REPORT}你已经试过什么：见 [log.txt]({link})\n"


def found(owner):
    return [(each.rule, each.is_open) for each in findings_of(owner).order_by("pk")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "gbk"])
def test_sync_finds_a_key_in_an_uploaded_log_as_a_guest(stand_in, front, settings, moderator, encoding):
    cid = stand_in.add_category()
    settings.NODEBB_CATEGORIES, settings.NODEBB_TOKEN = (cid,), "uid-1"
    front.answer(LOG, Reply(200, LEAKY.encode(encoding)))
    stand_in.reply(stand_in.add_topic(cid)[0], linking(LOG))

    sync_forum()
    sync_forum(full=True)

    [request] = [each for each in front.requests if each.path == LOG]
    assert not {"Authorization", "Cookie"} & set(request.headers)
    assert list(open_secrets().values_list("rule", "line", "image_address")) == [("github_token", 2, LOG)]
    assert not any(text in everything_stored() for text in ("quokka", fake.github_token()))
    with pytest.raises(Refusal, match="密钥"):
        accept(Submission.objects.get(), moderator)


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (Reply(200, b"exit 1\n"), ("scanned_file", False)),
        (Reply(200, f"tel {fake.mobile_number()}".encode()), ("personal_file", True)),
        (Reply(200, gzip.compress(LEAKY.encode())), ("unscanned_file", True)),
        (Reply(200, b"a" * 1001), ("unscanned_file", True)),
        (Reply(200, b"<!DOCTYPE html><p>Sign in"), ("unscanned_file", True)),
        (Reply(403, "not-allowed"), ("unscanned_file", True)),
        (Reply(302, b"", {"Location": "/api/config"}), ("unscanned_file", True)),
        (Reply(200, b"exit 1\n", cut_after_bytes=3), ("unread_file", True)),
    ],
    ids=["clean", "personal", "binary", "too large", "a page", "private", "redirect", "cut short"],
)
def test_only_a_clean_text_file_needs_no_look(front, monkeypatch, reply, expected):
    monkeypatch.setattr(forum_client, "MAX_UPLOAD_BYTES", 1000)
    front.answer(LOG, reply)
    [submission] = publish(linking(LOG))

    scan_uploads()

    assert (found(submission), front.take_paths()) == ([expected], [LOG])


@pytest.mark.parametrize("trouble", [HANG_UP, Reply(503, b"")])
def test_a_file_waits_out_an_outage_and_is_scanned_even_if_it_was_ticked(front, moderator, trouble):
    front.answer(LOG, trouble, times=1)
    front.answer(LOG, Reply(200, LEAKY.encode()))
    [submission] = publish(linking(LOG))
    scan_uploads()
    with pytest.raises(Refusal) as refusal:
        accept(submission, moderator)
    close_all(submission, moderator)

    scan_uploads()

    assert refusal.value.code == "open_image"
    assert found(submission) == [("scanned_file", False), ("github_token", True)]


@pytest.mark.parametrize(
    "link",
    [
        "https://elsewhere.example/assets/uploads/files/a.txt",
        "//elsewhere.example/assets/uploads/files/a.txt",
        "{forum}@elsewhere.example/assets/uploads/files/a.txt",
        "{forum}/api/a.txt",
        "/assets/uploads/../../api/config",
        "/assets/uploads/%2e%2e/%2e%2e/api/config",
        "/assets/uploads/%252e%252e/a.txt",
        "/other/assets/uploads/files/a.txt",
    ],
)
def test_nothing_but_the_forums_uploads_is_asked_for(front, link):
    [submission] = publish(linking(link.format(forum=front.url)))

    scan_uploads()

    assert (("unscanned_file", True) in found(submission), front.take_paths()) == (True, [])


@pytest.mark.parametrize("link", [f"/bbs{LOG}", LOG, f"{{forum}}/bbs{LOG}?v=1", f"/bbs{LOG[7:]}"])
def test_a_forum_may_live_under_a_sub_path(front, settings, link):
    settings.NODEBB_URL += "/bbs"
    link = link.format(forum=front.url)
    publish(linking(link))

    scan_uploads()

    assert front.take_paths() == [f"/bbs{LOG}"]
    assert with_upload_links(f"[a]({link})") == f"[a]({front.url}/bbs{LOG})"


def test_a_key_in_an_upload_that_a_form_links_holds_up_acceptance(front, moderator):
    front.answer(LOG, Reply(200, LEAKY.encode()))
    submission = send(SenderFactory(name="member"), **DRAFT | {"notes": f"日志在{LOG}里面"})

    scan_uploads()

    with pytest.raises(Refusal, match="密钥"):
        accept(submission, moderator)


def test_a_case_from_before_the_upgrade_is_scanned_and_hides_a_leaking_file(front, moderator, client):
    front.answer(LOG, Reply(200, LEAKY.encode()))
    [submission] = publish(linking(LOG))
    Finding.objects.all().delete()
    accept(submission, moderator)
    migration = importlib.import_module("reports.migrations.0011_linked_files")

    migration.mark_linked_files(apps, SimpleNamespace(connection=connection))
    scan_uploads()

    def shown():
        return client.get(submission.case.get_absolute_url()).text, str(
            published_record(public_cases().get())
        )

    assert found(submission) == [("scanned_file", False), ("github_token", True)]
    assert [LOG in each for each in shown()] == [False, False]
    close_all(submission, moderator)
    assert [front.url + LOG in each for each in shown()] == [True, True]


def test_a_screenshot_opens_from_the_desk_the_case_and_the_api(settings, desk, moderator):
    settings.NODEBB_URL = "https://forum.example/bbs"
    link = f"https://forum.example/bbs{QUOTED_SHOT}"
    [submission] = publish(f"{WEEKLY_REPORT}你已经试过什么：![报错](/bbs{SHOT})\n")
    assert f'href="{link}"' in desk.get(address(submission)).text
    close_all(submission, moderator)
    accept(submission, moderator)

    assert f'href="{link}"' in desk.get(submission.case.get_absolute_url()).text
    assert f"![报错]({link})" in desk.get(f"/api/v1/cases/{submission.case.case_id}").text


def test_the_desk_says_that_a_secret_is_in_the_file(front, desk):
    front.answer(LOG, Reply(200, LEAKY.encode()))
    [submission] = publish(linking(LOG))
    scan_uploads()

    page = desk.get(address(submission)).text

    assert "GitHub token, on line 2 of an uploaded file" in page
    assert f'href="{front.url}{LOG}"' in page
    assert 'value="false:' not in page


def test_the_desk_links_nothing_but_web_addresses(desk):
    [submission] = publish(f"{WEEKLY_REPORT}![a](javascript:alert(1))")

    page = desk.get(address(submission)).text

    assert "<code>javascript:alert(1)</code>" in page
    assert 'href="javascript' not in page


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"见{SHOT}这张图。", f"见https://forum.example{QUOTED_SHOT}这张图。"),
        (f'<img src="{LOG}">', f'<img src="https://forum.example{LOG}">'),
        (f"[a]: {LOG}", f"[a]: https://forum.example{LOG}"),
        (f"https://forum.example{LOG}.", None),
        (f"https://elsewhere.example{LOG} /var/www{LOG} GET /uploads/a.png", None),
    ],
)
def test_only_the_forums_own_paths_gain_its_address(settings, text, expected):
    settings.NODEBB_URL = "https://forum.example"

    assert with_upload_links({"a": [text, 1]}) == {"a": [expected or text, 1]}
