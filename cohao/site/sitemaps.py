"""The public pages, for search engines."""

from datetime import datetime
from typing import Any

from django.contrib.sitemaps import Sitemap, views
from django.db.models import OuterRef, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from cohao.site.views.classes import ERROR_CLASSES
from reports.cases.sightings import tools_with_cases
from reports.models import Case, Listing

_PAGES = ("home", "tools", "error_classes", "tasks", "report", "releases", "site_tests", "schema_reference")


class PageSitemap(Sitemap):
    def items(self) -> list[str]:
        return [
            *map(reverse, _PAGES),
            *(reverse("error_class", args=[slug]) for slug in ERROR_CLASSES),
            *(reverse("tool", args=[tool.slug]) for tool in tools_with_cases()),
        ]

    def location(self, item: str) -> str:
        return item


class CaseSitemap(Sitemap):
    limit = 1000

    def items(self) -> QuerySet[Listing, Any]:
        # Not a join, which counting them would pay for too.
        modified = Subquery(Case.objects.filter(pk=OuterRef("case")).values("modified_at"))
        return Listing.objects.order_by("case_id").values_list("case_id", modified)

    def location(self, item: tuple[int, datetime]) -> str:
        return Case(number=item[0]).get_absolute_url()

    def lastmod(self, item: tuple[int, datetime]) -> datetime:
        return item[1]

    def get_latest_lastmod(self) -> None:
        """Django would read every case for it."""


SITEMAPS: dict[str, Any] = {"pages": PageSitemap, "cases": CaseSitemap}


@require_safe
def sitemap(request: HttpRequest, section: str | None = None) -> HttpResponse:
    """One file while the cases fit into it, and an index of files after that."""
    if section is None and Listing.objects.all()[CaseSitemap.limit :].exists():
        # The other pages are one file, so they need no counting.
        return views.index(request, SITEMAPS | {"pages": Sitemap}, sitemap_url_name="sitemap_section")
    return views.sitemap(request, SITEMAPS, section)
