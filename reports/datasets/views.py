"""The releases with their files and subsets, requests for erasure from them, and the report."""

import re
import tempfile
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.http import (
    FileResponse,
    Http404,
    HttpRequest,
    HttpResponse,
    HttpResponseBase,
    HttpResponseRedirect,
    StreamingHttpResponse,
)
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_http_methods, require_safe

from journal.pause import paused_since
from ledger.contributors import contributor_of
from ledger.errors import Refusal
from reports.addresses import absolute_url
from reports.cases.listing import case_page
from reports.cases.selection import Selection
from reports.cases.traits import UNSET
from reports.datasets.charts import report_context, trait_titles, value_labels
from reports.datasets.counting import tally_public_cases
from reports.datasets.erasure import mark_sealed
from reports.datasets.erasure_requests import ask_for_erasure, taken_back
from reports.datasets.filters import FilterForm
from reports.datasets.folders import SUMS, sums_text
from reports.datasets.metadata import AUTHOR, TITLE
from reports.datasets.models import Release
from reports.datasets.parquet import can_write_parquet, write_parquet
from reports.datasets.tables import TABLES, Row, csv_lines, json_line, read_rows
from reports.display import headline
from reports.models import Submission

RELEASES_A_PAGE = 20
_TEXT = "text/plain; charset=utf-8"
_TYPES = {
    ".parquet": "application/vnd.apache.parquet",
    ".jsonl": "application/jsonl; charset=utf-8",
    ".csv": "text/csv; charset=utf-8",
    ".json": "application/json",
    ".html": "text/html; charset=utf-8",
}
_TABLE_FORMATS = ("parquet", "csv", "jsonl")
# The report carries its own styles, and needs nothing else.
_REPORT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'"
# An erasure must stop downloads at once, so nothing on the way may answer in the service's place.
_always_ask = cache_control(no_cache=True)


@require_safe
@_always_ask
def release_list(request: HttpRequest) -> HttpResponse:
    mark_sealed()
    releases = Release.objects.filter(is_listed=True).defer("erased_cases")
    latest = Release.latest_listed()
    context = {
        "page": Paginator(releases, RELEASES_A_PAGE).get_page(request.GET.get("page")),
        "licence": settings.DATASET_LICENCE,
        **(_offer(request, latest) if latest else {}),
    }
    return render(request, "datasets/releases.html", context)


@require_safe
@_always_ask
def release_page(request: HttpRequest, name: str) -> HttpResponse:
    return _page(request, _listed(name))


@require_safe
@_always_ask
def latest_file(request: HttpRequest, file: str = "") -> HttpResponse:
    if (latest := Release.latest_listed()) is None:
        raise Http404
    if not file:
        return redirect(latest)
    # A subset's filters are in the query.
    return redirect(reverse("release_file", args=[latest.name, file], query=request.GET))


@require_safe
@_always_ask
def release_file(request: HttpRequest, name: str, file: str) -> HttpResponseBase:
    release = _listed(name)
    if file not in release.checksums:
        raise Http404
    if file == SUMS:
        return HttpResponse(sums_text(release.checksums), content_type=_TEXT)
    path = release.folder / file
    if release.erased_at or paused_since() or not _is_there(release, file):
        return _unavailable(request, release)
    response = FileResponse(
        path.open("rb"),
        as_attachment=path.suffix[1:] in _TABLE_FORMATS,
        content_type=_TYPES.get(path.suffix, _TEXT),
        headers={"Access-Control-Allow-Origin": "*", "ETag": f'"{release.checksums[file]}"'},
    )
    response["Content-Security-Policy"] = _REPORT_POLICY
    return response


