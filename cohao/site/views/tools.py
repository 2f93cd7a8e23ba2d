"""The pages of tools and models, and the small tasks that would fill their tables."""

from typing import Any

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from cohao.site.summaries import summaries_page
from reports.cases import sightings
from reports.cases.selection import Selection
from reports.cases.traits import UNSET
from reports.catalogue import current_catalogue, tool_named
from reports.models import Case, Sighting

TOOLS_A_PAGE = 200
VERSIONS_A_PAGE = 25
# Older ones move up as these are done.
MOST_RETESTS = 500


@require_safe
def tool_list(request: HttpRequest) -> HttpResponse:
    asked = request.GET.get("name", "").strip()[:100]
    if asked and (tool := tool_named(asked)):
        return redirect("tool", tool.slug)
    page = Paginator(sightings.tools_with_cases(), TOOLS_A_PAGE).get_page(request.GET.get("page"))
    kinds = {kind: [tool for tool in page if tool.kind == kind] for kind in ("product", "model")}
    return render(request, "site/tool_list.html", {"page": page, "asked": asked, **kinds})


@require_safe
def tool_detail(request: HttpRequest, slug: str) -> HttpResponse:
    if (tool := tool_named(slug)) is None:
        raise Http404
    if tool.slug != slug:
        return redirect("tool", tool.slug)
    versions = Paginator(sightings.compatibility(slug), VERSIONS_A_PAGE).get_page(request.GET.get("versions"))
    found, cell = sightings.sightings_of(slug), None
    if (result := request.GET.get("result")) in Sighting.Result.values:
        cell = {"result": Sighting.Result(result).label, "version": request.GET.get("version", "")}
        found = Sighting.objects.filter(tool=slug, result=result, version=cell["version"])
    numbers = found.order_by("-case_id").values_list("case_id", flat=True).distinct()
    context = {
        "tool": tool,
        "results": Sighting.Result.labels,
        "versions": versions,
        "rows": [row | {"cells": [(each, row[each]) for each in Sighting.Result.values]} for row in versions],
        "cell": cell,
        **summaries_page(numbers, request.GET.get("page")),
    }
    return render(request, "site/tool_detail.html", context)


@require_safe
def reproduction_tasks(request: HttpRequest) -> HttpResponse:
    numbers = Selection(traits={"reproduced": UNSET}).numbers().exclude(fix_status=Case.FixStatus.FIXED)
    return render(request, "site/tasks.html", summaries_page(numbers, request.GET.get("page")))


@require_safe
def retest_tasks(request: HttpRequest) -> HttpResponse:
    newest = sightings.newest_versions()
    untried = sightings.untried_on(newest)
    numbers = list(untried.order_by("-case_id").values_list("case_id", flat=True).distinct()[:MOST_RETESTS])
    context = summaries_page(numbers, request.GET.get("page"))
    names = {tool.slug: tool.name for tool in current_catalogue().tools}
    entries: dict[int, dict[str, Any]] = {each["case"].pk: each for each in context["entries"]}
    for each in untried.filter(case__in=list(entries), tool__in=newest.keys() & names.keys()):
        retest = {"tool": names[each.tool], "seen": each.version, "newest": newest[each.tool][1]}
        entries[each.case_id].setdefault("retests", []).append(retest)
    return render(request, "site/tasks.html", {**context, "is_retest": True})
