"""What the plugin draws in the forum's pages. It is all plain text, in the active language."""

from collections.abc import Iterator, Sequence
from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import strip_tags
from django.utils.translation import gettext as _

from ledger.models import Contributor
from nodebb_bridge.sync.watch import Watch
from reports.addresses import link_to
from reports.cases.consent import awaited_consent
from reports.cases.listing import similar_cases
from reports.cases.queries import (
    all_cases,
    followups_by_case,
    public_cases,
    public_site_tests,
)
from reports.display import headline, say
from reports.models import Case, Followup, SiteTest, Status, Submission
from reports.reference.views import post_template
from reports.schema import questions_of
from reports.search import TELLING
from reports.submissions.drafts import Sender, own_submissions
from reports.submissions.reasons import standing_of

Json = dict[str, Any]

_COMPARED = (*TELLING, "stack_description", "evidence_reference")
# Bootstrap's names for colours.
_TONES: dict[str, str] = {
    Case.FixStatus.FIXED: "success",
    Case.FixStatus.CONFIRMED: "danger",
    Status.ACCEPTED: "success",
    Status.CHANGES_REQUESTED: "warning",
    Status.REJECTED: "danger",
}


def panels_for(pids: Sequence[str], reader: Contributor | None) -> dict[str, Json]:
    """By pid. A post of which this reader may learn nothing has no entry, like any ordinary post."""
    panels: dict[str, Json] = {}
    for pid, report in _public_reports(pids):
        panels.setdefault(pid, {"public": []})["public"].append(report)
    if reader is None:
        return panels
    own = own_submissions(Sender(reader, Submission.Origin.FORUM)).filter(source__pid__in=pids)
    awaited = set(awaited_consent(reader).values_list("source__pid", flat=True))
    for submission in own.select_related("source").order_by("created_at", "position"):
        assert submission.source
        panel = panels.setdefault(submission.source.pid, {"public": []})
        if "own" not in panel:
            consent = consent_form(reader, asks=submission.source.pid in awaited)
            panel["own"] = {"heading": _("Only you see this"), "reports": [], "consent": consent}
        panel["own"]["reports"].append(_own_report(submission))
    return panels


def consent_form(person: Contributor, *, asks: bool = False) -> Json:
    """The choices of the settings page, in its words."""
    licence = settings.DATASET_LICENCE
    taking_back = " ".join(strip_tags(render_to_string("datasets/taking_back.html")).split())
    agrees = {
        "label": _("My accepted work, and my agents', may be released under %(licence)s")
        % {"licence": licence},
        "help": f"{_('You can take this back.')} {taking_back}",
        "link": {"label": _("Ask for erasure"), "url": _signed_in(reverse("my_releases"))},
        "checked": person.consented_licence == licence,
    }
    return {
        "heading": _("May the dataset include your work?") if asks else _("Licence and credit"),
        "asks": asks,
        "licence": licence,
        "agrees": agrees if licence else None,
        "credited": {
            "label": _("Credit me by name, as %(name)s") % {"name": person.name},
            "help": _("Otherwise the cases' pages do not name you. A case still links to your post."),
            "checked": person.credited_by_name,
        },
        "save": _("Save"),
        "failed": _("That was not confirmed as saved. Reload the page and try again."),
    }


def composer_for(*, cid: str, tid: str) -> Json:
    """What the composer offers for a new topic or, with `tid`, for a reply to a whole topic."""
    watch = Watch(settings.NODEBB_URL, settings.NODEBB_CATEGORIES, settings.NODEBB_TOPICS)
    if not watch.covers(cid=cid, tid=tid):
        return {}
    kinds = (Submission.Kind.CASE, Submission.Kind.SITE_TEST)
    return {
        "label": _("Template"),
        "templates": [{"label": str(kind.label), "text": post_template(kind.value)} for kind in kinds],
        "none": _("My own words"),
        # Their answers would crowd the failure out of the search for similar cases.
        "aside": [
            say(spec.question or spec.label) for spec in questions_of("case") if spec.name not in _COMPARED
        ],
        # In a watched category's other topics, a reply is mostly talk about the first post.
        "inserts": not tid or tid in watch.topics,
    }


