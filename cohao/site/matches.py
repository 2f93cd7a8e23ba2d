"""Shows why a search found each case."""

from collections import defaultdict
from typing import Any

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from reports.cases.listing import CasePage
from reports.display import headline
from reports.likeness import words_of
from reports.models import Followup
from reports.schema import fields_of
from reports.search.marking import Marked, marked, passage
from reports.search.terms import followup_texts


def matching_words(page: CasePage) -> list[dict[str, Any]]:
    """For each case, its headline and the passage that matches best, with the matching words marked."""
    if not (page.found and page.cases):
        return [{} for _case in page.cases]
    added: dict[int, list[str]] = defaultdict(list)
    followups = Followup.objects.filter(case__in=page.cases, submission__sealed=False).order_by("pk")
    for number, content in followups.values_list("case", "revision__content"):
        added[number] += followup_texts([content])
    # What happened is shown, unless something else matches better.
    names = dict.fromkeys(
        ["actual_result", *(name for name, spec in fields_of("case").items() if not spec.choices)]
    )
    shown = []
    for case in page.cases:
        title, phrases = headline(case.content), page.found[case.number]
        told = [words for name in names if name in case.content for words in words_of(case.content[name])]
        texts = [words for words in (*told, case.fixed_in, *added[case.number]) if words != title]
        pieces = {"headline": marked(title, phrases), "result": passage(texts, phrases)}
        shown.append({name: _html(each) for name, each in pieces.items() if each})
    return shown


def _html(pieces: Marked) -> SafeString:
    return mark_safe(
        "".join(f"<mark>{escape(words)}</mark>" if is_match else escape(words) for words, is_match in pieces)
    )
