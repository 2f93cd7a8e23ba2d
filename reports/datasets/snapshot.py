"""Reads a release's data as it stood at one moment, without holding up anyone who writes."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import UUID

from django.conf import settings
from django.db import connection, transaction
from django.utils import timezone
from pydantic import ValidationError

from ledger import chain
from reports.cases import records
from reports.cases.consent import Terms, releasable
from reports.cases.queries import (
    PUBLIC,
    known_cases,
    tombstone_of,
)
from reports.datasets.checks import invalid_case
from reports.datasets.facts import Facts
from reports.datasets.filters import Filters
from reports.datasets.folders import write_lines
from reports.datasets.parquet import can_write_parquet
from reports.datasets.tables import Row, json_line, words_in
from reports.models import Revision
from reports.models.cases import case_id_of

CASES_A_QUERY = 500


def write_snapshot(folder: Path, filters: Filters, terms: Terms) -> Facts:
    left_out: Counter[str] = Counter()
    with one_moment():
        head = chain.current_head()
        write_lines(folder / "cases.jsonl", map(json_line, _cases(filters, terms, left_out)))
        write_lines(folder / "withdrawals.jsonl", map(json_line, _withdrawals()))
        write_lines(folder / "ledger.jsonl", chain.export_lines(head))
        write_lines(folder / "ledger-head.txt", [f"{head}\n"])
    return Facts(
        site_url=settings.SITE_URL,
        licence=terms.licence,
        forum_terms_cover_licence=terms.forum_terms_cover_licence,
        cases_left_out=left_out["cases"],
        reproductions_left_out=left_out["reproductions"],
        corrections_left_out=left_out["corrections"],
        parquet=can_write_parquet(),
        sample=settings.SAMPLE_DATA,
        filters=filters,
    )


@contextmanager
def one_moment() -> Iterator[None]:
    if connection.in_atomic_block:
        yield
    elif connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield
    else:
        # `atomic` would begin IMMEDIATE, and keep the write lock for the whole export.
        with connection.cursor() as cursor:
            cursor.execute("BEGIN DEFERRED")
            try:
                yield
            finally:
                connection.connection.rollback()


def released_row(case: records.Facts, allowed: set[UUID]) -> tuple[Row, dict[str, int]]:
    """The case's record with the words of these submissions alone, and the counts of what that left out."""
    row, attempts, corrected = records.record_of(case), case["attempts"], case["corrected_by"]
    pairs = zip(attempts, row["reproductions"], strict=True)
    row["reproductions"] = [record for each, record in pairs if each["submission_id"] in allowed]
    senders = {}
    if corrected:
        senders = dict(Revision.objects.filter(pk__in=corrected.values()).values_list("pk", "submission"))
    withheld = [
        name for name, pk in corrected.items() if senders[pk] not in allowed and name in words_in(row)
    ]
    # Not the value that it corrected: that one is known to be wrong, and is no longer public.
    row |= dict.fromkeys(withheld)
    return row, {"reproductions": len(attempts) - len(row["reproductions"]), "corrections": len(withheld)}


def _public_facts() -> Iterator[records.Facts]:
    cases, last = records.case_rows().filter(PUBLIC).order_by("number"), 0
    while batch := records.read_facts(cases.filter(number__gt=last)[:CASES_A_QUERY]):
        yield from batch
        last = batch[-1]["number"]


def _cases(filters: Filters, terms: Terms, left_out: Counter[str]) -> Iterator[Row]:
    allowed = set(releasable(terms).values_list("pk", flat=True))
    for case in _public_facts():
        try:
            row, withheld = released_row(case, allowed)
        except ValidationError as error:
            raise invalid_case(case_id_of(case["number"]), error) from None
        if not filters.match(row):
            continue
        if case["submission_id"] in allowed:
            left_out.update(withheld)
            yield row
        else:
            left_out["cases"] += 1


def _withdrawals() -> Iterator[Row]:
    """Ids alone, and never filtered: a filter would tell what a withdrawn case had said."""
    gone = known_cases().exclude(PUBLIC)
    for tombstone in filter(None, map(tombstone_of, gone.order_by("number"))):
        yield {
            "case_id": tombstone.case_id,
            "reason": tombstone.reason,
            "merged_into": tombstone.merged_into,
            "modified": timezone.localtime(tombstone.modified_at).isoformat(),
        }
