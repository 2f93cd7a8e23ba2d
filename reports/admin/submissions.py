"""The queue, which is also admin's front page. The stock index moves aside."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import ChangeList
from django.core.exceptions import ValidationError
from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.timesince import timesince
from django.utils.translation import gettext_lazy as _

from reports.admin.base import ReadOnlyAdmin, are_buttons_swapped, flagged, say_search_is_cut
from reports.admin.review_actions import review_screen
from reports.display import headline, kind_text
from reports.models import Status, Submission
from reports.moderation.queue import all_submissions, is_waiting, part_of, search_submissions, waiting_sources


def front_page(request: HttpRequest) -> HttpResponse:
    queue = admin.site.get_model_admin(Submission)
    return queue.changelist_view(request) if queue.has_view_permission(request) else admin.site.index(request)


def other_work(request: HttpRequest) -> list[dict[str, Any]]:
    """What waits on other admin pages. A page takes part through a method `waiting_count(request)`."""
    return [
        {
            "name": page.opts.verbose_name_plural,
            "count": count,
            "url": reverse(f"admin:{page.opts.app_label}_{page.opts.model_name}_changelist"),
        }
        for page in admin.site._registry.values()
        if hasattr(page, "waiting_count")
        and page.has_view_permission(request)
        and (count := page.waiting_count(request))
    ]


_COLUMNS = (
    ("summary", _("summary")),
    ("kind", _("kind")),
    ("state", _("status")),
    ("origin", _("origin")),
    ("sender", _("author")),
    ("waiting", _("in the queue for")),
)


class StatusFilter(admin.SimpleListFilter):
    """Shows the work that waits unless something else is chosen."""

    title = _("status")
    parameter_name = "show"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [
            *((status.value, status.label) for status in Status if status != Status.PENDING),
            ("all", _("All")),
        ]

    def choices(self, changelist: Any) -> Iterator[Any]:
        default, *others = super().choices(changelist)
        yield {**default, "display": _("Waiting")}
        yield from others

    def queryset(self, request: HttpRequest, queryset: QuerySet) -> QuerySet:
        if self.value() is None:
            # Someone who searches is looking for one thing, whatever became of it.
            return queryset if request.GET.get("q") else queryset.filter(is_waiting())
        return queryset if self.value() == "all" else queryset.filter(status=self.value())


class QueuePaginator(Paginator):
    object_list: QuerySet[Submission]

    def page(self, number: Any) -> Page:
        number = self.validate_number(number)
        return Page(
            part_of(self.object_list, (number - 1) * self.per_page, number * self.per_page), number, self
        )


class QueueList(ChangeList):
    def get_results(self, request: HttpRequest) -> None:
        super().get_results(request)
        # Where one page holds all, admin would go round the paginator.
        if not self.multi_page:
            self.result_list = self.paginator.page(1)


@admin.register(Submission)
class SubmissionAdmin(ReadOnlyAdmin):
    change_list_template = "admin/reports/submission/queue.html"
    list_filter = [StatusFilter, "kind", "origin", "is_likely", "sealed"]
    search_fields = ["search_text"]
    search_help_text = _("Words, a case id, a post number or an author")
    # The order is the point of the queue: no click may move a leak off the top.
    sortable_by = []
    paginator = QueuePaginator

    def get_queryset(self, request: HttpRequest) -> QuerySet[Submission]:
        return all_submissions()

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Submission | None:
        try:
            return Submission.objects.filter(pk=object_id).first()
        except ValidationError:
            return None

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return QueueList

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet, search_term: str
    ) -> tuple[QuerySet, bool]:
        found, is_all = search_submissions(queryset, search_term)
        if not is_all:
            say_search_is_cut(request)
        return found, False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        context = {
            "title": _("Queue"),
            "waiting_sources": waiting_sources(),
            "other_work": other_work(request),
            "swapped": are_buttons_swapped(request),
        }
        response = super().changelist_view(request, context)
        if listed := (getattr(response, "context_data", None) or {}).get("cl"):
            response.context_data |= _table(listed.result_list)  # type: ignore[attr-defined]
        return response

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        return review_screen(request, self.object_or_refuse(request, object_id), self.page_context(request))


def _table(submissions: Iterable[Any]) -> dict[str, Any]:
    now = timezone.now()
    labels = {each: str(each.label) for each in (*Status, *Submission.Origin)}

    def row(submission: Any) -> tuple[Any, ...]:
        is_unsure = submission.is_likely and submission.status == Status.PENDING
        notes = [
            _("Likely report") if is_unsure else labels[submission.status],
            _("sealed") if submission.sealed else "",
        ]
        if submission.is_waiting and submission.claimed_until and submission.claimed_until > now:
            notes.append(_("%(name)s is on it") % {"name": submission.claimed_by})
        return (
            str(submission.pk),
            submission.version if is_unsure else None,
            flagged(headline(submission.content), leaked=submission.leaked),
            kind_text(submission.kind, submission.content),
            " · ".join(str(note) for note in notes if note),
            labels[submission.origin],
            " · ".join(str(name) for name in (submission.contributor, submission.agent_name) if name),
            timesince(submission.waiting_since, now, depth=1) if submission.is_waiting else "",
        )

    return {
        "columns": _COLUMNS,
        "rows": [row(submission) for submission in submissions],
        "queue_url": reverse("admin:reports_submission_changelist"),
    }
