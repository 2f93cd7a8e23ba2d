"""The index and the kept lists stay true to the tables, on both engines."""

import random
from dataclasses import replace

import pytest
from django.core.cache import cache, caches
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.test.utils import CaptureQueriesContext

from benchmarks import records
from cohao.backups.tables import read_tables, replace_tables
from ledger.models import Contributor
from reports.cases import listing
from reports.cases.queries import public_cases
from reports.cases.records import published_record
from reports.cases.selection import Selection
from reports.cases.withdrawal import unpublish
from reports.datasets import counting
from reports.datasets.counting import Tally, tally_public_cases
from reports.erasure.erase import erase, erase_everywhere
from reports.models import Case, SearchEntry, Submission
from reports.moderation import review, seals
from reports.moderation.queue import all_submissions
from reports.search import TELLING, ranking
from reports.search.exact import holding_all
from reports.sources.ingest import withdraw_post
from reports.submissions import similar
from tests.factories import INVOICES, LOG_CLEANUP, WEEKLY_REPORT, SenderFactory
from tests.fake_secrets import github_token
from tests.pages import address
from tests.reports.search.steps import store
from tests.scenarios import accept, decide, public_case, publish, reproduce

ODD = ("100% a_b\\c {x,y} 'NULL' \"q\"", "ＥＣＯＮＮ 週報 𠮷野家 🙂🙂 é İß", "a", "~", "甲\n乙")


@pytest.fixture
def many(db, monkeypatch):
    monkeypatch.setattr(listing, "CASES_A_PAGE", 4)
    stored = {n: store(n, records.case_content(n) | {"impact": ODD[n % 9 % 5]}) for n in range(1, 101)}
    unpublish(stored[98], Case.WithdrawnReason.MODERATOR)
    return stored


def count_public_cases():
    tally = Tally()
    for case in public_cases():
        tally.add_case(published_record(case))
    return tally


def text_of_main(page):
    return page.partition("<main")[2]


def found(query, **traits):
    return list(listing.find_cases(query, Selection(traits=traits)))


def test_a_common_word_gives_the_newest_and_a_filter_reaches_the_rest(many, monkeypatch, client):
    for name in ("MOST_MATCHES", "MOST_HOLDERS"):
        monkeypatch.setattr(ranking, name, 6)
    monkeypatch.setattr(listing, "MOST_MATCHES", 6)
    common = [store(number, {"title": "鲸鱼", "error_class": "loop"}) for number in range(101, 111)]
    store(111, {"title": "鲸鱼", "error_class": "timeout"})
    client.cookies["django_language"] = "en"

    assert found("鲸鱼") == [111, 110, 109, 108, 107, 106]
    assert found("鲸鱼", error_class="timeout") == [111]
    assert "The 6 best matches" in client.get("/", {"q": "鲸鱼"}).text
    assert f"{len(many) + len(common)} cases" in client.get("/").text
    assert "28 / 28<" in client.get("/", {"page": "9" * 30}).text
    assert "1 / 28<" in client.get("/", {"page": "-1"}).text


def test_a_filter_reaches_past_the_sample_of_an_everyday_word_and_no_sample_shows_what_has_gone(
    db, monkeypatch
):
    for name in ("MOST_MATCHES", "MOST_HOLDERS"):
        monkeypatch.setattr(ranking, name, 4)
    stored = [
        store(
            number,
            {"title": "鲸鱼", "error_class": "loop", "task_category": "coding" if number == 6 else "other"},
        )
        for number in range(1, 13)
    ]

    assert found("死循环", task_category="coding") == [6]
    shown = found("死循环")
    unpublish(stored[shown[0] - 1], Case.WithdrawnReason.MODERATOR)
    assert set(shown[1:]) <= set(found("死循环")) and shown[0] not in found("死循环")


