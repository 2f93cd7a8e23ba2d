"""The public cases as JSON. docs/dataset.md is its manual."""

import base64
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from http import HTTPStatus
from typing import Any, Literal

from django import forms
from django.conf import settings
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone, translation
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from pydantic import BaseModel
from rest_framework.request import Request
from rest_framework.response import Response

from cohao.agents.problems import Failure, Note
from cohao.agents.tools.schemas import inlined
from cohao.api.openapi import RETRY_AFTER, problems
from cohao.api.views import PublicView
from cohao.site.filters import CaseFilter
from reports.addresses import absolute_url
from reports.cases.listing import find_cases
from reports.cases.queries import (
    KNOWN,
    PUBLIC,
    Tombstone,
    case_behind,
    known_cases,
    tombstone_of,
)
from reports.cases.records import Facts, case_rows, published_record, published_records
from reports.models import Case
from reports.schema import SCHEMA_VERSION, published_json_schema
from reports.search.exact import MOST_WORDS, holding_all

DEFAULT_LIMIT = 50
# A case may be a quarter of a megabyte.
MOST_LIMIT = 200


class CaseQuery(CaseFilter):
    modified_since = forms.CharField(
        required=False, label="What changed since this ISO 8601 time, tombstones too"
    )
    cursor = forms.CharField(required=False, label="The next page. Follow `next` instead of building it")
    limit = forms.IntegerField(required=False, min_value=1, max_value=MOST_LIMIT, label="Records a page")

    sort = forms.ChoiceField(
        required=False, choices=[("relevance", "relevance")], label="The best matches for `q` first"
    )

    def clean(self) -> None:
        given = self.cleaned_data
        if not given.get("sort"):
            if len(given.get("q", "").split()) > MOST_WORDS:
                self.add_error("q", f"Search for {MOST_WORDS} words at most, or add sort=relevance.")
        elif given.get("q") == "":
            self.add_error("sort", "It needs `q`.")
        elif given.get("modified_since"):
            self.add_error("sort", "It cannot be combined with `modified_since`.")

    def clean_modified_since(self) -> datetime | None:
        # An offset's "+" arrives as a space when the caller did not escape it.
        text = re.sub(r"(:\d\d(?:\.\d+)?) (\d\d:?\d\d)$", r"\1+\2", self.cleaned_data["modified_since"])
        try:
            return _moment(text) if text else None
        except (ValueError, OverflowError):
            raise forms.ValidationError("Use an ISO 8601 time, such as 2026-07-21T08:00:00Z.") from None

    def clean_cursor(self) -> tuple[datetime, int] | None:
        if not (cursor := self.cleaned_data["cursor"]):
            return None
        try:
            moment, number = base64.urlsafe_b64decode(f"{cursor}==").decode().split(" ")
            if not re.fullmatch("[0-9]{1,18}", number):
                raise ValueError
            return _moment(moment), int(number)
        except (ValueError, OverflowError):
            raise forms.ValidationError("This is no cursor of ours. Follow `next` as it was given.") from None


class CaseTombstone(BaseModel):
    """What is left of a withdrawn or merged case."""

    case_id: str
    schema_version: str
    modified: str
    withdrawn: Literal[True]
    withdrawn_reason: str
    merged_into: str | None
    sample: bool


class MovedCase(BaseModel):
    case_id: str


_RECORD = {key: part for key, part in inlined(published_json_schema()).items() if not key.startswith("$")}
_PAGE = {
    "type": "object",
    "required": ["results", "next"],
    "properties": {
        "results": {"type": "array", "items": {"anyOf": [_RECORD, CaseTombstone.model_json_schema()]}},
        "next": {"type": ["string", "null"], "description": "The next page's address."},
    },
}


def _parameters() -> Iterator[OpenApiParameter]:
    with translation.override("en"):
        fields = CaseQuery({}).fields
    for name, field in fields.items():
        schema: dict[str, Any] = {"type": "string"}
        if isinstance(field, forms.ChoiceField):
            schema["enum"] = [slug for slug, _label in field.widget.choices if slug]
        elif isinstance(field, forms.IntegerField):
            schema = {"type": "integer", "minimum": field.min_value, "maximum": field.max_value}
        yield OpenApiParameter(name, schema, description=str(field.label))


