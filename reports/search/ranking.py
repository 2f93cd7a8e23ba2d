"""Ranks entries for a query. The index finds the likely ones, and those are then read and scored."""

from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import dataclass
from hashlib import sha256
from math import log, log2
from uuid import UUID

from django.core.cache import caches
from django.db.models import Max, Min, OrderBy, TextField, Value
from django.db.models.functions import Cast, Replace, StrIndex

from reports.catalogue import current_catalogue
from reports.models import SearchEntry
from reports.search.index import holders
from reports.search.questions import Clue, Question, read_question
from reports.search.terms import PART_END, is_class

# So many entries are read, whatever the number of cases.
MOST_MATCHES = 100
# A clue that more entries answer says little, so the rest of them are not fetched.
MOST_HOLDERS = 200
# A match in the title, in the story and in the rest.
_PART_WEIGHTS = (1.4, 1.0, 0.8)
# What scores less than this share of the best is left out.
_LEAST_SHARE = 0.3
# With a filter, so many of the common clues are asked for again.
_WIDENED = 4
_KEPT_SECONDS = 600


@dataclass(frozen=True)
class Match:
    submission_id: UUID
    # None unless it is a public case.
    number: int | None
    score: float
    # How much of the query it accounts for, from 0 to 1.
    share: float
    phrases: frozenset[str]


@dataclass(frozen=True)
class _Answered:
    clue: Clue
    worth: float
    # None where there are too many to fetch.
    holders: Container[int] | None


def best_matches(query: str, *, only_public: bool = True, among: set[int] | None = None) -> list[Match]:
    """The best first. `among` has the ids of the entries to choose from."""
    question = read_question(query, current_catalogue())
    if not question.clues:
        return []
    found = _holders_of(question.clues, most=MOST_HOLDERS, only_public=only_public)
    known = [clue for clue, ids in zip(question.clues, found, strict=True) if ids]
    least_words = _least_words(question, known)
    # Not even an entry that answered all of these would match.
    if not (known and _is_enough(question, {place for clue in known for place in clue.places}, least_words)):
        return []
    total = _entry_count()
    answered: list[_Answered] = []
    likely: Counter[int] = Counter()
    for clue, ids in zip(known, filter(None, found), strict=True):
        is_sample = len(ids) == MOST_HOLDERS
        # Where they were cut short, their density tells how many there are.
        count = total * len(ids) / (max(ids) - min(ids) + 1) if is_sample else len(ids)
        answered.append(
            _Answered(clue, clue.weight * log(1 + total / count), None if is_sample else set(ids))
        )
        likely.update(dict.fromkeys(ids, answered[-1].worth))
    if common := sorted((each for each in answered if each.holders is None), key=lambda each: -each.worth):
        # A sample may hold few of those to choose from. The fewer they are, the more are fetched.
        spread = 1 if among is None else 2 ** round(log2(max(1, total / (len(among) or total))))
        if spread > 1:
            clues = [each.clue for each in common[:_WIDENED]]
            wider = _holders_of(clues, most=MOST_HOLDERS * spread, only_public=only_public)
            for each, ids in zip(common, wider, strict=False):
                likely.update(dict.fromkeys(ids, each.worth))
        if question.typed:
            most = MOST_MATCHES * spread
            [whole] = holders([[question.typed]], most=most, only_public=only_public, newest=True)
            likely.update(dict.fromkeys(whole, sum(each.worth for each in answered)))
    eligible = likely.keys() if among is None else likely.keys() & among
    chosen = sorted(eligible, key=lambda pk: (likely[pk], pk), reverse=True)[:MOST_MATCHES]
    entries = SearchEntry.objects.filter(pk__in=chosen).order_by("-pk")
    if only_public:
        entries = entries.exclude(case=None)
    rows = entries.values_list("pk", "submission", "case", "terms")
    matches = [
        Match(submission, number, *_score(question, answered, least_words, pk, terms))
        for pk, submission, number, terms in rows
    ]
    matches.sort(key=lambda match: -match.score)
    return [match for match in matches if match.score > matches[0].score * _LEAST_SHARE]


def _entry_count() -> int:
    """Near enough, and without counting. In one query, SQLite would read every id for the two ends."""
    first = caches["lookups"].get_or_set("first", lambda: SearchEntry.objects.aggregate(end=Min("pk"))["end"])
    last = SearchEntry.objects.aggregate(end=Max("pk"))["end"]
    return max(1, (last or 0) - (first or 0) + 1)


def _holders_of(clues: Sequence[Clue], *, most: int, only_public: bool) -> list[list[int]]:
    """Lookups that many entries answer are the slow ones. Their ids are only a sample, and so may be old."""
    keys = [sha256(repr((clue.phrases, most, only_public)).encode()).hexdigest() for clue in clues]
    found = caches["lookups"].get_many(keys)
    if asked := {key: clue.phrases for key, clue in zip(keys, clues, strict=True) if key not in found}:
        found |= zip(asked, holders(list(asked.values()), most=most, only_public=only_public), strict=True)
        samples = {key: found[key] for key in asked if len(found[key]) == most}
        caches["lookups"].set_many(samples, _KEPT_SECONDS)
    return [found[key] for key in keys]


def rank_among(matches: Sequence[Match], submission: str) -> OrderBy:
    """For ordering rows, where `submission` is the path to their submission's id. Other rows come last."""
    worst_first = " ".join(each.submission_id.hex for each in reversed(matches))
    return StrIndex(Value(worst_first), Replace(Cast(submission, TextField()), Value("-"))).desc()


def _least_words(question: Question, answered: Sequence[Clue]) -> float:
    """How many words make a match that lacks much of the query. One or two in common can be chance."""
    known = question.share_at({place for clue in answered for place in clue.places})
    if any(known >= clue.on_topic_from for clue in answered):
        return 0
    return 2 if known > 0.55 else 3


def _is_enough(question: Question, places: set[int], least_words: float) -> bool:
    return question.words_at(places) >= least_words or question.share_at(places) > 0.7


def _score(
    question: Question, answered: Sequence[_Answered], least_words: float, pk: int, terms: str
) -> tuple[float, float, frozenset[str]]:
    _start, *texts, traces = terms.split(PART_END)
    parts = [(weight, f" {text} ") for weight, text in zip(_PART_WEIGHTS, texts, strict=True)]
    score = 0.0
    phrases: set[str] = set()
    places: set[int] = set()
    for each in answered:
        if each.holders is not None and pk not in each.holders:
            continue
        weight = 0.0
        for phrase in each.clue.phrases:
            spaced = f" {phrase} "
            for part_weight, part in parts:
                if spaced in part:
                    weight = max(weight, _PART_WEIGHTS[0] if is_class(phrase) else part_weight)
                    phrases.add(phrase)
                    break
        if weight:
            score += each.worth * weight
            places |= each.clue.places
    if not _is_enough(question, places, least_words):
        return 0, 0, frozenset()
    share = question.share_at(places)
    # A long text holds more words by chance.
    length = max(1.0, (len(terms) - len(traces)) / 2000) ** 0.2
    return (
        score * (0.5 + share) / length,
        share,
        frozenset(phrase for phrase in phrases if not is_class(phrase)),
    )