def test_the_report_adds_up_its_blocks_and_recounts_one_that_changed(
    many, monkeypatch, django_assert_num_queries
):
    monkeypatch.setattr(counting, "BLOCK", 30)
    assert tally_public_cases() == count_public_cases()
    unpublish(many[40], Case.WithdrawnReason.MODERATOR)

    with django_assert_num_queries(4):
        tally = tally_public_cases()

    assert tally == count_public_cases() and tally.total == 98


def test_no_query_is_taken_for_the_index_s_own_syntax(many):
    for query in (
        *ODD,
        '" OR *',
        "a:b & !c | 'd",
        "NEAR(a b)",
        "§public",
        "\\",
        "的",
        "x" * 2000,
        "鲸" * 2000,
    ):
        assert 98 not in found(query)
    assert set(found("econn 周报")) >= {1, 6, 10}
    assert found("§public") == found("public")


def test_the_longest_case_fits(db):
    text = "".join(map(chr, random.Random(1).choices(range(0x4E00, 0x9FA0), k=20_000)))
    content = dict.fromkeys((*TELLING, "impact", "evidence_reference", "hypotheses", "root_cause"), text)
    store(1, {name: text[n * 999 :] for n, name in enumerate(content)})

    assert found(text[5000:5006]) == [1]


def test_a_rewording_finds_its_original_whether_that_is_public_or_waiting(many):
    waiting = store(201, records.case_content(201), "pending")
    retold = {many[number]: many[records.original_of(number)] for number in (25, 50, 75, 100)}
    retold[store(202, records.case_content(201) | {"expected_result": "别出错"}, "pending")] = waiting

    for submission, original in retold.items():
        assert original in similar.likely_duplicates(submission, submission.newest_revision().content)
    assert similar.likely_duplicates(waiting, records.case_content(98)).count(many[98]) == 0


def test_no_page_takes_more_queries_as_cases_come(many, desk):
    paths = [
        "/admin/",
        address(many[25]),
        "/?q=文件",
        "/?q=agent&page=3",
        "/report/",
        "/report/cases/?month=2024",
    ]
    store(200, records.case_content(200), "pending")

    def queries():
        cache.clear()
        with CaptureQueriesContext(connection) as captured:
            assert {desk.get(path).status_code for path in paths} == {200}
        return len(captured)

    before = queries()
    for number in range(101, 140):
        store(number, records.case_content(number), ("accepted", "pending")[number % 2])

    assert queries() <= before


@pytest.mark.django_db(transaction=True)
def test_each_commit_leaves_the_lists_and_the_report_true(moderator, client):
    first, second, third = (
        public_case(moderator, text, pid=str(pid))
        for pid, text in enumerate((WEEKLY_REPORT, INVOICES, LOG_CLEANUP))
    )
    attempt = reproduce(second, SenderFactory(name="other"), moderator)

    def seal(submission, sealed):
        return lambda: seals.set_sealed(submission_id=submission.pk, moderator=moderator, sealed=sealed)

    def undone():
        with transaction.atomic():
            erase_everywhere("日志")
            transaction.set_rollback(True)

    changes = [
        seal(attempt, True),
        seal(attempt, False),
        lambda: Contributor.objects.filter(forum_uid="12").update(kind="editorial"),
        lambda: Contributor.objects.create(forum_uid="13", kind="member"),
        lambda: publish(LOG_CLEANUP, pid="2", uid="13", author_name="zhou"),
        lambda: accept(publish(WEEKLY_REPORT.replace("两次", "三次"), pid="0", edit=1)[0], moderator),
        lambda: decide(review.merge, second.submission, moderator, into=first.case_id),
        lambda: decide(review.withdraw, attempt, moderator),
        undone,
        lambda: erase_everywhere("周报"),
        seal(third.submission, True),
        seal(third.submission, False),
        lambda: withdraw_post(pid="0", reason="deleted"),
    ]
    for change in changes:
        change()

        assert tally_public_cases() == count_public_cases()
        for word in ("周报", "发票", "日志", "三次"):
            assert set(found(word)) >= set(
                public_cases().filter(holding_all(word)).values_list("pk", flat=True)
            )
        public = list(public_cases().order_by("-number").values_list("pk", flat=True))
        assert list(Selection().numbers()) == public
        records = [published_record(case) for case in public_cases().order_by("modified_at", "number")]
        assert client.get("/api/v1/cases").json()["results"] == records
        cached = client.get("/").text
        caches["template_fragments"].clear()
        assert text_of_main(cached) == text_of_main(client.get("/").text)
        assert set(SearchEntry.objects.exclude(case=None).values_list("case", flat=True)) == set(public)
    assert (public, found("周报"), found("日志")) == ([third.number], [], [third.number])


