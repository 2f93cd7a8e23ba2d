"""Which versions of which tools a case is about, as the catalogue reads its reviewed words."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from itertools import chain
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import BooleanField, Count, Exists, ExpressionWrapper, Max, OuterRef, Q, QuerySet
from django.db.models.fields.json import KT, KeyTextTransform
from django.db.models.functions import Concat

from reports.cases.queries import PUBLIC, standing_reproductions
from reports.catalogue import NAMING_FIELDS, current_catalogue
from reports.models import Case, Sighting
from reports.parsing.normal import fold_in_place
from reports.suggesting.catalogue import VERSION, Catalogue, Tool, spelling_key

Result = Sighting.Result
# A longer answer is a sentence, and no row of a table.
MOST_VERSION_CHARS = 60
_TOOL_FIELDS = (*NAMING_FIELDS, "stack_description", "client_or_sdk_version")
_BARE_VERSION = re.compile(
    rf"\W*(?:(?:版本号?|version|ver\.?|升级?到了?|最新的?|[是为在: ])\s*)*v?({VERSION}|(?<=v)\d{{1,3}}\b)"
)


class Named(NamedTuple):
    tool: Tool
    version: str

    @property
    def label(self) -> str:
        """`qwen-max` says already which family it is of."""
        is_whole = self.version.casefold().startswith(self.tool.name.casefold())
        return self.version if is_whole else f"{self.tool.name} {self.version}".rstrip()

    @property
    def position(self) -> str:
        if self.tool.kind != "product" or not self.version:
            return ""
        numbers = re.findall(r"\d+", re.split(r"[^\d.]", self.version)[0])
        return "".join(f"{int(number):05}" for number in [*numbers, 0, 0, 0, 0][:4])


# A reproduction's content, and when it was written.
Attempt = tuple[Mapping[str, Any], datetime]
# For each, when it was last verified.
Sightings = dict[tuple[Named, str], datetime | None]


def tools_of(content: Mapping[str, Any], among: Catalogue) -> list[Named]:
    """The fields that name a product or a model win over the free description of the stack."""
    stack = _named_in(content.get("stack_description"), among)
    client, dated = content.get("client_or_sdk_version"), content.get("model_version_or_date") or ""
    found = []
    for field, kind in (("product_name", "product"), ("model_name", "model")):
        typed = content.get(field)
        named = _named_in(typed, among) if typed else [each for each in stack if each.tool.kind == kind]
        for tool, version in named:
            if tool.kind == "product":
                stated = [each.version for each in (*_named_in(client, among), *stack) if each.tool == tool]
                versions = [version, _bare_version(client) if len(named) == 1 else "", *stated]
            else:
                stated = [each.version for each in stack if each.tool == tool]
                versions = [version, *stated, dated if len(dated) <= MOST_VERSION_CHARS else ""]
            found.append(Named(tool, next(filter(None, versions), "")))
    return list(dict.fromkeys(found))


def tools_in(text: str | None, own: list[Named], among: Catalogue) -> list[Named]:
    """In a reproduction's or a fix's version. One that stands alone is of the case's `own` product."""
    named, products = _named_in(text, among), {each.tool for each in own if each.tool.kind == "product"}
    # `claude --version` prints `2.0.1 (Claude Code)`.
    unversioned = {each.tool for each in named if each.tool.kind == "product" and not each.version}
    products = set(unversioned or products)
    if len(products) == 1 and (version := _bare_version(text)):
        return [Named(products.pop(), version), *(each for each in named if each.tool not in unversioned)]
    return named


def sightings_in(
    content: Mapping[str, Any],
    attempts: Iterable[Attempt],
    *,
    fixed_in: str | None,
    checked_at: datetime | None,
    among: Catalogue,
) -> Sightings:
    """`fixed_in` is None unless it is fixed. A moderator's check is of the fix, or else of the failure."""
    own = tools_of(content, among)
    found: Sightings = {(each, Result.SEEN.value): checked_at if fixed_in is None else None for each in own}
    for attempt, at in sorted(attempts, key=lambda each: each[1]):
        result = Result.REPRODUCED if attempt.get("reproduced") else Result.NOT_REPRODUCED
        found |= {(each, result.value): at for each in tools_in(attempt.get("versions"), own, among)}
    if fixed_in is not None:
        unstated = [Named(each.tool, "") for each in own if each.tool.kind == "product"]
        found |= {
            (each, Result.FIXED.value): checked_at for each in tools_in(fixed_in, own, among) or unstated
        }
    return found


def _named_in(text: str | None, among: Catalogue) -> list[Named]:
    if not text:
        return []
    named = [
        Named(each.tool, (each.model_id or each.version)[:MOST_VERSION_CHARS]) for each in among.find(text)
    ]
    if not named and (tool := among.lookup(text)):
        return [Named(tool, "")]
    with_version = {each.tool for each in named if each.version}
    return [each for each in dict.fromkeys(named) if each.version or each.tool not in with_version]


