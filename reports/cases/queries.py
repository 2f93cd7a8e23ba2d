"""What the public may read. Visibility is decided here, in the query, for every page, API and export."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any

from django.conf import settings
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from journal.models import LostCase
from reports.cases.upload_links import with_upload_links
from reports.findings import open_secrets, source_leaks
from reports.models import Case, Followup, SiteTest, Submission
from reports.models.cases import case_number
from reports.schema import SCHEMA_VERSION, PublishedCase
from reports.schema.published import Labellers

PUBLIC = Q(visibility=Case.Visibility.PUBLIC, submission__sealed=False)
_RELATED = ("revision", "submission__source", "submission__contributor")
# What is shown of how a report came in. Django spends more time on a column than the database on a row.
_PROVENANCE = (
    "revision__content",
    "submission__kind",
    "submission__origin",
    "submission__sealed",
    "submission__ai_assisted",
    "submission__agent_model",
    "submission__credit",
    "submission__source__url",
    "submission__contributor__kind",
    "submission__contributor__name",
    "submission__contributor__credited_by_name",
)


@dataclass(frozen=True)
class Tombstone:
    """All that may be said of a case that is no longer shown."""

    case_id: str
    modified_at: datetime
    # `merged`, `lost`, or one of `Case.WithdrawnReason`.
    reason: str
    merged_into: str | None

    @property
    def why(self) -> str:
        if self.reason == "lost":
            return _("It was lost when the service was restored from an earlier backup.")
        return str(Case.WithdrawnReason(self.reason).label)


def all_cases() -> QuerySet[Case]:
    """Withdrawn and merged ones too, but no sealed one."""
    return _shown_cases().filter(submission__sealed=False)


def known_cases() -> QuerySet[Case]:
    """Every id that the public may know, late-sealed ones included: ask `tombstone_of` before showing one."""
    return _shown_cases().filter(Q(submission__sealed=False) | Q(sealed_late=True))


def public_cases() -> QuerySet[Case]:
    return _shown_cases().filter(PUBLIC)


@cache
def _shown_cases() -> QuerySet[Case]:
    own = [field.name for field in Case._meta.concrete_fields if field.name != "search_text"]
    record = ("revision__reported", "revision__suggested", "revision__created_at", "submission__earlier_ids")
    return (
        Case.objects.select_related(*_RELATED)
        .only(*own, *record, *_PROVENANCE[1:])
        .annotate(source_leaks=source_leaks("submission__source"))
    )


def tombstone_of(case: Case) -> Tombstone | None:
    """None for a public case. A seal passes for a moderator's withdrawal, since it would draw attention."""
    if case.submission.sealed:
        reason = case.withdrawn_reason or Case.WithdrawnReason.MODERATOR.value
        return Tombstone(case.case_id, case.modified_at, reason, None)
    if case.merged_into_id:
        return Tombstone(case.case_id, case.modified_at, "merged", Case(number=case.merged_into_id).case_id)
    return None if case.is_public else Tombstone(case.case_id, case.modified_at, case.withdrawn_reason, None)


def case_behind(case_id: str) -> Case | Tombstone | None:
    """Where an id leads, past a merge: a public case, a tombstone or nowhere."""
    number = case_number(case_id) or 0
    case = next(iter(known_cases().filter(number=number)), None)
    if case is None and number and (lost_at := LostCase.time_of(number)):
        return Tombstone(Case(number=number).case_id, lost_at, "lost", None)
    if case and case.merged_into_id and not case.submission.sealed:
        case = known_cases().filter(number=case.merged_into_id).first()
    return (tombstone_of(case) or case) if case else None


def load_followups(cases: Iterable[Case]) -> list[Case]:
    """Loads all that `published_record` needs in two more queries, however many cases there are."""
    by_number: dict[int | None, Any] = {case.pk: case for case in cases}
    for case in by_number.values():
        case.public_followups, case.public_merged = [], []
    # Django's prefetching would take longer than the queries.
    for followup in _public_followups().filter(case__in=by_number):
        by_number[followup.case_id].public_followups.append(followup)
    for merged in _merged_cases().filter(merged_into__in=by_number):
        by_number[merged.merged_into_id].public_merged.append(merged)
    return list(by_number.values())


