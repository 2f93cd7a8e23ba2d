"""The public pages: a case or its tombstone, and the lists of cases and site tests."""

import re
from dataclasses import replace
from functools import cache, partial
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.core.paginator import Page, Paginator
from django.db.models import Exists, OuterRef, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.text import Truncator
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from cohao.site.display import Provenance, provenance, reading_rows
from cohao.site.filters import CaseFilter
from cohao.site.matches import matching_words
from cohao.site.summaries import what_happened
from cohao.site.views.classes import described
from reports.addresses import absolute_url
from reports.cases.corrections import proposed_change
from reports.cases.listing import CasePage, case_page, due_page
from reports.cases.queries import (
    Tombstone,
    case_behind,
    known_cases,
    merged_ids,
    public_followups,
    public_site_tests,
)
from reports.cases.records import aliases_of, suggested_by
from reports.cases.sightings import tools_in, tools_of
from reports.catalogue import current_catalogue
from reports.display import field_label, field_rows, headline, say, value_text
from reports.models import Case, Followup
from reports.models.cases import RECHECK_AFTER, case_number
from reports.schema import fields_of

_STORY = (
    "task_description",
    "expected_result",
    "actual_result",
    "output_reference",
    "error_code",
    "actual_status",
    "impact",
    "occurred_on",
    "reproducibility",
    "basis",
    "sample_differences",
)
_SECTIONS = (
    (
        gettext_lazy("Setting and trigger"),
        (
            "stack_description",
            "product_name",
            "model_name",
            "model_version_or_date",
            "client_or_sdk_version",
            "runtime_environment",
            "region",
            "deployment",
            "tool_permissions",
            "forbidden_actions",
            "input_reference",
        ),
    ),
    (
        gettext_lazy("Evidence and recovery"),
        ("evidence_reference", "retry_safe", "remaining_risk"),
    ),
)
_SHOWN_ELSEWHERE = ("case_id", "title", "root_cause_status", "as_written")
_BIBTEX_WORDS = {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "{": r"\textbraceleft{}",
    "}": r"\textbraceright{}",
}
ENTRIES_A_PAGE = 25
EXCERPT_CHARS = 200
_TAGS = ("task_category", "error_class")


# A merge can be undone and a case withdrawn, so no browser may keep the answer unasked.
@cache_control(no_cache=True)
@require_safe
def case_detail(request: HttpRequest, case_id: str) -> HttpResponse:
    case = case_behind(case_id, _with_company())
    if case is None:
        raise Http404
    if case_id != case.case_id:
        return redirect("case", case.case_id, permanent=True)
    if isinstance(case, Tombstone):
        gone = {"case": case, "reason": case.why}
        return render(request, "site/case_withdrawn.html", gone, status=HTTPStatus.GONE)
    content, by, catalogue = case.content, provenance(case.submission), current_catalogue()
    tools = tools_of(content, catalogue)
    followups, merged = [], []
    if case.has_company:  # type: ignore[attr-defined]
        followups = [_followup(each, case) for each in public_followups(case)]
        merged = merged_ids([case.pk])[case.pk]

    def of_kind(*kinds: str) -> list[dict[str, Any]]:
        return [each for each in followups if each["kind"] in kinds]

    for each in of_kind(Followup.Kind.REPRODUCTION):
        each["tools"] = tools_in(each["followup"].revision.content.get("versions"), tools, catalogue)
    # A moderator may have found since that it is not fixed after all.
    overruled = () if case.fix_status == Case.FixStatus.FIXED else (Followup.Kind.FIX,)
    context = {
        "case": case,
        "aliases": aliases_of(content, case.submission.earlier_ids, merged),
        "headline": headline(content),
        "by": by,
        "suggested": _suggested(case),
        **_sections(case.content, {each["name"]: each["by"] for each in followups if each["is_shown"]}),
        "reproductions": of_kind(Followup.Kind.REPRODUCTION),
        "additions": of_kind(Followup.Kind.CORRECTION, Followup.Kind.EVIDENCE, *overruled),
        "fixes": of_kind(Followup.Kind.FIX),
        "workarounds": of_kind(Followup.Kind.WORKAROUND),
        "result": what_happened(case),
        "tools": tools,
        "error_class": described(content["error_class"]) if "error_class" in content else None,
        "citation": _citation(case, by, absolute_url(request, case.get_absolute_url())),
    }
    return render(request, "site/case_detail.html", context)


@cache
def _with_company() -> QuerySet[Case]:
    """Most cases have no follow-up and none merged into them, and then one query is enough."""
    followed = Exists(Followup.objects.filter(case=OuterRef("pk")))
    return known_cases().annotate(
        has_company=followed | Exists(Case.objects.filter(merged_into=OuterRef("pk")))
    )


def _suggested(case: Case) -> dict[str, str]:
    """By `rule` and `model`, the labels of the fields that it first suggested."""
    labels: dict[str, list[str]] = {}
    for name, by in suggested_by(case.revision.suggested, case.corrected_by).items():
        labels.setdefault(by, []).append(field_label("case", name))
    return {by: _(", ").join(names) for by, names in labels.items()}


