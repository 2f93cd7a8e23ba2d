"""What pages show of a report: its fields, and who wrote it and how."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from django.utils import timezone

from ledger.models import Contributor
from reports.cases.queries import source_link
from reports.display import Row, field_rows
from reports.models import Submission
from reports.schema import fields_of, questions_of


@dataclass(frozen=True)
class Provenance:
    # Empty unless its bearer chose to be credited by name, or an importer declared it.
    name: str
    is_editorial: bool
    is_agent: bool
    model: str
    ai_assisted: bool | None
    source_url: str | None


def provenance(submission: Submission) -> Provenance:
    author = submission.contributor
    return Provenance(
        name=author.name if author and author.credited_by_name else submission.credit,
        is_editorial=author is not None and author.kind == Contributor.Kind.EDITORIAL,
        is_agent=submission.origin == Submission.Origin.AGENT,
        model=submission.agent_model,
        ai_assisted=submission.ai_assisted,
        source_url=source_link(submission),
    )


def reading_rows(kind: str, content: Mapping[str, Any]) -> list[Row]:
    """A report's fields in the order in which it was asked for, with times as people write them."""
    rows = {row.name: row for row in field_rows(kind, content)}
    for name, row in rows.items():
        if fields_of(kind)[name].shape == "datetime":
            rows[name] = replace(row, text=_local(datetime.fromisoformat(content[name])))
    first = ["title", *(spec.name for spec in questions_of(kind))]
    return [*(rows.pop(name) for name in first if name in rows), *rows.values()]


def _local(moment: datetime) -> str:
    try:
        return f"{timezone.localtime(moment):%Y-%m-%d %H:%M}"
    except OverflowError:
        return moment.isoformat()
