"""The exact filter finds what reading every text would, although it asks the index first."""

import random

import pytest

from benchmarks import records
from reports.cases.queries import public_cases
from reports.cases.selection import Selection
from reports.models import Case
from reports.moderation import review
from reports.search import exact
from reports.search.terms import FIELD_CHARS
from tests.factories import WEEKLY_REPORT
from tests.reports.search.steps import store
from tests.scenarios import decide, public_case, publish, seal, send_correction

pytestmark = pytest.mark.django_db
DESK = ("/admin/reports/case/", "/admin/reports/submission/")
ODD = (
    "ReadTimeoutError: api-v2.example 504",
    "ＥＣＯＮＮ 週報重覆 𠮷野家 ㈶团 薴麻 🙂 é İß Привет",
    "a_b\\c 100% 'x'",
)


def numbers(query):
    return sorted(public_cases().filter(exact.holding_all(query)).values_list("pk", flat=True))


def on_the_desk(desk, path, query):
    return [
        getattr(row, "case", row).number for row in desk.get(path, {"q": query}).context["cl"].result_list
    ]


def test_any_run_of_characters_finds_the_cases_that_hold_it():
    for number in range(1, 31):
        store(number, records.case_content(number) | {"impact": ODD[number % 3]})
    texts, chance = dict(Case.objects.values_list("pk", "search_text")), random.Random(1)
    pieces = [
        odd[start : start + length] for odd in ODD for start in range(len(odd) - 1) for length in (2, 5)
    ]
    for text in chance.choices(list(texts.values()), k=100):
        start = chance.randrange(len(text))
        pieces.append(text[start : start + chance.randint(1, 12)])

    for piece in pieces:
        words = exact.query_words(piece)
        assert numbers(piece) == [pk for pk in sorted(texts) if all(word in texts[pk] for word in words)], (
            piece
        )


def test_the_end_of_a_text_longer_than_the_index_holds_is_found():
    store(1, {"actual_result": f"{'x ' * FIELD_CHARS}zebrafish 鲸鱼"})
    store(2, {"actual_result": "海豚"})

    assert numbers("ebrafis") == numbers("鲸鱼") == [1]


@pytest.mark.parametrize("few", [2, 100])
def test_few_and_many_matches_give_the_same(few, monkeypatch):
    monkeypatch.setattr(exact, "FEW", few)
    monkeypatch.setattr("reports.cases.selection.FEW", few)
    for number in range(1, 9):
        store(
            number,
            {"title": "鲸鱼" if number > 2 else "海豚", "error_class": ("loop", "timeout")[number % 2]},
        )
    loops = public_cases().filter(Selection(traits={"error_class": "loop"}).of_cases())

    assert sorted(case.number for case in loops.filter(exact.holding_all("鲸鱼"))) == [4, 6, 8]


def test_the_desk_finds_a_waiting_edit_and_the_words_before_a_correction(desk, moderator):
    edited, corrected = (
        public_case(moderator),
        public_case(moderator, changes={"impact": "海豚受惊"}, pid="2"),
    )
    publish(WEEKLY_REPORT.replace("两次", "鲸鱼"), pid=edited.submission.source.pid, edit=1)
    correction = send_correction(corrected, "other", field="impact", value="海豹受惊")
    decide(review.accept, correction, moderator)

    assert on_the_desk(desk, DESK[1], "鲸鱼") == [edited.number]
    assert on_the_desk(desk, DESK[1], "海豚") == on_the_desk(desk, DESK[0], "海豹") == [corrected.number]


@pytest.mark.parametrize("path", DESK)
def test_the_desk_says_when_it_leaves_older_matches_out(path, desk, monkeypatch):
    for module in ("search.exact", "moderation.queue", "admin.cases", "admin.base"):
        monkeypatch.setattr(f"reports.{module}.FEW", 2)
    for number, title in enumerate(("xzebrax", "xzebrax", "xzebrax otter"), 1):
        store(number, {"title": title})

    assert sorted(on_the_desk(desk, path, "ebra")) == [2, 3]
    assert "the newest 2. Add a word" in desk.get(path, {"q": "ebra"}).text
    assert "Add a word" not in desk.get(path, {"q": "ebra tte"}).text


def test_the_desk_finds_a_sealed_case_by_its_id(desk, moderator):
    case = public_case(moderator)
    seal(case.submission, moderator)

    assert on_the_desk(desk, DESK[0], case.case_id) == [case.number]
