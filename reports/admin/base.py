from typing import Any, ClassVar

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from reports.permissions import REVIEW_PERMISSION
from reports.search.exact import FEW

_SWAPPED = "desk_swapped"


class ReadOnlyAdmin(admin.ModelAdmin):
    """No row is edited in place, not even by a superuser: that would go round the scanner and the review."""

    actions = None
    list_per_page = 50
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False

    class Media:
        css: ClassVar = {"all": ["reports/desk.css"]}

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"is_nav_sidebar_enabled": False, **(extra_context or {})})

    def object_or_refuse(self, request: HttpRequest, object_id: str) -> Any:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if request.method == "POST" and not request.user.has_perm(REVIEW_PERMISSION):
            raise PermissionDenied
        if (found := self.get_object(request, object_id)) is None:
            raise Http404
        return found

    def page_context(self, request: HttpRequest) -> dict[str, Any]:
        return {
            **self.admin_site.each_context(request),
            "opts": self.opts,
            "is_nav_sidebar_enabled": False,
            "may_review": request.user.has_perm(REVIEW_PERMISSION),
        }


def say_search_is_cut(request: HttpRequest) -> None:
    text = _("These are the best matches and the newest %(count)s. Add a word or a filter for the rest.")
    messages.info(request, text % {"count": FEW})


def see_other(address: str) -> HttpResponse:
    return HttpResponseRedirect(address, status=303)


def swap_buttons(request: HttpRequest) -> None:
    """The next page has its deciding buttons elsewhere than this one had, so a second tap finds none."""
    if "swapped" in request.POST:
        request.session[_SWAPPED] = not request.POST["swapped"]


def are_buttons_swapped(request: HttpRequest) -> bool:
    return bool(request.session.get(_SWAPPED))


def flagged(text: str, *, leaked: bool) -> SafeString:
    if leaked:
        return format_html('<span class="flag leak">{}</span> {}', _("Leaked secret"), text)
    return format_html("{}", text)
