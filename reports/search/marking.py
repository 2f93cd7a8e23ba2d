"""Shows where a text holds the phrases by which it was found."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from reports.parsing.normal import HAN, fold_in_place
from reports.search.terms import FIELD_CHARS

PASSAGE_CHARS = 200
_LEAD_CHARS = 30
_ENDING = "[a-z]?(?:i?e[sd]?|ings?|s|y)?(?![a-z])"

# A text in pieces, each with whether it matches. They are plain text, for a template to escape.
Marked = list[tuple[str, bool]]


def marked(text: str, phrases: Iterable[str]) -> Marked:
    spans: list[list[int]] = []
    for start, end, _phrase in sorted(_places(text, phrases)):
        if spans and not text[spans[-1][1] : start].strip():
            spans[-1][1] = max(spans[-1][1], end)
        else:
            spans.append([start, end])
    edges = [0, *(edge for span in spans for edge in span), len(text)]
    return [(text[a:b], bool(n % 2)) for n, (a, b) in enumerate(pairwise(edges)) if a < b]


def passage(texts: Iterable[str], phrases: frozenset[str]) -> Marked:
    """From the first of the texts that hold the most phrases. Empty if none holds any."""
    text, most = "", 0
    places: list[tuple[int, int, str]] = []
    for each in texts:
        found = list(_places(each[:FIELD_CHARS], phrases))
        if (held := len({place[2] for place in found})) > most:
            text, places, most = each, found, held
        if most == len(phrases):
            break
    if not places:
        return []
    start = max(0, min(min(places)[0] - _LEAD_CHARS, len(text) - PASSAGE_CHARS))
    end = start + PASSAGE_CHARS
    return marked("…" * (start > 0) + text[start:end] + "…" * (end < len(text)), phrases)


def _places(text: str, phrases: Iterable[str]) -> Iterator[tuple[int, int, str]]:
    folded = fold_in_place(text)
    for phrase in phrases:
        if phrase.partition(" ")[0] in folded:
            yield from ((*match.span(), phrase) for match in _pattern(phrase).finditer(folded))


@lru_cache(maxsize=512)
def _pattern(phrase: str) -> re.Pattern[str]:
    pattern, last = "", ""
    for term in phrase.split():
        gap = r"[\W_]*" if last else ""
        if HAN.match(term):
            pattern += term[1] if term[1:] and term[0] == last[-1:] else gap + term
        elif term[3:]:
            pattern += f"{gap}{term}(?:{_ENDING})?"
        else:
            # A short stem would be found inside many other words.
            pattern += f"{gap}(?<![a-z]){term}{_ENDING}"
        last = term
    return re.compile(pattern)
