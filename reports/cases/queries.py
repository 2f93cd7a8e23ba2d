"""What the public may read. Visibility is decided here, in the query, for every page, API and export."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from journal.models import LostCase
from reports.findings import open_secrets
from reports.models import Case, Followup, SiteTest, Submission
from reports.models.cases import case_id_of, case_number

PUBLIC = Q(visibility=Case.Visibility.PUBLIC, submission__sealed=False)
KNOWN = Q(submission__sealed=False) | Q(sealed_late=True)
_RELATED = ("revision", "submission__source", "submission__contributor")
# What is shown of how a report came in. Django spends more time on a column than the database on a row.
_PROVENANCE = (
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
    return _shown_cases().filter(KNOWN)


def public_cases() -> QuerySet[Case]:
    return _shown_cases().filter(PUBLIC)


@cache
def _shown_cases() -> QuerySet[Case]:
    own = [field.name for field in Case._meta.concrete_fields if field.name != "search_text"]
    record = ("revision__suggested", "revision__created_at", "submission__earlier_ids")
    return Case.objects.select_related(*_RELATED).only(*own, *record, *_PROVENANCE)


def tombstone_of(case: Case) -> Tombstone | None:
    """None for a public case. A seal passes for a moderator's withdrawal, since it would draw attention."""
    if case.submission.sealed:
        reason = case.withdrawn_reason or Case.WithdrawnReason.MODERATOR.value
        return Tombstone(case.case_id, case.modified_at, reason, None)
    if case.merged_into_id:
        return Tombstone(case.case_id, case.modified_at, "merged", case_id_of(case.merged_into_id))
    return None if case.is_public else Tombstone(case.case_id, case.modified_at, case.withdrawn_reason, None)


def case_behind(case_id: str, among: QuerySet[Case] | None = None) -> Case | Tombstone | None:
    """Where an id leads, past a merge: a public case, a tombstone or nowhere."""
    number, cases = case_number(case_id) or 0, known_cases() if among is None else among
    case = next(iter(cases.filter(number=number)), None)
    if case is None and number and (lost_at := LostCase.time_of(number)):
        return Tombstone(case_id_of(number), lost_at, "lost", None)
    if case and case.merged_into_id and not case.submission.sealed:
        case = cases.filter(number=case.merged_into_id).first()
    return (tombstone_of(case) or case) if case else None


def public_followups(case: Case) -> list[Followup]:
    return followups_by_case([case.pk])[case.pk]


def followups_by_case(numbers: Iterable[int]) -> defaultdict[int, list[Followup]]:
    """The oldest first."""
    found = defaultdict(list)
    for followup in _public_followups().filter(case__in=numbers):
        found[followup.case_id].append(followup)
    return found


def standing_reproductions() -> QuerySet[Followup]:
    return Followup.objects.filter(kind=Followup.Kind.REPRODUCTION, submission__sealed=False)


def merged_ids(numbers: Iterable[int]) -> defaultdict[int, list[str]]:
    """By case, the ids that lead to it."""
    found = defaultdict(list)
    for target, number in _merged().filter(merged_into__in=numbers):
        found[target].append(case_id_of(number))
    return found


def find_case(case_id: str) -> Case | None:
    """Withdrawn and merged ones too."""
    number = case_number(case_id)
    return all_cases().filter(number=number).first() if number else None


def follow_case_id(case_id: str) -> Case | None:
    """The public case that an id leads to now."""
    case = case_behind(case_id)
    return case if isinstance(case, Case) else None


def public_site_tests() -> QuerySet[SiteTest]:
    return (
        SiteTest.objects.filter(is_public=True)
        .exclude(submission__in=Submission.objects.filter(sealed=True))
        .select_related(*_RELATED)
        .defer("revision__source_text", "revision__reported", "submission__source__text")
    )


def source_link(submission: Submission) -> str | None:
    """None while the post holds a live key: any member can read a post's earlier versions."""
    source = submission.source
    return source.url if source and source.url and not open_secrets().filter(source=source).exists() else None


@cache
def _public_followups() -> QuerySet[Followup]:
    own = [field.name for field in Followup._meta.concrete_fields]
    followups = Followup.objects.filter(submission__sealed=False).select_related(*_RELATED)
    return followups.only(*own, "revision__content", *_PROVENANCE).order_by("created_at", "pk")


@cache
def _merged() -> QuerySet[Case, Any]:
    return Case.objects.filter(submission__sealed=False).order_by("number").values_list("merged_into", "pk")
