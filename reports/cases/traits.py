"""What lists select a case by, and what the report counts of it."""

from collections.abc import Iterable, Mapping
from typing import Any
from zlib import crc32

from django.db import models
from django.db.models import Value, When
from django.db.models.functions import Coalesce

from reports.cases.queries import standing_reproductions
from reports.models import Case, Listing, Submission
from reports.schema import fields_of

# Stands for null, which differs from the value `unknown`.
UNSET = "unset"
CONTENT_TRAITS = ("task_category", "failure_stage", "error_class", "actual_status", "root_cause_status")
# It is not stored, since a moderator can mark a person as editorial at any time.
REPORTER_KIND = Coalesce(
    models.Case(When(by_agent=True, then=Value("agent")), default="author__kind"), Value(UNSET)
)


def traits_of(content: Mapping[str, Any], fix_status: str, outcomes: Iterable[bool]) -> dict[str, str]:
    """`outcomes` tell of each reproduction whether it failed the same way."""
    seen = set(outcomes)
    traits = {
        **{name: content.get(name) for name in CONTENT_TRAITS},
        "fix_status": fix_status,
        "month": (content.get("recorded_at") or "")[:7],
        "reproduced": "mixed" if len(seen) > 1 else "yes" if True in seen else "no" if seen else None,
        "given": f" {' '.join(name for name in fields_of('case') if content.get(name) is not None)} ",
    }
    return {name: value or UNSET for name, value in traits.items()}


def listing_values(case: Case, outcomes: Iterable[bool]) -> dict[str, Any]:
    values = {
        "case_id": case.pk,
        **traits_of(case.content, case.fix_status, outcomes),
        "by_agent": case.submission.origin == Submission.Origin.AGENT,
        "author_id": case.submission.contributor_id,
        "verified_at": case.last_verified_at or case.created_at,
    }
    return values | {"stamp": crc32(repr((values, case.modified_at)).encode())}


def refresh_listing(number: int) -> None:
    """The caller holds the case's lock. A case that is not public has none."""
    Listing.objects.filter(pk=number).delete()
    case = Case.objects.select_related("submission").get(pk=number)
    if case.is_public and not case.submission.sealed:
        attempts = standing_reproductions().filter(case=case)
        outcomes = (each["reproduced"] for each in attempts.values_list("revision__content", flat=True))
        Listing.objects.create(**listing_values(case, outcomes))
