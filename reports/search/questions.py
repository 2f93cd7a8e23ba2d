"""Reads a query as the things that it asks for, each with the other ways to say it."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from math import inf
from typing import Any

from reports.parsing.normal import HAN, clean
from reports.search.terms import class_term, components_of, pieces_of, terms_of
from reports.suggesting.catalogue import Catalogue
from reports.suggesting.words import find_cues, tokens_of

# Each is one lookup in the index.
MOST_CLUES = 96
# A Chinese word is two characters, or several pairs. And most pairs are no word at all.
_PAIR = 0.6
_DOUBTFUL = 0.25
# A line number, a time or a request's id, which another person's error will not share.
_OWN_NUMBER = re.compile(r"\d{1,2}|[a-z]|(?=.*\d[a-z]+\d).+")
_LONGEST_PHRASE = 8
# How much of a query the cases must know for it to be on topic, by the kind of listed word that it holds.
_ON_TOPIC_FROM = {"same": 0.75, "failures": 0.5, "everyday": 0.55}

# Each Chinese character and each other word, with "" wherever Chinese is interrupted.
Atoms = tuple[str, ...]


@dataclass(frozen=True)
class Clue:
    """Any of its phrases answers it, and accounts for the query's atoms at these places."""

    phrases: tuple[str, ...]
    weight: float
    places: frozenset[int] = frozenset()
    # The query is on topic once the cases know this share of its words.
    on_topic_from: float = inf


@dataclass(frozen=True)
class Question:
    clues: list[Clue]
    # For the place of each atom that means something, how much of a word it is.
    sizes: dict[int, float]
    # The terms that were typed and that mean something, as one phrase.
    typed: str

    def words_at(self, places: set[int]) -> float:
        return sum(self.sizes.get(place, 0) for place in places)

    def share_at(self, places: set[int]) -> float:
        return self.words_at(places) / (sum(self.sizes.values()) or 1)


def read_question(text: str, catalogue: Catalogue) -> Question:
    text = clean(text)
    atoms = _atoms(text)
    known = list(_known_phrases(atoms))
    meant = {place for places, meanings in known if meanings for place in places}
    filler = {place for places, meanings in known if not meanings for place in places} - meant
    if all(place in filler for place, atom in enumerate(atoms) if atom):
        filler = set()
    sizes = {place: _size(atom) for place, atom in enumerate(atoms) if atom and place not in filler}
    typed = list(_typed(atoms, sizes, [places for places, meanings in known if meanings]))
    is_everyday = any(atoms[places.start : places.stop] in _listed("everyday") for places, _meanings in known)
    clues = [
        *_tools(text, catalogue),
        *_classes(text, on_topic_from=_ON_TOPIC_FROM["everyday"] if is_everyday else 0),
        *(
            replace(
                meaning, weight=_PAIR if _is_one_character(atoms, places) else 1, places=frozenset(places)
            )
            for places, meanings in known
            for meaning in meanings
        ),
        *sorted(typed, key=lambda clue: -clue.weight),
        *(Clue((term,), _DOUBTFUL) for term in terms_of(components_of(text))),
    ]
    merged: dict[tuple[str, ...], Clue] = {}
    for clue in clues:
        first = merged.get(clue.phrases, clue)
        least = min(first.on_topic_from, clue.on_topic_from)
        merged[clue.phrases] = replace(first, places=first.places | clue.places, on_topic_from=least)
    whole = " ".join(dict.fromkeys(clue.phrases[0] for clue in typed if clue.places))
    return Question(list(merged.values())[:MOST_CLUES], sizes, whole)


def _atoms(text: str) -> Atoms:
    atoms: list[str] = []
    for piece in pieces_of(text):
        is_chinese = HAN.match(piece)
        atoms += [""] if is_chinese and atoms and HAN.match(atoms[-1]) else []
        atoms += piece if is_chinese else [piece]
    return tuple(atoms)