@require_safe
@_always_ask
def subset(request: HttpRequest, name: str) -> HttpResponseBase:
    """Cut from a release, so that it has passed the same checks and holds only what is licensed."""
    release, form, suffix = _listed(name), FilterForm(request.GET), request.GET.get("format", "csv")
    if release.erased_at or paused_since() or not _is_there(release, "cases.jsonl"):
        return _unavailable(request, release)
    if suffix not in (formats := _subset_formats()):
        form.add_error(None, _("Use one of these: %(values)s.") % {"values": ", ".join(formats)})
    if not form.is_valid():
        return _page(request, release, form=form, status=400)
    rows: Iterator[Row] = filter(form.filters().match, read_rows(release.folder / "cases.jsonl"))
    if (first := next(rows, None)) is None:
        form.add_error(
            None, _("No case in this release fits these filters, so there is nothing to download.")
        )
        return _page(request, release, form=form, status=404)
    rows = chain([first], rows)
    file_name, content_type = f"cases-{release.name}-subset.{suffix}", _TYPES[f".{suffix}"]
    if suffix == "parquet":
        file = tempfile.TemporaryFile(dir=settings.DATA_DIR)  # noqa: SIM115 (the response closes it)
        write_parquet(file, TABLES["cases"], rows)
        file.seek(0)
        return FileResponse(file, as_attachment=True, filename=file_name, content_type=content_type)
    return StreamingHttpResponse(
        csv_lines(TABLES["cases"], rows) if suffix == "csv" else map(json_line, rows),
        content_type=content_type,
        headers={"Content-Disposition": content_disposition_header(True, file_name)},
    )


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def my_releases(request: HttpRequest) -> HttpResponse:
    own = taken_back().filter(contributor=contributor_of(request.user)).order_by("-created_at", "pk")
    if request.method != "POST":
        page = Paginator(own, RELEASES_A_PAGE).get_page(request.GET.get("page"))
        entries = [(each, headline(each.newest_revision().content)) for each in page]
        return render(request, "datasets/my_releases.html", {"page": page, "entries": entries})
    try:
        ask_for_erasure(own.get(pk=request.POST.get("submission", "")))
    except (Submission.DoesNotExist, ValidationError):
        messages.error(request, _("You have not taken back such a submission."))
    except Refusal as refusal:
        messages.info(request, str(refusal))
    else:
        messages.success(request, _("The moderators have your request. Their answer will be shown here."))
    return HttpResponseRedirect(request.get_full_path(), status=303)


def _listed(name: str) -> Release:
    mark_sealed()
    return get_object_or_404(Release, name=name, is_listed=True)


def _is_there(release: Release, file: str) -> bool:
    path = release.folder / file
    return path.is_file() and path.stat().st_size == release.sizes[file]


def _unavailable(request: HttpRequest, release: Release) -> HttpResponse:
    if release.erased_at:
        return _page(request, release, status=410)
    if paused_since():
        response = _page(request, release, is_paused=True, status=503)
        response["Retry-After"] = "3600"
        return response
    return _page(request, release, is_lost=True, status=503)


def _subset_formats() -> list[str]:
    return [each for each in _TABLE_FORMATS if each != "parquet" or can_write_parquet()]


def _offer(request: HttpRequest, release: Release) -> dict[str, Any]:
    address = absolute_url(request, release.get_absolute_url())
    line = f'pandas.read_parquet("{address}cases.parquet")'
    if not release.facts.parquet:
        line = f'pandas.read_json("{address}cases.jsonl", lines=True, dtype=False)'
    year = f" ({release.date[:4]})" if release.date else ""
    return {
        "release": release,
        "line": line,
        "citation": f"{AUTHOR}{year}. {TITLE}, release {release}. {address}",
    }


def _page(request: HttpRequest, release: Release, *, status: int = 200, **more: Any) -> HttpResponse:
    def place(file: str) -> tuple[bool, bool, str]:
        return Path(file).stem != "cases", Path(file).stem not in TABLES, file.lower()

    files = [
        {"name": file, "size": release.sizes[file], "digest": release.checksums[file]}
        for file in sorted(release.checksums, key=place)
    ]
    context = {
        **_offer(request, release),
        "files": files,
        "form": FilterForm(),
        "formats": _subset_formats(),
        **more,
    }
    return render(request, "datasets/release.html", context, status=status)


_PERIOD = re.compile(rf"[0-9]{{4}}(-[0-9]{{2}})?|{UNSET}")


@require_safe
def report(request: HttpRequest) -> HttpResponse:
    context = report_context(tally_public_cases(), reverse("report_cases"))
    return render(request, "datasets/report.html", context)


@require_safe
def report_cases(request: HttpRequest) -> HttpResponse:
    titles, labels = trait_titles(), value_labels()
    wanted = {name: request.GET[name] for name in titles if request.GET.get(name)}
    if _PERIOD.fullmatch(month := wanted.get("month", "")):
        labels["month"] = {month: _("Not given") if month == UNSET else month}
    if faulty := [name for name, value in wanted.items() if value not in labels.get(name, ())]:
        return render(request, "datasets/report_cases.html", {"faulty": faulty}, status=400)
    page = case_page(Selection(traits=wanted), request.GET.get("page"))
    context = {
        "page": page,
        "conditions": [(titles[name], labels[name][value]) for name, value in wanted.items()],
        "entries": [(case, headline(case.content)) for case in page.cases],
    }
    return render(request, "datasets/report_cases.html", context)
