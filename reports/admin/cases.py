from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import ORDER_VAR
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils.translation import gettext_lazy as _

from reports.admin.base import ReadOnlyAdmin, say_search_is_cut
from reports.admin.suggestions import suggestions_page
from reports.cases.selection import Selection
from reports.display import headline
from reports.models import Case
from reports.permissions import REVIEW_PERMISSION
from reports.search.exact import FEW, holding, may_hold, query_words
from reports.search.ranking import best_matches, rank_among


class DueFilter(admin.SimpleListFilter):
    title = _("last verified")
    parameter_name = "due"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("yes", _("Due for re-checking"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet) -> QuerySet:
        return queryset.filter(Selection(due=True).of_cases()) if self.value() else queryset


class VisibilityFilter(admin.SimpleListFilter):
    title = _("visibility")
    parameter_name = "visibility"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [*Case.Visibility.choices, ("sealed", _("Sealed"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet) -> QuerySet:
        if self.value() == "sealed":
            return queryset.filter(submission__sealed=True)
        return (
            queryset.filter(submission__sealed=False, visibility=self.value()) if self.value() else queryset
        )


@admin.register(Case)
class CaseAdmin(ReadOnlyAdmin):
    list_display = ["case_id", "summary", "shown", "fix_status", "last_verified_at"]
    list_display_links = ["case_id", "summary"]
    list_filter = [DueFilter, VisibilityFilter, "fix_status"]
    search_fields = ["search_text"]
    list_select_related = ["submission"]
    ordering = ["-number"]

    @admin.display(description=_("case"), ordering="number")
    def case_id(self, case: Case) -> str:
        return case.case_id

    @admin.display(description=_("summary"))
    def summary(self, case: Case) -> str:
        return headline(case.content)

    @admin.display(description=_("visibility"))
    def shown(self, case: Case) -> str:
        return str(_("Sealed") if case.submission.sealed else case.get_visibility_display())

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet, search_term: str
    ) -> tuple[QuerySet, bool]:
        if not search_term.strip():
            return queryset, False
        words, matches = query_words(search_term), best_matches(search_term, only_public=False)
        exact = queryset.filter(*map(holding, words))
        if (likely := may_hold(words)) is not None:
            exact = exact.filter(submission__in=likely)
        newest = list(exact.order_by("-number").values_list("submission", flat=True)[: FEW + 1])
        if newest[FEW:]:
            say_search_is_cut(request)
        found = queryset.filter(submission__in={*newest[:FEW], *(each.submission_id for each in matches)})
        is_sorted = ORDER_VAR in request.GET
        return found if is_sorted else found.order_by(rank_among(matches, "submission"), "-number"), False

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.suggestions_view)
        return [path("suggestions/", view, name="reports_case_suggestions"), *super().get_urls()]

    def suggestions_view(self, request: HttpRequest) -> HttpResponse:
        if not request.user.has_perm(REVIEW_PERMISSION):
            raise PermissionDenied
        return suggestions_page(request, self.page_context(request))

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": _("Cases")})

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        case = self.object_or_refuse(request, object_id)
        return redirect("admin:reports_submission_change", case.submission_id)