class CaseList(PublicView):
    @extend_schema(
        operation_id="list_public_cases",
        summary="List public cases, in the order of their last change or by relevance",
        tags=["cases"],
        parameters=[*_parameters(), RETRY_AFTER],
        responses={200: OpenApiResponse(_PAGE, "One page.")} | problems(400),
    )
    def get(self, request: Request) -> Response:
        query = CaseQuery(request.GET)
        if faults := _faults(request, query):
            detail = " ".join(f"{name}: {message}" for name, message in faults.items())
            errors = [Note(field=name, code="invalid", message=text) for name, text in faults.items()]
            raise Failure("invalid", detail, errors, status=400)
        given = query.cleaned_data
        limit = given["limit"] or DEFAULT_LIMIT
        if given["sort"]:
            return _page(request, _best_first(query, limit + 1), limit)
        wanted = query.selection.of_cases() & holding_all(given["q"])
        if since := given["modified_since"]:
            # No filter touches a tombstone: that would tell what its text had been.
            found = case_rows().filter(KNOWN, wanted and (~PUBLIC | wanted), modified_at__gte=since)
        else:
            found = case_rows().filter(PUBLIC, wanted)
        if given["cursor"]:
            moment, number = given["cursor"]
            found = found.filter(Q(modified_at__gt=moment) | Q(number__gt=number), modified_at__gte=moment)
        # A case that changes during a walk moves to its end, so it can come twice but is never skipped.
        return _page(request, list(found.order_by("modified_at", "number")[: limit + 1]), limit)


class CaseDetail(PublicView):
    @extend_schema(
        operation_id="get_public_case",
        summary="Get a public case",
        tags=["cases"],
        parameters=[RETRY_AFTER],
        responses={
            200: OpenApiResponse(_RECORD, "The case."),
            301: OpenApiResponse(MovedCase, "The id was merged, or is written another way."),
            410: OpenApiResponse(CaseTombstone, "The case was withdrawn."),
        }
        | problems(400, 404),
    )
    def get(self, request: Request, case_id: str) -> Response:
        found = case_behind(case_id)
        if found is None:
            detail = "No case has this id. An id looks like RC-000012."
            raise Failure("not_found", detail, next_step="Check the id. The list of cases gives valid ones.")
        if found.case_id != case_id:
            headers = {"Location": reverse("api_case", args=[found.case_id])}
            return Response(MovedCase(case_id=found.case_id), HTTPStatus.MOVED_PERMANENTLY, headers=headers)
        return Response(_record(found), HTTPStatus.GONE if isinstance(found, Tombstone) else HTTPStatus.OK)


def _best_first(query: CaseQuery, most: int) -> list[Facts]:
    numbers = list(find_cases(query.cleaned_data["q"], query.selection))
    if cursor := query.cleaned_data["cursor"]:
        # If that case has gone, the walk starts again rather than skip any.
        numbers = numbers[numbers.index(cursor[1]) + 1 :] if cursor[1] in numbers else numbers
    cases = case_rows().filter(PUBLIC, pk__in=numbers[:most])
    return sorted(cases, key=lambda case: numbers.index(case["number"]))


def _page(request: Request, cases: list[Facts], limit: int) -> Response:
    shown = {case["number"]: case for case in cases[:limit]}
    public = (
        each for each in shown.values() if each["visibility"] == Case.Visibility.PUBLIC and not each["sealed"]
    )
    records: dict[int, object] = {**published_records(public)}
    if gone := shown.keys() - records.keys():
        tombstones = {case.pk: tombstone_of(case) for case in known_cases().filter(pk__in=gone)}
        records |= {number: _record(tombstone) for number, tombstone in tombstones.items() if tombstone}
    # One that has come back this very moment has moved to the end of the walk.
    results = [records[number] for number in shown if number in records]
    return Response({"results": results, "next": _next(request, cases[limit - 1]) if cases[limit:] else None})


def _faults(request: Request, query: CaseQuery) -> dict[str, str]:
    faults = {name: " ".join(map(str, errors)) for name, errors in query.errors.items()}
    for name, values in request.GET.lists():
        if name not in query.fields:
            shown = name if re.fullmatch("[a-z_]{1,24}", name) else "?"
            faults[shown] = f"There is no such parameter. There are: {', '.join(sorted(query.fields))}."
        elif len(values) > 1:
            faults[name] = "Give it once."
    return faults


def _moment(text: str) -> datetime:
    moment = datetime.fromisoformat(text)
    return (moment if moment.tzinfo else timezone.make_aware(moment)).astimezone(UTC)


def _next(request: Request, last: Facts) -> str:
    position = f"{last['modified_at'].isoformat()} {last['number']}"
    query = request.GET.copy()
    query["cursor"] = base64.urlsafe_b64encode(position.encode()).decode().rstrip("=")
    return absolute_url(request, f"{request.path}?{query.urlencode()}")


def _record(case: Case | Tombstone) -> dict[str, Any] | CaseTombstone:
    if isinstance(case, Case):
        return published_record(case)
    return CaseTombstone(
        case_id=case.case_id,
        schema_version=SCHEMA_VERSION,
        modified=timezone.localtime(case.modified_at).isoformat(),
        withdrawn=True,
        withdrawn_reason=case.reason,
        merged_into=case.merged_into,
        sample=settings.SAMPLE_DATA,
    )
