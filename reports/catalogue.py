"""The catalogue of tools and models as this install has it: the shipped one, under its moderators' edits."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from reports.models import Tool
from reports.suggesting import catalogue
from reports.suggesting.catalogue import Catalogue, shipped_catalogue

NAMING_FIELDS = ("product_name", "model_name")
_COLUMNS = ("slug", "name", "kind", "spellings", "is_retired")


def current_catalogue() -> Catalogue:
    edited = Tool.objects.filter(is_edited=True).order_by("pk")
    return _shipped_with(tuple(edited.values_list(*_COLUMNS)))


@lru_cache(maxsize=1)
def _shipped_with(edited: tuple[tuple[Any, ...], ...]) -> Catalogue:
    if not edited:
        return shipped_catalogue()
    rows = [Tool(**dict(zip(_COLUMNS, values, strict=True))) for values in edited]
    own = Catalogue(row.as_entry() for row in rows if not row.is_retired)
    slugs = {row.slug for row in rows}
    # A release may ship a tool that moderators had added already.
    shipped = (
        each for each in shipped_catalogue().tools if each.slug not in slugs and not spelt(own, each.name)
    )
    return Catalogue([*shipped, *own.tools])


def spelt(among: Catalogue, spelling: str) -> catalogue.Tool | None:
    """The tool that has this very spelling. `lookup` would also take `qwen-max` for Qwen."""
    name = among.canonical_name(spelling)
    return next((tool for tool in among.tools if tool.name == name), None)


def list_shipped_tools() -> None:
    """Gives each shipped tool that no moderator has edited a row, for admin to list."""
    rows = {row.slug: row for row in Tool.objects.all()}
    wanted = {tool.slug: tool for tool in current_catalogue().tools}
    if outdated := [
        slug for slug, row in rows.items() if not row.is_edited and row.as_entry() != wanted.get(slug)
    ]:
        Tool.objects.filter(slug__in=outdated, is_edited=False).delete()
    Tool.objects.bulk_create(
        [
            Tool(slug=slug, name=tool.name, kind=tool.kind, spellings="\n".join(tool.spellings))
            for slug, tool in wanted.items()
            if slug not in rows or slug in outdated
        ],
        ignore_conflicts=True,
    )


def with_catalogue_names(content: Mapping[str, Any], among: Catalogue | None = None) -> dict[str, Any]:
    """A case with each tool under its one name, and the author's spelling in `as_written`."""
    named = dict(content)
    for field in (name for name in NAMING_FIELDS if name in content):
        among, typed = among or current_catalogue(), content[field]
        if field == "product_name":
            name = among.canonical_name(typed)
        else:
            # The id of one model says more than the name of its family.
            name = next((each.name for each in among.find(typed) if each.words == typed), typed)
        if name != typed:
            named |= {field: name, "as_written": {**named.get("as_written", {}), field: typed}}
    return named


def tool_named(spelling: str) -> catalogue.Tool | None:
    """By its slug, any of its spellings, or the id of one model of a family."""
    among = current_catalogue()
    return next((tool for tool in among.tools if tool.slug == spelling), None) or among.lookup(spelling)
