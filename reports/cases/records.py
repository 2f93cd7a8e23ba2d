"""A case as the API, the agents' tools and releases publish it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import datetime, tzinfo
from functools import cache
from hashlib import sha256
from typing import Any

from django.conf import settings
from django.core.cache import caches
from django.db.models import F, QuerySet
from django.utils import timezone

from reports.cases.queries import merged_ids, standing_reproductions
from reports.cases.upload_links import with_upload_links
from reports.findings import source_leaks
from reports.models import Case, Submission
from reports.models.cases import case_id_of
from reports.schema import SCHEMA_VERSION, PublishedCase
from reports.schema.published import Labellers

# A row of `case_rows`. With what `read_facts` adds, it is all that a record is made from.
Facts = dict[str, Any]

KEPT_SECONDS = 600
_LABELS = tuple(Labellers.model_fields)


@cache
def case_rows() -> QuerySet[Any]:
    """Every case, whether the public may see it or not: filter it. Model instances take twice as long."""
    own = ("number", "version", "fix_status", "fixed_in", "last_verified_at", "modified_at", "visibility")
    rows: QuerySet[Any] = Case.objects.values(
        *own,
        "submission_id",
        sealed=F("submission__sealed"),
        origin=F("submission__origin"),
        earlier_ids=F("submission__earlier_ids"),
        ai_assisted=F("submission__ai_assisted"),
        credit=F("submission__credit"),
        author_kind=F("submission__contributor__kind"),
        source_url=F("submission__source__url"),
        source_leaks=source_leaks("submission__source"),
    )
    return rows


def read_facts(rows: Iterable[Facts]) -> list[Facts]:
    """Adds what changes only with `modified_at`, in three queries."""
    cases, attempts = {row["number"]: row for row in rows}, defaultdict(list)
    for attempt in _attempts().filter(case__in=cases):
        attempts[attempt["case"]].append(attempt)
    merged, texts = merged_ids(cases), {each["number"]: each for each in _texts().filter(pk__in=cases)}
    return [row | texts[pk] | {"attempts": attempts[pk], "merged": merged[pk]} for pk, row in cases.items()]


@cache
def _texts() -> QuerySet[Any]:
    revision = {name: F(f"revision__{name}") for name in ("reported", "suggested")}
    return Case.objects.values("number", "content", "corrected_by", **revision)


@cache
def _attempts() -> QuerySet[Any]:
    standing = standing_reproductions().order_by("created_at", "pk")
    return standing.values(
        "case", "submission_id", "created_at", content=F("revision__content"), ai=F("submission__ai_assisted")
    )


def published_record(case: Case) -> dict[str, Any]:
    [facts] = read_facts(case_rows().filter(pk=case.pk))
    return record_of(facts)


def published_records(rows: Iterable[Facts]) -> dict[int, dict[str, Any]]:
    """By number. Each is cached under its row, so a change shows at once."""
    kept, keys = caches["records"], {sha256(repr(row).encode()).hexdigest(): row for row in rows}
    records = kept.get_many(keys)
    if missing := [key for key in keys if key not in records]:
        made = dict(zip(missing, map(_record, read_facts(keys[key] for key in missing)), strict=True))
        kept.set_many(made, KEPT_SECONDS)
        records |= made
    return {row["number"]: _linked(records[key]) for key, row in keys.items()}


def record_of(case: Facts) -> dict[str, Any]:
    """Every field of the schema, unknown ones as None."""
    return _linked(_record(case))


def _linked(record: dict[str, Any]) -> dict[str, Any]:
    """Never cached: a key may be found in a file that another post has uploaded."""
    return with_upload_links(record) if settings.NODEBB_URL and "/uploads/" in repr(record) else record


def _record(case: Facts) -> dict[str, Any]:
    content, corrected, zone = case["content"], case["corrected_by"], timezone.get_current_timezone()
    record = {
        **content,
        "case_id": case_id_of(case["number"]),
        # PostgreSQL keeps an object's keys in an order of its own.
        "as_written": dict(sorted(content.get("as_written", {}).items())),
        "aliases": aliases_of(content, case["earlier_ids"], case["merged"]),
        "schema_version": SCHEMA_VERSION,
        "version": case["version"],
        "modified": _local(case["modified_at"], zone),
        "origin": case["origin"],
        "reporter_kind": "agent" if case["origin"] == Submission.Origin.AGENT else case["author_kind"],
        "source_url": None if case["source_leaks"] else case["source_url"] or None,
        "ai_assisted": case["ai_assisted"],
        "fix_status": case["fix_status"],
        "fixed_in": case["fixed_in"],
        "last_verified_at": _local(case["last_verified_at"], zone),
        "reproductions": [
            {
                **{name: each["content"].get(name) for name in ("reproduced", "versions", "notes")},
                "recorded_at": _local(each["created_at"], zone),
                "ai_assisted": each["ai"],
            }
            for each in case["attempts"]
        ],
        "withdrawn": False,
        "sample": settings.SAMPLE_DATA,
        "labelled_by": _labellers(case),
        "suggested_by": suggested_by(case["suggested"], corrected) or None,
        "credit": case["credit"] or None,
        "corrected_fields": sorted(corrected) or None,
    }
    return PublishedCase.model_validate(record).model_dump(mode="json")


def aliases_of(content: Mapping[str, Any], earlier_ids: str, merged: Iterable[str]) -> list[str]:
    return list(filter(None, dict.fromkeys([content.get("case_id"), *earlier_ids.splitlines(), *merged])))


def suggested_by(suggested: Mapping[str, str], corrected: Mapping[str, int]) -> dict[str, str]:
    return {name: by for name, by in sorted(suggested.items()) if name not in corrected}


def _labellers(case: Facts) -> dict[str, str]:
    origin, content = case["origin"], case["content"]
    sender = origin if origin in (Submission.Origin.AGENT, Submission.Origin.IMPORT) else "author"
    return {
        name: sender
        if case["reported"].get(name) == content[name] and name not in case["corrected_by"]
        else "moderator"
        for name in _LABELS
        if name in content
    }


def _local(moment: datetime | None, zone: tzinfo) -> str | None:
    return moment.astimezone(zone).isoformat() if moment else None
