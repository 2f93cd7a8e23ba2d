"""Lists of public cases: the newest first, or the best match first."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property

from django.db.models import QuerySet

from reports.cases.queries import PUBLIC
from reports.cases.selection import Selection
from reports.models import Case, Listing, SearchEntry
from reports.search.ranking import MOST_MATCHES, best_matches

CASES_A_PAGE = 25
# A report tells its failure early on.
STORY_CHARS = 300
# A whole story has a few words in common with most cases.
SIMILAR_SHARE = 0.35
SIMILAR_SHOWN = 3

# The number of each case that a search found, best first, with the phrases by which it was found.
Found = Mapping[int, frozenset[str]]


@dataclass(frozen=True)
class CasePage:
    shown: list[int]
    number: int
    count: int
    found: Found = field(default_factory=dict)
    # Unless it is a search's page: the same stamps mean the same cases, unchanged.
    stamps: Sequence[tuple[int, int]] = ()

    @cached_property
    def cases(self) -> list[Case]:
        return listed_cases(self.shown)

    @property
    def is_capped(self) -> bool:
        return len(self.found) == MOST_MATCHES

    @property
    def previous(self) -> int | None:
        return self.number - 1 or None

    @property
    def next(self) -> int | None:
        return self.number + 1 if self.number < self.last else None

    @property
    def last(self) -> int:
        return _last_page(self.count)


def case_page(selection: Selection, asked: str | None, query: str = "") -> CasePage:
    if not query:
        return _page_of(selection.listings().order_by("-case_id"), asked)
    found = find_cases(query, selection)
    number, part = _place(asked, len(found))
    return CasePage(list(found)[part], number, len(found), found)


def due_page(asked: str | None) -> CasePage:
    """The cases that are due for re-checking, those that have waited longest first."""
    return _page_of(Selection(due=True).listings().order_by("verified_at", "case_id"), asked)


def find_cases(query: str, selection: Selection | None = None) -> Found:
    among = None
    if selection:
        among = set(SearchEntry.objects.filter(case__in=selection.numbers()).values_list("pk", flat=True))
    return {match.number: match.phrases for match in best_matches(query, among=among) if match.number}


def similar_cases(story: str) -> list[Case]:
    """For someone who is about to report it. The story is only compared: nothing keeps or logs it."""
    matches = best_matches(story[:STORY_CHARS])
    numbers = [match.number for match in matches if match.number and match.share >= SIMILAR_SHARE]
    return listed_cases(numbers[:SIMILAR_SHOWN])


def listed_cases(numbers: Sequence[int]) -> list[Case]:
    """In this order. The cases' own rows decide what is public, whatever is derived from them."""
    if not numbers:
        return []
    return sorted(_listed().filter(pk__in=numbers), key=lambda case: numbers.index(case.number))


@cache
def _listed() -> QuerySet[Case]:
    shown = ("fix_status", "fixed_in", "created_at", "last_verified_at", "content", "submission__ai_assisted")
    return Case.objects.filter(PUBLIC).select_related("submission").only(*shown)


def _last_page(count: int) -> int:
    return max(1, -(-count // CASES_A_PAGE))


def _page_of(listings: QuerySet[Listing], asked: str | None) -> CasePage:
    count = listings.count()
    number, part = _place(asked, count)
    stamps = list(listings.values_list("case_id", "stamp")[part])
    return CasePage([case for case, _stamp in stamps], number, count, stamps=stamps)


def _place(asked: str | None, count: int) -> tuple[int, slice]:
    """A page beyond the end is the last one, and what is no page number is the first."""
    number = int(asked[:10]) if asked and re.fullmatch("[1-9][0-9]*", asked) else 1
    number = min(number, _last_page(count))
    return number, slice((number - 1) * CASES_A_PAGE, number * CASES_A_PAGE)
