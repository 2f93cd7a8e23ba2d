"""Search. `exact` keeps what holds every word as typed, and `ranking` finds the best match."""

from collections.abc import Mapping
from typing import Any

from reports.likeness import words_of
from reports.parsing.normal import fold
from reports.schema import fields_of

# What says which failure it was. Dates, logs and stacks differ between two reports of one.
TELLING = ("task_description", "actual_result", "output_reference", "expected_result", "error_code")
# A control character, which no query can hold.
STORY_END = "\x1e"


def search_text(kind: str, content: Mapping[str, Any], *more: str) -> str:
    """Half-width, lower-case and Simplified, with both labels of each enum value. The story comes first."""
    story: list[str] = []
    rest: list[str] = []
    for name, spec in fields_of(kind).items():
        if name not in content:
            continue
        values = list(words_of(content[name]))
        (story if name in TELLING else rest).extend(values)
        for each in spec.choices:
            if each.slug in values:
                rest += each.label.zh, each.label.en
    return fold("\n".join([*story, STORY_END, *rest, *more]))