def _sections(content: dict[str, Any], correctors: dict[str, Provenance]) -> dict[str, Any]:
    rows = {row.name: row for row in reading_rows("case", content)}
    for name in correctors.keys() & rows.keys():
        by = correctors[name].name
        label = _("%(field)s, as corrected by %(name)s") if by else _("%(field)s, as corrected")
        rows[name] = replace(rows[name], label=label % {"field": rows[name].label, "name": by})

    def take(*names: str) -> list[Any]:
        return [rows.pop(name) for name in names if name in rows]

    words = take("as_written")
    take(*_SHOWN_ELSEWHERE)
    # A guess is not a conclusion, and a cause that nobody verified is a guess.
    verified = take("root_cause") if content.get("root_cause_status") == "verified" else []
    return {
        "corrected": [say(spec.label) for name, spec in fields_of("case").items() if name in correctors],
        "story": take(*_STORY),
        "remedy": take("recovery_action"),
        "is_remedy_corrected": "recovery_action" in correctors,
        "attempts": take("attempted_fixes"),
        "are_attempts_corrected": "attempted_fixes" in correctors,
        "verified": verified,
        "guesses": take("root_cause", "hypotheses"),
        "sections": [
            *((heading, take(*names)) for heading, names in _SECTIONS),
            (_("Classification and details"), take(*rows)),
        ],
        "words": words,
    }


def _followup(followup: Followup, case: Case) -> dict[str, Any]:
    content = followup.revision.content
    spec = fields_of("case").get(content.get("field", ""))
    value = proposed_change(content)[0].get(spec.name) if spec else None
    words = "workaround" if followup.kind == Followup.Kind.WORKAROUND else "notes"
    shown = (words, "fixed_in", "versions", "explanation", "evidence_reference")
    return {
        "kind": followup.kind,
        "followup": followup,
        "reproduced": content.get("reproduced"),
        "name": content.get("field"),
        "is_shown": followup.revision_id in case.corrected_by.values(),
        "is_outdated": spec and value != case.content.get(spec.name),
        "field": say(spec.label) if spec else "",
        "value": value_text("case", spec, value) if spec else "",
        "rows": [row for row in reading_rows(followup.submission.kind, content) if row.name in shown],
        "by": provenance(followup.submission),
    }


def _citation(case: Case, by: Provenance, url: str) -> dict[str, str]:
    author = by.name or _("COHAO community")
    title = headline(case.content)
    if settings.SAMPLE_DATA:
        title = _("[Invented sample, not for citing] %(title)s") % {"title": title}
    published, version = timezone.localtime(case.revision.created_at), case.version
    plain = _("%(author)s (%(year)s). %(title)s. COHAO reliability case %(id)s, version %(version)s. %(url)s")
    fields = {
        "author": f"{{{_tex(author)}}}",
        "title": _tex(title),
        "year": published.year,
        "howpublished": f"COHAO reliability case {case.case_id}, version {version}",
        "url": url,
    }
    lines = "".join(f"  {name} = {{{value}}},\n" for name, value in fields.items())
    return {
        "plain": plain % {**fields, "author": author, "title": title, "id": case.case_id, "version": version},
        "bibtex": f"@misc{{cohao-{case.case_id},\n{lines}}}",
    }


def _tex(text: str) -> str:
    return re.sub(r"[\\~^{}&%$#_]", lambda match: _BIBTEX_WORDS.get(match[0], f"\\{match[0]}"), text)


def page_of(request: HttpRequest, entries: QuerySet[Any]) -> Page:
    return Paginator(entries, ENTRIES_A_PAGE).get_page(request.GET.get("page"))


@require_safe
def case_list(request: HttpRequest) -> HttpResponse:
    form = CaseFilter(request.GET)
    if not form.is_valid():
        return render(request, "site/case_list.html", {"form": form}, status=HTTPStatus.BAD_REQUEST)
    query = form.cleaned_data["q"]
    if case_number(query) and (named := case_behind(query)):
        return redirect("case", named.case_id)
    page = case_page(form.selection, request.GET.get("page"), query)
    context = {
        "form": form,
        "is_narrowed": form.chosen or query,
        "page": page,
        # Called only where the rendered entries are not cached.
        "entries": partial(_entries, page),
    }
    return render(request, "site/case_list.html", context)


@require_safe
def due_list(request: HttpRequest) -> HttpResponse:
    page = due_page(request.GET.get("page"))
    context = {"page": page, "entries": _entries(page), "days": RECHECK_AFTER.days}
    return render(request, "site/due_list.html", context)


@require_safe
def site_test_list(request: HttpRequest) -> HttpResponse:
    page = page_of(request, public_site_tests().order_by("-pk"))
    entries = [
        {
            "test": test,
            "headline": headline(test.revision.content),
            "rows": [row for row in field_rows("site_test", test.revision.content) if row.name != "title"],
            "by": provenance(test.submission),
        }
        for test in page
    ]
    return render(request, "site/site_test_list.html", {"page": page, "entries": entries})


@cache
def _tag(name: str, slug: str, language: str) -> SafeString:
    [row] = field_rows("case", {name: slug})
    return format_html('<span class="badge"><span class="unseen">{} </span>{}</span>', row.label, row.text)


@cache
def _fix_badge(fix_status: str, language: str) -> SafeString:
    return render_to_string("site/fix_badge.html", {"tracked": Case(fix_status=fix_status)})


def _excerpt(text: str) -> str:
    return text if len(text) <= EXCERPT_CHARS else Truncator(text).chars(EXCERPT_CHARS)


def _entries(page: CasePage) -> list[dict[str, Any]]:
    return [_entry(case) | shown for case, shown in zip(page.cases, matching_words(page), strict=True)]


def _entry(case: Case) -> dict[str, Any]:
    content, language = case.content, get_language()
    badges = [_tag(name, content[name], language) for name in _TAGS if name in content]
    if case.fix_status != Case.FixStatus.OPEN:
        badges.append(_fix_badge(case.fix_status, language))
    return {
        "id": case.case_id,
        "url": case.get_absolute_url(),
        "headline": headline(content),
        "result": _excerpt(what_happened(case)),
        "occurred_on": content.get("occurred_on"),
        "badges": format_html_join(" ", "{}", zip(badges)),
        "ai_assisted": case.submission.ai_assisted,
        "last_verified_at": case.last_verified_at,
        "is_due": case.is_due,
    }
