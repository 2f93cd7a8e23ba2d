"""The exact filter, where a word is any run of characters."""

from collections.abc import Sequence
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, Value
from django.db.models.functions import StrIndex
from django.db.models.lookups import GreaterThan

from reports.models import Case, Followup, SearchEntry, Status, Submission
from reports.parsing.normal import clean, fold
from reports.search.index import holders
from reports.search.terms import CUT, traces_of

# Each word is one more condition in the query, and SQLite limits both their number and their length.
MOST_WORDS = 32
MOST_WORD_CHARS = 200
# Among more cases than these, reading on soon fills a page.
FEW = 500
# A few of a word's terms narrow the field as well as all.
_MOST_TERMS = 40


def query_words(query: str) -> list[str]:
    words = dict.fromkeys(word.strip('"“”')[:MOST_WORD_CHARS] for word in fold(clean(query)).split())
    return [word for word in words if word][:MOST_WORDS]


def holding(word: str) -> Q:
    """Not LIKE, which is slower, and which PostgreSQL's planner takes to match almost nothing."""
    return Q(GreaterThan(StrIndex("search_text", Value(word)), 0))


def holding_all(query: str) -> Q:
    """For public cases. The index only spares reading those that cannot hold every word of the query."""
    words = query_words(query)
    entries = _entries_that_may_hold(words, only_public=True)
    return Q(*map(holding, words)) & (Q() if entries is None else Q(search_entry__in=entries))


def may_hold(words: Sequence[str]) -> list[UUID] | None:
    """The submissions whose newest revision or case may hold every word. None if there are many."""
    if (entries := _entries_that_may_hold(words, only_public=False)) is None:
        return None
    # An entry has one text, and these have two: the public one, and an edit or the words before a correction.
    has_case = Exists(Case.objects.filter(submission=OuterRef("pk")))
    edited = Submission.objects.filter(has_case, status__in=set(Status) - {Status.ACCEPTED})
    # A sealed case's entry lacks its id, and the catalogue's names for its tools.
    sealed = Submission.objects.filter(has_case, sealed=True)
    corrected = Followup.objects.filter(corrects__isnull=False)
    found = SearchEntry.objects.filter(pk__in=entries).values_list("submission", flat=True)
    return list(
        found.union(edited.values("pk"), sealed.values("pk"), corrected.values("corrects__submission"))
    )


def _entries_that_may_hold(words: Sequence[str], *, only_public: bool) -> list[int] | None:
    if not (terms := traces_of(" ".join(words))[:_MOST_TERMS]):
        return None
    [entries] = holders([[" ".join(terms), CUT]], most=FEW, only_public=only_public)
    return entries if len(entries) < FEW else None