def find_case(case_id: str) -> Case | None:
    """Withdrawn and merged ones too."""
    number = case_number(case_id)
    return all_cases().filter(number=number).first() if number else None


def follow_case_id(case_id: str) -> Case | None:
    """The public case that an id leads to now."""
    case = case_behind(case_id)
    return case if isinstance(case, Case) else None


def public_followups(case: Case) -> list[Followup]:
    loaded: list[Followup] | None = getattr(case, "public_followups", None)
    return list(_public_followups().filter(case=case)) if loaded is None else loaded


def public_site_tests() -> QuerySet[SiteTest]:
    return (
        SiteTest.objects.filter(is_public=True)
        .exclude(submission__in=Submission.objects.filter(sealed=True))
        .select_related(*_RELATED)
        .defer("revision__source_text", "revision__reported", "submission__source__text")
    )


def source_link(submission: Submission, *, leaks: bool | None = None) -> str | None:
    """None while the post holds a live key: any member can read a post's earlier versions."""
    source = submission.source
    if source is None or not source.url:
        return None
    if leaks is None:
        leaks = open_secrets().filter(source=source).exists()
    return None if leaks else source.url


def published_record(case: Case) -> dict[str, Any]:
    """Every field of the schema, unknown ones as None."""
    submission, content = case.submission, case.content
    merged: list[Case] | None = getattr(case, "public_merged", None)
    if merged is None:
        merged = list(_merged_cases().filter(merged_into=case))
    aliases = [
        content.get("case_id"),
        *submission.earlier_ids.splitlines(),
        *(each.case_id for each in merged),
    ]
    record = {
        **content,
        "case_id": case.case_id,
        # PostgreSQL keeps an object's keys in an order of its own.
        "as_written": dict(sorted(content.get("as_written", {}).items())),
        "aliases": [alias for alias in dict.fromkeys(aliases) if alias],
        "schema_version": SCHEMA_VERSION,
        "version": case.version,
        "modified": _local(case.modified_at),
        "origin": submission.origin,
        "reporter_kind": _reporter_kind(submission),
        "source_url": source_link(submission, leaks=getattr(case, "source_leaks", None)),
        "ai_assisted": submission.ai_assisted,
        "fix_status": case.fix_status,
        "fixed_in": case.fixed_in,
        "last_verified_at": _local(case.last_verified_at),
        "reproductions": [
            {
                **{name: each.revision.content.get(name) for name in ("reproduced", "versions", "notes")},
                "recorded_at": _local(each.created_at),
                "ai_assisted": each.submission.ai_assisted,
            }
            for each in public_followups(case)
            if each.kind == Followup.Kind.REPRODUCTION
        ],
        "withdrawn": False,
        "sample": settings.SAMPLE_DATA,
        "labelled_by": _labellers(case),
        "suggested_by": {
            name: by for name, by in sorted(case.revision.suggested.items()) if name not in case.corrected_by
        }
        or None,
        "credit": submission.credit or None,
        "corrected_fields": sorted(case.corrected_by) or None,
    }
    published = PublishedCase.model_validate(record).model_dump(mode="json")
    return {name: value and with_upload_links(value) for name, value in published.items()}


@cache
def _public_followups() -> QuerySet[Followup]:
    own = [field.name for field in Followup._meta.concrete_fields]
    followups = Followup.objects.filter(submission__sealed=False).select_related(*_RELATED)
    return followups.only(*own, *_PROVENANCE).order_by("created_at", "pk")


@cache
def _merged_cases() -> QuerySet[Case]:
    return Case.objects.filter(submission__sealed=False).only("merged_into").order_by("number")


def _labellers(case: Case) -> dict[str, str]:
    origin, content, reported = case.submission.origin, case.content, case.revision.reported
    sender = origin if origin in (Submission.Origin.AGENT, Submission.Origin.IMPORT) else "author"
    return {
        name: str(sender)
        if reported.get(name) == content[name] and name not in case.corrected_by
        else "moderator"
        for name in Labellers.model_fields
        if name in content
    }


def _local(moment: datetime | None) -> str | None:
    return timezone.localtime(moment).isoformat() if moment else None


def _reporter_kind(submission: Submission) -> str | None:
    if submission.origin == Submission.Origin.AGENT:
        return "agent"
    return submission.contributor.kind if submission.contributor else None
