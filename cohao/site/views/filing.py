"""The pages that file something new: a report, a site test, or a follow-up of a case."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cohao.runtime.responses import SeeOther
from cohao.site.answers import Reading, findings_in, listed, preview, read_answers, read_story
from cohao.site.display import reading_rows
from cohao.site.forms import (
    Declarations,
    StoryForm,
    add_problems,
    ask_for_tools,
    error_summary,
    layout,
    member_form,
)
from cohao.site.held_forms import Obstacle, form_page, obstacle_to
from cohao.site.suggestions import PREFIX, Suggestions
from cohao.site.traces import brings_trace, fill_from_trace, keep_chosen_steps, trace_page
from ledger.contributors import contributor_of
from ledger.errors import Refusal
from reports.cases.listing import similar_cases
from reports.cases.queries import case_behind
from reports.display import headline
from reports.forms import ContentForm
from reports.models import Case, Submission
from reports.parsing import clean
from reports.search import TELLING
from reports.submissions import drafts


@form_page(members_only=False)
def file_report(request: HttpRequest) -> HttpResponse:
    return file(request, "case", {}, {"heading": _("File a report")}, takes_story=True)


@form_page(members_only=False)
def file_site_test(request: HttpRequest) -> HttpResponse:
    return file(request, "site_test", {}, {"heading": _("File a site test")})


@form_page(members_only=True)
def file_followup(request: HttpRequest, case_id: str, kind: str) -> HttpResponse:
    case = case_behind(case_id)
    headings = {
        "reproduction": _("Report a reproduction"),
        "workaround": _("Tell what worked for you"),
        "correction": _("Correct or add to a case"),
    }
    page: dict[str, Any] = {"heading": headings[kind]}
    if isinstance(case, Case):
        content = case.content
        page |= {"case": case, "case_headline": headline(content), "case_rows": reading_rows("case", content)}
    # A form that was sent is answered with its text, even if its case has gone meanwhile.
    elif request.method != "POST":
        if case is None:
            raise Http404
        return redirect("case", case.case_id)
    return file(request, kind, {"case_id": case.case_id if case else case_id}, page)


def file(
    request: HttpRequest,
    kind: str,
    content: Mapping[str, Any],
    page: dict[str, Any],
    *,
    takes_story: bool = False,
    supersedes: Submission | None = None,
) -> HttpResponse:
    data = sent_text(request)
    obstacle = None if data is None else obstacle_to(request)
    trace = trace_page(request) if takes_story else {}
    is_upload = takes_story and brings_trace(request)
    if data is not None and takes_story:
        if is_upload and not obstacle:
            trace |= fill_from_trace(request, data)
        if "steps" not in trace:
            keep_chosen_steps(data)
    form = member_form(kind, data, content)
    if kind == "reproduction" and not supersedes:
        ask_for_tools(form, page["case"].content if "case" in page else {})
    declarations = Declarations(data, initial={"sealed": bool(supersedes and supersedes.sealed)})
    story = StoryForm(data) if takes_story else None
    page = {**page, "story": story, "trace": trace}
    if "error" in trace:
        obstacle = Obstacle(trace["error"], HTTPStatus.BAD_REQUEST)
    if data is None or obstacle or is_upload:
        return show(request, form, declarations, page, obstacle)

    if story and data.get("post", "").strip():
        reading, page["suggestions"] = read_story(story, form, data)
    elif story and not form.has_changed():
        story.add_error("post", _("Tell what happened, or answer the questions."))
        reading = None
    else:
        reading = read_answers(form)
    if not declarations.is_valid() or reading is None:
        return show(request, form, declarations, page)

    ai_assisted, sealed = (declarations.cleaned_data[name] for name in ("ai_assisted", "sealed"))
    if not (sealed or supersedes):
        _find_similar(reading)
    if request.user.is_authenticated:
        sender = sender_of(request, ai_assisted)
        earlier = supersedes.pk if supersedes else None
        is_repeat = _find_twins(sender, reading, earlier)
        if is_confirmed(data, reading) or (is_repeat and data.get("action") == "submit"):
            try:
                return _tell(request, _submit(sender, reading, sealed=sealed, supersedes=earlier), sealed)
            except Refusal as refusal:
                add_refusal(form, refusal)
                return show(request, form, declarations, page)
    for_forum = kind in ("case", "site_test") and not sealed
    page |= {"preview": preview(reading, for_forum=for_forum, ai_assisted=ai_assisted), "sealed": sealed}
    return show(request, form, declarations, page)


def sent_text(request: HttpRequest) -> QueryDict | None:
    """Without control characters: a terminal's colours inside a key would hide it from the scanner."""
    if request.method != "POST":
        return None
    data = QueryDict(mutable=True)
    for name, texts in request.POST.lists():
        data.setlist(name, [clean(text) for text in texts])
    return data


