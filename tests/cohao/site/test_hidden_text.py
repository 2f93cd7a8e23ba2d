"""What is taken back, or still waits, is on none of the pages by which people find cases."""

import pytest

from cohao.forum_hooks.panels import similar_to
from reports.erasure.erase import erase
from reports.models import Case
from reports.moderation import review
from tests.factories import DRAFT, LICENCE, UserFactory
from tests.scenarios import accepted, consenting, decide, exported, seal, send, take_back

pytestmark = pytest.mark.django_db
WORDS = "紫色斑马 zebraword"
VERSION = "Dify 77.88.99"
PAGES = (
    *("/", "/?q=斑马", "/?q=dify", "/?tool=dify", "/?q=群发通知", "/api/v1/cases?q=斑马&sort=relevance"),
    *("/feed.xml", "/tools/dify/feed.xml", "/tools/dify/", "/classes/loop/", "/tasks/", "/tasks/retest/"),
    "/report/",
)
TOLD = {
    "case": DRAFT
    | {"title": WORDS, "product_name": VERSION, "recovery_action": WORDS, "error_class": "loop"},
    "reproduction": {"reproduced": True, "versions": VERSION, "notes": WORDS},
    "workaround": {"workaround": WORDS, "versions": VERSION},
}


def erase_both(_submission, _moderator):
    for text in (WORDS, VERSION):
        erase(text=text, moderator=UserFactory(admin=True))


@pytest.mark.parametrize("kind", TOLD)
@pytest.mark.parametrize("hide", [lambda submission, _moderator: take_back(submission), seal, erase_both])
def test_it_is_shown_only_while_it_is_accepted(kind, hide, client, moderator, settings, tmp_path):
    def showing():
        pages = (*PAGES, *(case.get_absolute_url() for case in Case.objects.all()))
        texts = {page: client.get(page).text for page in pages} | {"similar": str(similar_to("紫色斑马"))}
        return {place for place, text in texts.items() if "zebraword" in text or "77.88.99" in text}

    settings.DATASET_LICENCE = LICENCE
    accepted(moderator, consenting("lin"), **DRAFT | {"product_name": "Dify 1.9.1", "error_class": "loop"})
    about = {} if kind == "case" else {"case_id": Case.objects.get().case_id}
    submission = send(consenting("bo"), kind, **about, **TOLD[kind])
    assert showing() == set()

    decide(review.accept, submission, moderator)
    assert showing() >= {"/?q=斑马", "/tools/dify/"}

    hide(submission, moderator)
    assert showing() == set()
    assert "斑马" not in client.get("/?q=zebraword").text
    exported(tmp_path)
    [table] = tmp_path.rglob("compatibility.csv")
    assert "1.9.1" in table.read_text("utf-8") and "77.88.99" not in table.read_text("utf-8")