def _bare_version(text: str | None) -> str:
    match = _BARE_VERSION.match(fold_in_place((text or "")[:MOST_VERSION_CHARS]))
    return match[1] if match else ""


def refresh_sightings(*numbers: int) -> None:
    """Callers hold the transaction and the cases' locks. A case that is not public has none."""
    Sighting.objects.filter(case__in=numbers).delete()
    Sighting.objects.bulk_create(_derived(numbers, current_catalogue()))


def cases_naming(spellings: Iterable[str]) -> list[int]:
    """Those, public or not, in whose fields about tools one of these spellings may stand."""
    keys = list(map(spelling_key, spellings))
    paths = (*_TOOL_FIELDS, *(f"as_written__{name}" for name in NAMING_FIELDS))
    fields = (KT(f"content__{path}") for path in paths)
    rows = chain(
        Case.objects.values_list("pk", "fixed_in", *fields).iterator(),
        standing_reproductions().values_list("case", KeyTextTransform("versions", "revision__content")),
    )
    said = ((number, spelling_key(" ".join(map(str, filter(None, texts))))) for number, *texts in rows)
    return sorted({number for number, text in said if any(key in text for key in keys)})


def refresh_stale_sightings(numbers: Sequence[int]) -> None:
    """After the catalogue has changed, by an edit or an upgrade. No case counts as modified."""

    def values(rows: Iterable[Sighting]) -> set[tuple[Any, ...]]:
        return {
            (row.case_id, row.tool, row.version, row.position, row.result, row.verified_at) for row in rows
        }

    differing = values(Sighting.objects.filter(case__in=numbers)) ^ values(
        _derived(numbers, current_catalogue())
    )
    if differing:
        with transaction.atomic():
            cases = Case.objects.filter(pk__in={number for number, *_rest in differing}).order_by("pk")
            refresh_sightings(*cases.select_for_update(no_key=True).values_list("pk", flat=True))


def _derived(numbers: Iterable[int], among: Catalogue) -> Iterator[Sighting]:
    attempts = defaultdict(list)
    standing = standing_reproductions().filter(case__in=numbers)
    for number, content, at in standing.values_list("case", "revision__content", "created_at"):
        attempts[number].append((content, at))
    public = Case.objects.filter(PUBLIC, pk__in=numbers)
    for case in public.only("content", "fix_status", "fixed_in", "checked_at"):
        fixed_in = case.fixed_in if case.fix_status == Case.FixStatus.FIXED else None
        found = sightings_in(
            case.content, attempts[case.pk], fixed_in=fixed_in, checked_at=case.checked_at, among=among
        )
        for (named, result), verified_at in found.items():
            yield Sighting(
                case=case,
                tool=named.tool.slug,
                version=named.version,
                position=named.position,
                result=result,
                verified_at=verified_at,
            )


def sightings_of(slug: str) -> QuerySet[Sighting]:
    """Those that make a case one of this tool's: failing to reproduce it there does not."""
    return Sighting.objects.filter(tool=slug).exclude(result=Result.NOT_REPRODUCED)


def about_tool(slug: str) -> Q:
    return Q(pk__in=sightings_of(slug).values("case"))


def tools_with_cases() -> list[Tool]:
    """Alphabetically. One with a Chinese name stands where its Latin spelling would."""
    slugs = set(Sighting.objects.values_list("tool", flat=True).distinct())
    tools = (tool for tool in current_catalogue().tools if tool.slug in slugs)
    return sorted(tools, key=lambda tool: tool.name.casefold() if tool.name[0].isascii() else tool.slug)


def compatibility(slug: str) -> QuerySet[Any]:
    """A row for each version, with its cases counted by result. A product's newest version comes first."""
    counts = {result: Count("pk", filter=Q(result=result)) for result in Result.values}
    versions = Sighting.objects.filter(tool=slug).values("position", "version")
    rows = versions.annotate(**counts, last_verified_at=Max("verified_at"))
    return rows.order_by("-position", ExpressionWrapper(Q(version=""), BooleanField()), "version")


def newest_versions() -> dict[str, tuple[str, str]]:
    """For each product, the position and the name of the newest version that any case names."""
    known = Sighting.objects.exclude(position="").values_list("tool", "position", "version").distinct()
    return {tool: (position, version) for tool, position, version in sorted(known)}


def untried_on(newest: Mapping[str, tuple[str, str]]) -> QuerySet[Sighting]:
    """Where a case that is not fixed was seen on an older version, and says nothing of the newest."""
    places = [tool + position for tool, (position, _version) in newest.items()]
    same = Sighting.objects.filter(case=OuterRef("case"), tool=OuterRef("tool"))
    current = same.alias(place=Concat("tool", "position")).filter(place__in=places)
    fixed = Sighting.objects.filter(case=OuterRef("case"), result=Result.FIXED)
    seen = Sighting.objects.filter(result=Result.SEEN).exclude(position="")
    return seen.exclude(Exists(fixed)).exclude(Exists(current))
