"""A page for each error class: its meaning, its cases and what worked in them."""

import re
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cohao.site.summaries import summaries
from reports.cases.listing import case_page
from reports.cases.selection import Selection
from reports.display import say
from reports.schema import fields_of

ERROR_CLASSES = {choice.slug: choice for choice in fields_of("case")["error_class"].choices}


def described(slug: str) -> dict[str, Any]:
    choice = ERROR_CLASSES[slug]
    texts = {name: getattr(choice, name) for name in ("label", "boundary", "example", "near_miss", "group")}
    return {"slug": slug, **{name: _in_words(say(text)) if text else "" for name, text in texts.items()}}


def _in_words(definition: str) -> str:
    """A definition names another class, or an outcome, by its code."""
    choices = (*ERROR_CLASSES.values(), *fields_of("case")["actual_status"].choices)
    labels = {choice.slug: choice.label for choice in choices}
    return re.sub(r"`(\w+)`", lambda code: f"“{say(labels[code[1]])}”", definition)


@require_safe
def class_list(request: HttpRequest) -> HttpResponse:
    return render(request, "site/class_list.html", {"classes": list(map(described, ERROR_CLASSES))})


@require_safe
def class_detail(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in ERROR_CLASSES:
        raise Http404
    page = case_page(Selection(traits={"error_class": slug}), request.GET.get("page"))
    near = ERROR_CLASSES[slug].near_slug
    context = {
        "class": described(slug),
        "near": described(near) if near in ERROR_CLASSES else None,
        "page": page,
        "entries": summaries(page.shown),
    }
    return render(request, "site/class_detail.html", context)
