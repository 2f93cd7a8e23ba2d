"""Turns a sent form into redacted reports, and says what a member should see before they are stored."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext as _

import scanner
from cohao.site.display import reading_rows
from cohao.site.forms import StoryForm, add_problems, add_unanswered, advice, answered_in
from cohao.site.forum_text import forum_text
from cohao.site.suggestions import PREFIX, Suggestions, offers_for
from ledger.errors import Refusal
from reports.display import field_label, headline, say
from reports.forms import ContentForm
from reports.models import Case, Submission
from reports.parsing import Refused, read_post
from reports.parsing import Report as ParsedReport
from reports.revisions import dated
from reports.schema import Problem, Text, submission_problems
from reports.submissions import drafts
from reports.submissions.reasons import gaps
from reports.submissions.suggestions import LEFT_OUT, first_suggested

_NOT_YET = Text(
    "发生日期还没有到，请检查。", "The day on which it happened is still to come. Please check it."
)


@dataclass
class Report:
    checked: drafts.Checked
    warnings: list[Problem]
    suggested: Mapping[str, str] = field(default_factory=dict)
    left_out: list[Problem] = field(default_factory=list)
    twin: Submission | None = None
    similar: list[Case] = field(default_factory=list)


@dataclass
class Reading:
    reports: list[Report]
    findings: list[scanner.Finding]
    # As pasted, so it goes only to `drafts.submit`, which redacts it.
    source_text: str = field(default="", repr=False)
    has_unseen_suggestions: bool = False

    @property
    def needs_a_look(self) -> bool:
        return bool(self.findings) or any(
            report.warnings or report.twin or report.similar for report in self.reports
        )

    @property
    def mark(self) -> str:
        """Stands for what a preview warned of. It holds nothing of what was redacted."""
        shown = [
            [[bool(each.twin), [problem.as_json() for problem in each.warnings]] for each in self.reports],
            [each.as_json() for each in self.findings],
        ]
        return hashlib.sha256(json.dumps(shown, sort_keys=True).encode()).hexdigest()


def read_answers(form: ContentForm) -> Reading | None:
    """None when the form has errors."""
    form.is_valid()
    add_unanswered(form)
    if form.errors:
        return None
    try:
        checked = _check(form.kind, answered_in(form))
    except Refusal as refusal:
        add_problems(form, refusal.problems)
        return None
    return Reading([Report(checked, _warnings(checked))], list(checked.findings))


def read_story(
    story: StoryForm, answers: ContentForm, data: QueryDict
) -> tuple[Reading | None, list[Suggestions]]:
    """Prose, or a post in the template, together with any answers. No reading while something is amiss."""
    if not (story.is_valid() and answers.is_valid()):
        return None, []
    text, answered = story.cleaned_data["post"], answers.cleaned_content
    try:
        post = read_post(text, time_zone=timezone.get_default_timezone())
    except Refused as refusal:
        story.add_error("post", say(refusal.message))
        return None, []
    # The questions are a case's, so with answers to them it is no site test.
    is_prose = not post.reports or (post.kind != "case" and bool(answered))
    kind = "case" if is_prose else post.kind
    parsed = [ParsedReport({"notes": post.text.strip()})] if is_prose else post.reports
    # Whoever sends a filled template at once has said it all, and the desk gets the suggestions.
    wants_offers = is_prose or data.get("action") != "submit" or any(key.startswith(PREFIX) for key in data)
    reports, suggestions = [], []
    for number, each in enumerate(parsed):
        given = _joined(each.content, answered)
        about_it = post.text if len(parsed) == 1 else ""
        offers = offers_for(given, about_it) if kind == "case" and wants_offers else {}
        suggestions.append(suggested := Suggestions(number, kind, given, offers, data))
        if checked := _confirm(suggested):
            unread = [problem for problem in each.problems if problem.field not in answered]
            marks = first_suggested(offers, checked.content)
            left_out = [Problem(name, "warning", LEFT_OUT) for name in offers if name not in checked.content]
            reports.append(Report(checked, [*unread, *_warnings(checked)], marks, left_out))
    if len(reports) < len(parsed):
        return None, suggestions
    findings = [*post.findings, *(finding for report in reports for finding in report.checked.findings)]
    is_unseen = not all(each.were_seen for each in suggestions)
    return Reading(reports, findings, text, is_unseen), suggestions


def findings_in(*sent: forms.Form | None) -> list[tuple[str, scanner.Finding]]:
    """Each with its input's label. This needs no valid form: a leaked key must be told of in any case."""
    return [
        (str(each.label), finding)
        for form in filter(None, sent)
        if form.is_bound
        for each in form
        if each.data
        for finding in scanner.redact_data({each.name: each.data})[1]
    ]