def similar_to(story: str) -> Json:
    return {
        "label": _("These cases look similar. If yours is the same failure, add a reproduction instead."),
        "cases": [
            [
                {"label": headline(case.content), "url": link_to(case.get_absolute_url())},
                {
                    "label": _("Report a reproduction"),
                    "url": _signed_in(reverse("file_reproduction", args=[case.case_id])),
                },
            ]
            for case in similar_cases(story)
        ],
    }


def _public_reports(pids: Sequence[str]) -> Iterator[tuple[str, Json]]:
    posted = all_cases().filter(submission__source__pid__in=pids).order_by("number")
    # A merged case's id leads to the other case, here as on its page.
    leads = [
        (pid, merged_into or number)
        for pid, number, merged_into in posted.values_list("submission__source__pid", "pk", "merged_into")
    ]
    cases = public_cases().in_bulk([number for _pid, number in leads])
    followups = followups_by_case(cases)
    for pid, number in dict.fromkeys(leads):
        if number in cases:
            yield pid, _case(cases[number], followups[number])
    for test in public_site_tests().filter(submission__source__pid__in=pids).order_by("pk"):
        assert test.submission.source
        link = {"label": _("Site test"), "url": f"{link_to(reverse('site_tests'))}#test-{test.pk}"}
        yield test.submission.source.pid, _tracked(test, link, "")


def _case(case: Case, followups: Sequence[Followup]) -> Json:
    attempts = [
        bool(each.revision.content.get("reproduced"))
        for each in followups
        if each.kind == Followup.Kind.REPRODUCTION
    ]
    notes = [_("Reproductions: %(count)s") % {"count": sum(attempts)}]
    if not all(attempts):
        notes.append(_("Failed to reproduce: %(count)s") % {"count": attempts.count(False)})
    label = f"{case.case_id} {headline(case.content)}"
    link = {"label": label, "url": link_to(case.get_absolute_url())}
    # The id says which report is meant where a post holds several, or the reply loses its parent.
    return _tracked(case, link, f"{case.case_id} ") | {"note": " · ".join(notes)}


def _tracked(tracked: Case | SiteTest, link: Json, about: str) -> Json:
    fixed_in = tracked.fixed_in and _("Fixed in %(version)s") % {"version": tracked.fixed_in}
    return {
        "badge": fixed_in or tracked.get_fix_status_display(),
        "tone": _TONES.get(tracked.fix_status, "secondary"),
        "link": link,
        "lines": [],
        # The rules of reports.suggesting know a reply by these words.
        "replies": [
            {"label": _("Me too"), "text": about + _("This happened to me too. My versions: ")},
            {"label": _("Fixed in…"), "text": about + _("This is fixed in version ")},
        ],
    }


def _own_report(submission: Submission) -> Json:
    content = submission.newest_revision().content
    standing = standing_of(submission, content)
    lines = [
        (
            "",
            submission.sealed
            and _("It is sealed as a security report, so no case is shown. Your post itself is not hidden."),
        ),
        (_("The moderator wrote"), standing["reason"]),
        (_("Before it can be accepted, a moderator will also want:"), "\n".join(standing["gaps"])),
        (
            "",
            (submission.status == Status.CHANGES_REQUESTED or standing["gaps"])
            and _("To add to it, edit your post or reply to it."),
        ),
    ]
    return {
        "badge": submission.get_status_display(),
        "tone": _TONES.get(submission.status, "secondary"),
        "link": {
            # Once it is public, its headline stands just above.
            "label": _("Details") if submission.status == Status.ACCEPTED else headline(content),
            "url": _signed_in(reverse("my_submission", args=[submission.pk])),
        },
        "note": submission.get_kind_display(),
        "lines": [{"label": label, "text": text} for label, text in lines if text],
        "replies": [],
    }


def _signed_in(path: str) -> str:
    """By way of the forum's hand-off, so that the member is asked for no password."""
    return f"{link_to(reverse('forum_sign_in'))}?{urlencode({'next': path})}"