def sender_of(request: HttpRequest, ai_assisted: bool | None = None) -> drafts.Sender:
    return drafts.Sender(contributor_of(request.user), Submission.Origin.WEB, ai_assisted=ai_assisted)


def is_confirmed(data: QueryDict, reading: Reading) -> bool:
    """Whatever is suggested, would be redacted or was not understood is shown once before it is stored."""
    if data.get("action") != "submit" or reading.has_unseen_suggestions:
        return False
    return not reading.needs_a_look or data.get("seen") == reading.mark


def add_refusal(form: ContentForm, refusal: Refusal) -> None:
    add_problems(form, refusal.problems)
    if not refusal.problems:
        form.add_error(None, str(refusal))


def show(
    request: HttpRequest,
    form: ContentForm,
    declarations: Declarations,
    page: dict[str, Any],
    obstacle: Obstacle | None = None,
) -> HttpResponse:
    suggestions = page.get("suggestions", [])
    sent = (*(each.form for each in suggestions), page.get("story"), form, declarations)
    trace = page.get("trace", {})
    # Whoever has only brought a trace has not yet left anything unanswered.
    if obstacle or "steps" in trace:
        for each in filter(None, sent):
            each.errors.clear()
    errors = list(error_summary(*sent))
    context = {
        **page,
        **layout(form, first=_asked_with(trace), last=("recovery_action",) if page.get("story") else ()),
        "kind": form.kind,
        "declarations": declarations,
        "errors": errors,
    }
    context |= listed(page["preview"]["findings"] if "preview" in page else findings_in(*sent))
    context |= _suggestions(request, suggestions)
    status = obstacle.status if obstacle else HTTPStatus.BAD_REQUEST if errors else HTTPStatus.OK
    response = render(request, "site/form.html", {**context, "obstacle": obstacle}, status=status)
    for name, value in obstacle.headers.items() if obstacle else ():
        response[name] = value
    return response


def _asked_with(trace: dict[str, Any]) -> tuple[str, ...]:
    """What no trace can say, and then its steps, once they are chosen."""
    if not trace.get("filled"):
        return ()
    return ("expected_result", "actual_result", *(() if "steps" in trace else ("evidence_reference",)))


def _suggestions(request: HttpRequest, suggestions: list[Suggestions]) -> dict[str, Any]:
    """While the story cannot be read, what was typed over its suggestions travels along unseen."""
    if any(each.entries for each in suggestions):
        return {"has_suggestions": True}
    sent = () if suggestions else request.POST.lists()
    return {"carried": [(name, text) for name, texts in sent if name.startswith(PREFIX) for text in texts]}


def _find_similar(reading: Reading) -> None:
    for report in reading.reports:
        if report.checked.kind == Submission.Kind.CASE:
            told = (report.checked.content.get(name, "") for name in ("title", *TELLING))
            report.similar = similar_cases("\n".join(told))


def _find_twins(sender: drafts.Sender, reading: Reading, supersedes: UUID | None) -> bool:
    """Marks each report that rewords a waiting one. True when all of them were sent before, word for word."""
    repeats = 0
    for report in reading.reports:
        key = drafts.content_key(sender, report.checked, supersedes=supersedes)
        twin = drafts.reworded_twin(sender, report.checked)
        # Asked second: the other half of a double click may have been stored in between.
        if drafts.own_submissions(sender).filter(content_key=key).exists():
            repeats += 1
        else:
            report.twin = twin
    return repeats == len(reading.reports)


@transaction.atomic
def _submit(
    sender: drafts.Sender, reading: Reading, *, sealed: bool, supersedes: UUID | None
) -> list[drafts.Submitted]:
    return [
        drafts.submit(
            sender,
            report.checked,
            source_text=reading.source_text,
            suggested=report.suggested,
            problems=report.left_out,
            sealed=sealed,
            supersedes=supersedes,
        )
        for report in reading.reports
    ]


def _tell(request: HttpRequest, results: list[drafts.Submitted], sealed: bool) -> HttpResponse:
    submissions = {result.submission for result in results}
    if any(result.is_new for result in results):
        message = ngettext(
            "Thank you. %(count)s submission is in the queue. A moderator's answer will appear here.",
            "Thank you. %(count)s submissions are in the queue. A moderator's answers will appear here.",
            len(submissions),
        )
        messages.success(request, message % {"count": len(submissions)})
    else:
        messages.info(request, _("We already have this from you, so no second copy was made."))
    if sealed and not all(submission.sealed for submission in submissions):
        messages.warning(
            request, _("It was published before you marked it. Withdraw it, or ask a moderator to seal it.")
        )
    if len(submissions) > 1:
        return SeeOther(reverse("my_submissions"))
    return SeeOther(reverse("my_submission", args=[results[0].submission.pk]))
