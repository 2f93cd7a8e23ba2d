"""Turns a tally into the report's charts and tables, in the active language."""

from collections.abc import Mapping
from functools import lru_cache
from html import escape
from typing import Any
from urllib.parse import urlencode

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from reports.cases.traits import UNSET
from reports.datasets.counting import FIELDS, LABELS, Tally
from reports.datasets.tables import CASE_FIELDS
from reports.display import say

# Earlier years get one bar each, so that the chart stays short.
YEARS_BY_MONTH = 2
SHADES = 4
COMMONEST = 3
_UNTOLD = (UNSET, "unknown", "other")
_ZERO = SafeString('<span class="quiet">0</span>')


def value_labels() -> dict[str, dict[str, str]]:
    """Each trait's values but the months, in the order in which they are shown."""

    def choices(name: str) -> dict[str, str]:
        return {choice.slug: say(choice.label) for choice in CASE_FIELDS[name].choices}

    return {
        "reporter_kind": {**choices("reporter_kind"), UNSET: _("Guest or import")},
        **{name: {**choices(name), UNSET: _("Not given")} for name in LABELS},
        "reproduced": {
            "yes": _("Reproduced"),
            "mixed": _("Mixed results"),
            "no": _("Tried, not reproduced"),
            UNSET: _("No attempt recorded"),
        },
        "fix_status": choices("fix_status"),
        "missing": {name: say(CASE_FIELDS[name].label) for name in FIELDS},
    }


def trait_titles() -> dict[str, str]:
    return {
        "error_class": _("Error class"),
        "failure_stage": _("Failure stage"),
        "root_cause_status": _("Verified or suspected cause"),
        "reproduced": _("Reproduced or not"),
        "fix_status": _("Fix status"),
        "reporter_kind": _("Who reported"),
        "month": _("When it was reported"),
        "missing": _("Fields left empty"),
    }


def report_context(tally: Tally, cases_url: str) -> dict[str, Any]:
    """`cases_url` is the page that lists the cases behind a number."""
    labels = {**value_labels(), "month": _periods(tally)}
    reporters = labels["reporter_kind"]

    def number(count: int, **traits: str) -> dict[str, Any]:
        if not count:
            return {"count": 0, "url": "", "link": _ZERO}
        url = f"{cases_url}?{_query(*traits.items())}"
        return {"count": count, "url": url, "link": SafeString(f'<a href="{escape(url)}">{count}</a>')}

    def chart(trait: str, title: str) -> dict[str, Any]:
        rows: list[dict[str, Any]] = []
        for value, label in labels[trait].items():
            parts = [
                {
                    "kind": kind,
                    **number(_count(tally, trait, value, kind), **{trait: value, "reporter_kind": kind}),
                }
                for kind in reporters
            ]
            total = number(sum(part["count"] for part in parts), **{trait: value})
            rows.append({"value": value, "label": label, "parts": parts, **total})
        _measure(rows, tally.total if trait == "missing" else max((row["count"] for row in rows), default=0))
        bars = rows
        if trait in ("failure_stage", "error_class", "missing"):
            bars = sorted((row for row in rows if row["count"]), key=lambda row: -row["count"])
        return {"trait": trait, "title": title, "rows": rows, "bars": bars}

    pairs = tally.stages_by_class
    stages = [stage for stage in labels["failure_stage"] if any(stage == pair[0] for pair in pairs)]
    most = max(pairs.values(), default=1)
    grid = [
        {
            "label": label,
            "cells": [
                number(pairs[stage, slug], failure_stage=stage, error_class=slug)
                | {"shade": -(-SHADES * pairs[stage, slug] // most)}
                for stage in stages
            ],
        }
        for slug, label in labels["error_class"].items()
        if any(slug == pair[1] for pair in pairs)
    ]
    totals = {kind: tally.counts["reporter_kind", kind, kind] for kind in reporters}
    charts = {trait: chart(trait, title) for trait, title in trait_titles().items()}

    def commonest(trait: str) -> list[dict[str, Any]]:
        return [row for row in charts[trait]["bars"] if row["value"] not in _UNTOLD][:COMMONEST]

    def counted(trait: str, value: str) -> dict[str, Any]:
        rows: list[dict[str, Any]] = charts[trait]["rows"]
        return next(row for row in rows if row["value"] == value)

    return {
        "total": tally.total,
        "findings": [
            (_("Most often reported"), commonest("error_class")),
            (_("Where it most often went wrong"), commonest("failure_stage")),
            (
                _("What is known so far"),
                [
                    counted("root_cause_status", "verified") | {"label": _("Verified cause")},
                    counted("reproduced", "yes"),
                    counted("reproduced", "mixed"),
                    counted("fix_status", "fixed"),
                ],
            ),
        ],
        "reporter_totals": list(totals.values()),
        "present_reporters": {kind: label for kind, label in reporters.items() if totals[kind]},
        "reporters": reporters,
        "charts": list(charts.values()),
        "stages": [labels["failure_stage"][stage] for stage in stages],
        "grid": grid,
    }


# The report has a thousand links, and they are the same from one visit to the next.
@lru_cache(maxsize=2048)
def _query(*traits: tuple[str, str]) -> str:
    return urlencode(traits)


def _count(tally: Tally, trait: str, value: str, kind: str) -> int:
    if trait == "reporter_kind" and value != kind:
        return 0
    if trait == "month" and value.isdigit():
        return sum(tally.counts[trait, f"{value}-{month:02}", kind] for month in range(1, 13))
    return tally.counts[trait, value, kind]


def _measure(rows: list[dict[str, Any]], full: int) -> None:
    """Gives each part of a bar its place, in percent of `full`."""
    for row in rows:
        before = 0
        for part in row["parts"]:
            part["x"], part["width"] = (
                f"{100 * each / (full or 1):.2f}%" for each in (before, part["count"])
            )
            before += part["count"]


def _periods(tally: Tally) -> Mapping[str, str]:
    months = {value for trait, value, _kind in tally.counts if trait == "month"}
    undated = {UNSET: _("Not given")} if UNSET in months else {}
    if not (dated := sorted(months - {UNSET})):
        return undated
    last_year = int(dated[-1][:4])
    years = range(last_year - YEARS_BY_MONTH + 1, last_year + 1)
    early = [month[:4] for month in dated if int(month[:4]) not in years]
    every = [f"{year}-{month:02}" for year in years for month in range(1, 13)]
    return {each: each for each in early + [m for m in every if dated[0] <= m <= dated[-1]]} | undated
