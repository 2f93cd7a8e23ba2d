"""Turns text into the terms that the index holds: word stems, and pairs of Chinese characters.

A change here needs a migration that fills the index again.
"""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from reports.likeness import words_of
from reports.parsing.normal import HAN, fold
from reports.schema import fields_of
from reports.search import TELLING

# These keep an entry under PostgreSQL's limit of 1 MB for a tsvector.
FIELD_CHARS = 10_000
PART_CHARS = 50_000
WORD_CHARS = 40
# Between an entry's title, its story, the rest, and what only the exact filter asks for.
PART_END = " | "
# No text gives a term with these signs, so no query can ask for one.
_MARK, _TRIPLE_MARK = "§", "¶"
PUBLIC = f"{_MARK}public"
# Its text is longer than what the index holds of it.
CUT = f"{_MARK}cut"

_PIECE = re.compile(r"[\u3400-\u9fff]+|[a-z0-9]+|[^\W_a-z0-9\u3400-\u9fff]+")
_ENDING = re.compile(r"(?<=[a-z]{3})(?:(?<![su])s|ie[sd]|ings?|e[sd]?|y(?:s|ed|ing)?)$")
_DOUBLED = re.compile(r"(?<=[a-z]{2})([a-z])\1$")
_COMPOUND = re.compile(r"\b(?:[A-Za-z]+(?:[a-z][A-Z]|[A-Z]{2}[a-z])|[A-Za-z]{3,}\d)\w*", re.ASCII)
_TRIPLE = re.compile(r"(?=([a-z0-9]{3}))")
_COMPONENT = re.compile(r"[A-Z]?[a-z]{2,}|[A-Z]{2,}(?![a-z])")


def pieces_of(text: str) -> list[str]:
    """Runs of Chinese characters, and the stems of other words."""
    return [piece if HAN.match(piece) else _stem(piece[:WORD_CHARS]) for piece in _PIECE.findall(fold(text))]


@lru_cache(maxsize=20_000)
def _stem(word: str) -> str:
    return _DOUBLED.sub(r"\1", _ENDING.sub("", word)) if word.isalpha() else word


def terms_of(text: str) -> list[str]:
    return _paired(pieces_of(text))


def _paired(pieces: Iterable[str]) -> list[str]:
    terms: list[str] = []
    for piece in pieces:
        terms += map(str.__add__, piece, piece[1:]) if piece[1:] and HAN.match(piece) else [piece]
    return terms


def traces_of(folded: str) -> list[str]:
    """Terms that an entry has if its text holds this anywhere, even inside a word."""
    runs = filter(HAN.match, _PIECE.findall(folded))
    return [*_paired(runs), *_triples(folded)]


def _triples(folded: str) -> list[str]:
    return [_TRIPLE_MARK + triple for triple in dict.fromkeys(_TRIPLE.findall(folded))]


def components_of(text: str) -> str:
    """`Read Timeout` for `ReadTimeout`, and `qwen` for `qwen3`."""
    return " ".join(_COMPONENT.findall(" ".join(_COMPOUND.findall(text))))


def class_term(slug: str) -> str:
    return _MARK + slug.replace("_", "")


def is_class(term: str) -> bool:
    return term.startswith(_MARK)


def entry_terms(kind: str, content: Mapping[str, Any], *more: str, is_public: bool = False) -> str:
    """In the order of the text, with a space on each side of each, so that a phrase is a substring."""
    title: list[str] = []
    story: list[str] = []
    rest = list(more)
    for name, spec in fields_of(kind).items():
        values = list(words_of(content.get(name)))
        if chosen := [each.label for each in spec.choices if each.slug in values]:
            values += [words for label in chosen for words in (label.zh, label.en)]
        (title if name == "title" else story if name in TELLING else rest).extend(values)
    marks = [PUBLIC] * is_public + [class_term(slug) for slug in words_of(content.get("error_class"))]
    texts = [_kept(values) for values in (title, story, rest)]
    is_cut = texts != ["\n".join(values) for values in (title, story, rest)]
    traces = [CUT] if is_cut else _triples(fold("\n".join(texts)))
    return PART_END.join(
        ["|", _part(texts[0]), _part(texts[1]), _part(texts[2], *marks), " ".join(traces) or "-"]
    )


def followup_texts(contents: Iterable[Mapping[str, Any]]) -> list[str]:
    """What a case's page shows of its follow-ups."""
    return [
        words
        for content in contents
        for name, value in sorted(content.items())
        if name not in ("case_id", "field") and not isinstance(value, bool)
        for words in words_of(value)
    ]


def _kept(values: Iterable[str]) -> str:
    return "\n".join(value[:FIELD_CHARS] for value in values)[:PART_CHARS]


def _part(text: str, *marks: str) -> str:
    characters = dict.fromkeys(HAN.findall(fold(text)))
    return " ".join([*terms_of(f"{text}\n{components_of(text)}"), *characters, *marks]) or "-"
