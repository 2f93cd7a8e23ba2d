"""A case in a few lines, for lists and feeds: what happened, and what worked."""

from collections.abc import Sequence
from typing import Any

from django.core.paginator import Paginator
from django.db.models import QuerySet

from reports.cases.queries import followups_by_case, public_cases
from reports.display import headline
from reports.models import Case, Followup

CASES_A_PAGE = 25


def what_happened(case: Case) -> str:
    return str(case.content.get("actual_result") or case.content.get("output_reference", ""))


def summaries(numbers: Sequence[int]) -> list[dict[str, Any]]:
    """Of those that are public, the newest first."""
    followups = followups_by_case(numbers)
    return [
        {
            "case": case,
            "headline": headline(case.content),
            "result": what_happened(case),
            "is_fixed": case.fix_status == Case.FixStatus.FIXED,
            "remedy": case.content.get("recovery_action"),
            "workarounds": [
                each.revision.content["workaround"]
                for each in followups[case.pk]
                if each.kind == Followup.Kind.WORKAROUND
            ],
        }
        for case in public_cases().filter(pk__in=numbers).order_by("-pk")
    ]


def summaries_page(numbers: list[int] | QuerySet[Any, int], asked: str | None) -> dict[str, Any]:
    page = Paginator(numbers, CASES_A_PAGE).get_page(asked)
    return {"page": page, "entries": summaries(list(page))}