def _is_one_character(atoms: Atoms, places: range) -> bool:
    return len(places) == 1 and bool(HAN.match(atoms[places.start]))


def _size(atom: str) -> float:
    return 0.5 if HAN.match(atom) else _DOUBTFUL if _OWN_NUMBER.fullmatch(atom) else 1


def _known_phrases(atoms: Atoms) -> Iterator[tuple[range, list[Clue]]]:
    """Those of the word list that lie inside no longer one, with their meanings. Filler has none."""
    reached, words = 0, _word_list()
    for start in range(len(atoms)):
        for end in range(min(start + _LONGEST_PHRASE, len(atoms)), max(start, reached), -1):
            if atoms[start:end] in words:
                reached = end
                yield range(start, end), words[atoms[start:end]]
                break


def _typed(atoms: Atoms, sizes: dict[int, float], words: list[range]) -> Iterator[Clue]:
    inside = {place for word in words for place in word[:-1]}
    in_word = {place for word in words if len(word) > 1 for place in word}
    is_chinese = [bool(HAN.match(atom)) for atom in (*atoms, "")]
    for place, atom in enumerate(atoms):
        pair = frozenset((place, place + 1))
        if not is_chinese[place]:
            if place in sizes:
                yield Clue((atom,), sizes[place], frozenset([place]))
        elif not is_chinese[place + 1]:
            if place in sizes and not is_chinese[place - 1]:
                yield Clue((atom,), _PAIR, frozenset([place]))
        elif pair <= sizes.keys():
            is_astride = place not in inside and pair & in_word
            yield Clue((atom + atoms[place + 1],), _DOUBTFUL if is_astride else _PAIR, pair)
        elif pair & sizes.keys() - in_word:
            yield Clue((atom + atoms[place + 1],), _DOUBTFUL, frozenset(pair & sizes.keys()))


def _tools(text: str, catalogue: Catalogue) -> Iterator[Clue]:
    # Nobody types capitals into a search box, by which the catalogue tells Cursor from a cursor.
    for mention in catalogue.find(text.upper() if len(text.upper()) == len(text) else text):
        spellings = (mention.tool.name, *mention.tool.spellings)
        joined = (re.sub(r"[-_. ]", "", each) for each in spellings)
        phrases = dict.fromkeys(filter(None, map(_phrase, (*spellings, *joined))))
        places = range(len(_atoms(text[: mention.start])), len(_atoms(text[: mention.end])))
        yield Clue(tuple(phrases), 1, frozenset(places), on_topic_from=0)


def _classes(text: str, on_topic_from: float) -> Iterator[Clue]:
    for cue in find_cues(tokens_of(text), {}, 0):
        if cue.path[0] == "error_class" and cue.path[-1] == "strong":
            yield Clue((class_term(cue.path[1]),), 1, on_topic_from=on_topic_from)


def _phrase(text: str) -> str:
    return " ".join(terms_of(text))


@cache
def _data() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("words.toml").read_text("utf-8"))


def _spelt(spellings: str) -> set[Atoms]:
    return set(map(_atoms, re.split(r"[|\n]", spellings.strip())))


@cache
def _listed(name: str) -> set[Atoms]:
    return _spelt(_data()[name])


@cache
def _word_list() -> dict[Atoms, list[Clue]]:
    words: dict[Atoms, list[Clue]] = defaultdict(list, {filler: [] for filler in _listed("filler")})

    def add(spellings: str, phrases: tuple[str, ...], kind: str) -> None:
        for atoms in _spelt(spellings):
            least = _ON_TOPIC_FROM["everyday" if atoms in _listed("everyday") else kind]
            words[atoms].append(Clue(phrases, 1, on_topic_from=least))

    for kind in ("same", "failures"):
        for line in _data()[kind].splitlines():
            add(line, tuple(dict.fromkeys(map(_phrase, line.split("|")))), kind)
    for slug, spellings in _data()["error_class"].items():
        add(spellings, (class_term(slug),), "failures")
    return dict(words)
