"""What a list can ask of the public cases."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from django.db.models import Exists, OuterRef, Q, QuerySet, Value
from django.db.models.functions import StrIndex
from django.db.models.lookups import LessThan
from django.utils import timezone

from ledger.models import Contributor
from reports.cases.sightings import about_tool
from reports.cases.traits import UNSET
from reports.models import Listing
from reports.models.cases import RECHECK_AFTER
from reports.search.exact import FEW


@dataclass(frozen=True)
class Selection:
    """The trait `month` may be a year, and `missing` names a field."""

    traits: Mapping[str, str] = field(default_factory=dict)
    due: bool | None = None
    # Its slug in the catalogue.
    tool: str = ""

    def __bool__(self) -> bool:
        return bool(self.traits or self.tool or self.due is not None)

    def listings(self) -> QuerySet[Listing]:
        wanted = [_has(name, value) for name, value in self.traits.items()]
        if self.tool:
            wanted.append(about_tool(self.tool))
        if self.due is not None:
            is_due = Q(verified_at__lte=timezone.now() - RECHECK_AFTER)
            wanted.append(is_due if self.due else ~is_due)
        return Listing.objects.filter(*wanted)

    def numbers(self) -> QuerySet[Listing, int]:
        """The newest first."""
        return self.listings().order_by("-case_id").values_list("case_id", flat=True)

    def of_cases(self) -> Q:
        """For a page of cases in another order. Few are best sorted, and many are best met on the way."""
        if not self:
            return Q()
        listings = self.listings()
        return (
            Q(Exists(listings.filter(pk=OuterRef("pk")))) if listings[FEW:].exists() else Q(pk__in=listings)
        )


def _has(trait: str, value: str) -> Q:
    match trait:
        case "missing":
            return Q(LessThan(StrIndex("given", Value(f" {value} ")), 1))
        case "month":
            return Q(month__startswith=value)
        case "reporter_kind":
            # With REPORTER_KIND or a join, each engine would sort all its cases to find the newest.
            others = Contributor.objects.exclude(kind=value)
            person = Q(author=None) if value == UNSET else ~Q(author=None) & ~Q(author__in=others)
            return Q(by_agent=True) if value == "agent" else Q(person, by_agent=False)
    return Q((trait, value))
