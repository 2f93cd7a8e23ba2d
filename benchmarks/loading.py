"""Fills an install with the invented cases: the rows that reviewing each would have left, in bulk."""

import json
import random
import uuid
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter
from typing import Any

from django.core.management.color import no_style
from django.db import connection, models, transaction

from benchmarks.records import (
    CASES_FOR_ONE_WAITING,
    PRODUCTS,
    WAITING_FROM,
    case_content,
    model_name,
    names,
    pick,
    say,
    submission_id,
    written_at,
)
from cohao.accounts.models import User
from cohao.accounts.roles import add_user
from cohao.install.migrate import prepare_database
from ledger import chain, hashing
from ledger.entries import Work
from ledger.kinds import FAMILY_OF, Kind
from ledger.models import Contributor, Detail, Entry
from reports.cases.traits import listing_values
from reports.models import (
    Case,
    Decision,
    Finding,
    Followup,
    Listing,
    Revision,
    SearchEntry,
    Source,
    Submission,
    Tool,
)
from reports.moderation.suggestions import rename_tools
from reports.schema import fields_of
from reports.search import search_text
from reports.search.index import case_terms
from reports.search.terms import entry_terms

MEMBERS = 2000
BATCH = 2000
LICENCE = "CC-BY-4.0"


def grow_to(count: int) -> None:

    prepare_database()
    name = "sample-moderator"
    moderator = User.objects.filter(username=name).first() or add_user(name=name, moderator=True)
    Contributor.objects.bulk_create(
        (
            Contributor(
                forum_uid=str(uid),
                name=f"样例{names()[-uid]}",
                kind="member" if uid % 20 else "editorial",
                credited_by_name=bool(uid % 2),
                consented_licence=LICENCE,
            )
            for uid in range(1, MEMBERS + 1)
        ),
        ignore_conflicts=True,
    )
    people = list(Contributor.objects.filter(name__startswith="样例").order_by("pk"))
    for first in range(Case.objects.count() + 1, count + 1, BATCH):
        with transaction.atomic():
            _load_batch(range(first, min(first + BATCH, count + 1)), people, moderator.contributor)
    for number, name in enumerate(names()[:PRODUCTS]):
        Tool.objects.get_or_create(slug=f"sample-{number}", name=f"{name} Agent", is_edited=True)
    rename_tools()
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(
            no_style(), [Case, Decision, Finding, Followup, Revision, SearchEntry, Source]
        ):
            cursor.execute(statement)
        # As autovacuum would have, over the months in which so many cases come in.
        cursor.execute("VACUUM ANALYZE" if connection.vendor == "postgresql" else "ANALYZE")