def findings_of(reading: Reading) -> list[tuple[str, scanner.Finding]]:
    kind = reading.reports[0].checked.kind
    labels = {"": StoryForm.base_fields["post"].label, "note": _("Reply to the moderator")}
    return [(str(labels.get(each.place) or field_label(kind, each.place)), each) for each in reading.findings]


def listed(findings: list[tuple[str, scanner.Finding]]) -> dict[str, Any]:
    wording = _("%(what)s, in “%(place)s”, on line %(line)s")
    texts = (
        wording % {"what": say(Text(*scanner.rule_label(each.rule))), "place": label, "line": each.line}
        for label, each in findings
    )
    return {
        "findings": list(dict.fromkeys(texts)),
        "has_secret": any(each.category == "secret" for _label, each in findings),
    }


def preview(reading: Reading, *, for_forum: bool, ai_assisted: bool) -> dict[str, Any]:
    kind = reading.reports[0].checked.kind
    return {
        "mark": reading.mark,
        "findings": findings_of(reading),
        "for_forum": for_forum,
        "reports": [
            {
                "kind": Submission.Kind(kind).label,
                "headline": headline(report.checked.content),
                "rows": reading_rows(kind, report.checked.content),
                "warnings": [(field_label(kind, each.field or ""), advice(each)) for each in report.warnings],
                "gaps": gaps(kind, report.checked.content),
                "twin": report.twin,
                "similar": [(case, headline(case.content)) for case in report.similar],
                **(_for_forum(report.checked, ai_assisted) if for_forum else {}),
            }
            for report in reading.reports
        ],
    }


def _check(kind: str, content: dict[str, Any]) -> drafts.Checked:
    checked = drafts.check(kind, content, refuse_secrets=False)
    # Dated as it will be when stored, or a mistyped year would show only on the moderator's desk.
    problems = submission_problems(kind, dated(kind, checked.content, timezone.now()))
    if any(problem.field == "occurred_on" for problem in problems):
        raise Refusal("invalid", say(_NOT_YET), [Problem("occurred_on", "invalid", _NOT_YET)])
    return checked


def _warnings(checked: drafts.Checked) -> list[Problem]:
    # `check` ends its warnings with one for each finding, and those have a list of their own here.
    return list(checked.warnings[: len(checked.warnings) - len(checked.findings)])


def _joined(read: dict[str, Any], answered: dict[str, Any]) -> dict[str, Any]:
    """An answer counts before what was read from the story."""
    notes = "\n\n".join(each["notes"] for each in (read, answered) if "notes" in each)
    words = {name: text for name, text in read.get("as_written", {}).items() if name not in answered}
    both = {"notes": notes, "as_written": words | answered.get("as_written", {})}
    return read | answered | {name: value for name, value in both.items() if value}


def _confirm(suggested: Suggestions) -> drafts.Checked | None:
    form = suggested.form
    form.is_valid()
    if suggested.were_seen:
        add_unanswered(form)
    if form.errors:
        return None
    try:
        return _check(form.kind, suggested.content())
    except Refusal as refusal:
        # A question that is asked for the first time is no fault yet.
        asked = () if suggested.were_seen else suggested.needed
        add_problems(form, [problem for problem in refusal.problems if problem.field not in asked])
        return None


def _for_forum(checked: drafts.Checked, ai_assisted: bool) -> dict[str, Any]:
    content = dict(checked.content)
    # A post has no field for the declaration, so it travels in the notes.
    if ai_assisted and (declaration := _("AI helped to write this report.")) not in content.get("notes", ""):
        content["notes"] = "\n".join(filter(None, [content.get("notes"), declaration]))
    text = forum_text(checked.kind, content)
    if text is None:
        return {}
    return {"markdown": text.markdown, "altered": [field_label(checked.kind, name) for name in text.altered]}