def test_a_followup_is_found_while_it_is_shown_and_a_waiting_edit_is_not(db, moderator):
    case = public_case(moderator)
    attempt = reproduce(case, SenderFactory(name="other"), moderator)
    words = attempt.newest_revision().content["versions"]
    publish(WEEKLY_REPORT.replace("两次", "鲸鱼"), pid=case.submission.source.pid, edit=1)

    assert (found(words), found("鲸鱼")) == ([case.number], [])
    seals.set_sealed(submission_id=attempt.pk, moderator=moderator, sealed=True)
    assert found(words) == []


@pytest.mark.django_db(transaction=True)
def test_erased_words_leave_the_index_s_own_storage(moderator):
    text = WEEKLY_REPORT.replace("两次", "两次 zebrafish ")
    case, _waiting = public_case(moderator, text), publish(text, pid="2")
    Case.objects.update(fixed_in="zebrafish 2")

    def is_stored():
        with connection.cursor() as cursor:
            cursor.execute("SELECT block FROM search_index_data")
            return any(b"ebrafish" in bytes(block) for (block,) in cursor.fetchall())

    # PostgreSQL keeps old rows while any older transaction on its server is open, such as another test's.
    is_sqlite = connection.vendor == "sqlite"
    assert found("zebrafish") == [case.number] and (not is_sqlite or is_stored())
    erase(text="zebrafish", moderator=moderator)
    assert not ranking.best_matches("zebrafish", only_public=False)
    assert not (is_sqlite and is_stored())


@pytest.mark.django_db(transaction=True)
def test_the_migrations_index_what_is_there(moderator):
    case, [twin] = public_case(moderator), publish(pid="2")
    newest = MigrationExecutor(connection).loader.graph.leaf_nodes()
    MigrationExecutor(connection).migrate([("reports", "0001_initial")])
    for model in (Case, Submission):
        model.objects.update(search_text="as it was spelled before")

    MigrationExecutor(connection).migrate(newest)

    assert found("周报") == found(case.case_id) == [case.number]
    assert similar.likely_duplicates(twin, twin.newest_revision().content) == [case.submission]
    assert tally_public_cases().total == 1


@pytest.mark.django_db(transaction=True)
def test_tables_that_are_replaced_keep_their_indexes(moderator):
    case = public_case(moderator)

    def indexes():
        with connection.cursor() as cursor:
            return connection.introspection.get_constraints(cursor, SearchEntry._meta.db_table)

    before = indexes()
    with transaction.atomic():
        replace_tables([replace(table, rows=list(table.rows)) for table in read_tables(connection)])

    assert (indexes(), found("周报")) == (before, [case.number])


def test_the_queues_pages_follow_its_order(desk, moderator):
    for number in range(1, 56):
        store(number, records.case_content(number), "pending")
    [leak] = publish(f"{LOG_CLEANUP}运行环境：{github_token()}")
    decide(review.reject, leak, moderator)

    pages = [desk.get("/admin/", {"p": page}) for page in (1, 2)]

    assert [each for page in pages for each in page.context["cl"].result_list] == list(all_submissions())
    assert pages[0].text.index(address(leak)) < pages[0].text.index(address(all_submissions()[1]))