def _load_batch(numbers: range, people: Sequence[Contributor], reviewer: Contributor) -> None:

    chance = random.Random(numbers.start)
    contents = {number: case_content(number) for number in numbers}
    revisions = _submit("case", "accepted", contents, people)
    cases = []
    for number, revision in zip(numbers, revisions, strict=True):
        case = Case(
            number=number, submission=revision.submission, revision=revision, content=revision.content
        )
        case.created_at = case.modified_at = revision.created_at
        case.fix_status = pick(chance, Case.FixStatus.values)
        case.search_text = f"{revision.submission.search_text}\n{case.case_id.lower()}"
        cases.append(case)
    assert cases[0].search_text == search_text("case", revisions[0].content, cases[0].case_id)
    tried = [case for case in cases if case.number % 5 == 0]
    attempts = {
        case.number: {
            "case_id": case.case_id,
            "reproduced": chance.random() < 0.6,
            "versions": model_name(chance),
            "notes": say(chance, "tried", 1, 2),
        }
        for case in tried
    }
    followups = _submit("reproduction", "accepted", attempts, people)
    for case, revision in zip(tried, followups, strict=True):
        case.last_verified_at = revision.created_at
    _store(cases)
    _store(
        SearchEntry(
            submission=case.submission,
            case=case,
            terms=case_terms(case, [attempts[case.number]] if case.number in attempts else []),
        )
        for case in cases
    )
    _store(
        Listing(
            **listing_values(case, [attempts[case.number]["reproduced"]] if case.number in attempts else [])
        )
        for case in cases
    )
    _store(
        Followup(case=case, submission=r.submission, revision=r, kind="reproduction", created_at=r.created_at)
        for case, r in zip(tried, followups, strict=True)
    )
    _store(
        Decision(revision=r, verdict="accepted", moderator_id=reviewer.user_id, created_at=r.created_at)
        for r in revisions + followups
    )
    _enter(list(_work(zip(cases + tried, revisions + followups, strict=True), reviewer)), reviewer)
    waiting = [WAITING_FROM + n // CASES_FOR_ONE_WAITING for n in numbers if n % CASES_FOR_ONE_WAITING == 0]
    _submit("case", "pending", {number: case_content(number) for number in waiting}, people)


def _submit(
    kind: str, status: str, contents: dict[int, dict[str, Any]], people: Sequence[Contributor]
) -> list[Revision]:

    revisions, sources, findings = [], [], []
    for number, content in contents.items():
        chance, written = random.Random(f"{kind} {number}"), written_at(number)
        submission = Submission(
            id=submission_id(number, kind),
            kind=kind,
            status=status,
            origin=pick(chance, ("web", "forum", "agent")) if kind == "case" else "web",
            contributor=pick(chance, people),
            search_text=search_text(kind, content),
            created_at=written,
            waiting_since=written,
        )
        text = ""
        if submission.origin == "forum":
            specs = fields_of(kind)
            text = "\n".join(f"{specs[name].label.zh}：{value}" for name, value in content.items())
            source = Source(pid=str(number), tid=str(number // 3), cid="5", kind=kind, text=text)
            source.author, source.posted_at = submission.contributor, written
            source.url = f"https://forum.example.com/post/{number}"
            submission.source, submission.position = source, 0
            sources.append(source)
            if chance.random() < 0.05:
                is_open = status == "pending"
                findings.append(
                    Finding(source=source, category="secret", rule="password", line=3, is_open=is_open)
                )
        else:
            submission.content_key = submission.pk.hex * 2
            submission.ai_assisted = submission.origin == "agent"
        if submission.origin == "agent":
            submission.agent_id = uuid.UUID(int=submission.contributor_id or 0)
            submission.agent_name, submission.agent_model = "sample-agent", model_name(chance)
        revision = Revision(submission=submission, number=1, reported=content, content=content)
        revision.source_text, revision.created_at = text, written
        revisions.append(revision)
    _store(sources)
    _store(findings)
    _store(revision.submission for revision in revisions)
    _store(revisions)
    if (kind, status) != ("case", "accepted"):
        _store(SearchEntry(submission=r.submission, terms=entry_terms(kind, r.content)) for r in revisions)
    return revisions


def _work(accepted: Iterator[tuple[Any, Revision]], reviewer: Contributor) -> Iterator[Work]:

    for case, revision in accepted:
        submission, source = revision.submission, str(revision.submission.pk)
        both: dict[str, Any] = {
            "day": revision.created_at.date(),
            "subject": case.case_id,
            "evidence": f"submission:{source} v1",
            "source": source,
        }
        if submission.kind == "case" or submission.contributor != case.submission.contributor:
            assert submission.contributor
            yield Work(
                person=submission.contributor,
                kind=Kind.FAILURE_REPORT if submission.kind == "case" else Kind.REPRODUCTION,
                ai_assisted=submission.ai_assisted,
                by_agent=submission.origin == "agent",
                agent_model=submission.agent_model,
                **both,
            )
        yield Work(person=reviewer, kind=Kind.REVIEW, identity=source, **both)


def _enter(works: Sequence[Work], reviewer: Contributor) -> None:
    """What `ledger.entries.record` writes, without its six queries for each entry."""

    head, entries, details = chain.current_head(), [], []
    for work in works:
        attester = None if work.person == reviewer else reviewer.pk
        marks = {
            "actor": "agent" if work.by_agent else work.person.kind,
            "attestation": "attested" if attester else "observed",
            "ongoing": False,
            "ai_assisted": work.ai_assisted,
            "never_monetise": False,
        }
        day, salt = work.day.isoformat(), chain.new_salt()
        columns = {"key": work.key, "period": "", "source": work.source}
        facts = marks | columns | {"person": work.person.pk, "forum_uid": work.person.forum_uid}
        facts |= {"attester": attester, "day": day, "recorded_at": f"{day}T00:00:00+00:00"}
        facts |= {"subject": work.subject, "subject_is_public": True, "evidence": work.evidence}
        text = hashing.canonical(facts | {"agent_model": work.agent_model})
        entry = Entry(type="contribution", when=day, family=FAMILY_OF[work.kind], kind=work.kind, **marks)
        entry.number, entry.previous, entry.commitment = (
            head.number + 1,
            head.hash,
            hashing.commit(salt, text),
        )
        entry.text = hashing.canonical(chain.public_fields(entry))
        entry.hash = hashing.digest(entry.text)
        head = hashing.Head(entry.number, entry.hash)
        entries.append(entry)
        who = {"contributor_id": work.person.pk, "attester_id": attester}
        details.append(Detail(entry_id=entry.number, salt=salt, text=text, stands=True, **who, **columns))
    _store(entries)
    _store(details)


def _store(unsaved: Iterable[Any]) -> None:
    """By COPY where there is one: `bulk_create` would take half of the whole time."""
    if not (rows := list(unsaved)):
        return
    model = type(rows[0])
    if connection.vendor != "postgresql":
        model.objects.bulk_create(rows)
        return
    if rows[0].pk is None:
        last = model.objects.aggregate(last=models.Max("pk"))["last"] or 0
        for pk, row in enumerate(rows, last + 1):
            row.pk = pk
    fields = model._meta.concrete_fields
    values_of = attrgetter(*(field.attname for field in fields))
    columns = ", ".join(f'"{field.column}"' for field in fields)
    with (
        connection.cursor() as cursor,
        cursor.copy(f"COPY {model._meta.db_table} ({columns}) FROM STDIN") as copy,
    ):
        for row in rows:
            row._prepare_related_fields_for_save("copy")
            copy.write_row(
                [
                    json.dumps(each, ensure_ascii=False) if isinstance(each, dict | list) else each
                    for each in values_of(row)
                ]
            )
