"""Suggestions for cases that are already public, and what a change to the catalogue means for those."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils.translation import gettext as _

from ledger.errors import Refusal
from reports.cases.queries import public_cases
from reports.cases.refresh import refresh_case
from reports.cases.sightings import cases_naming, refresh_stale_sightings
from reports.catalogue import NAMING_FIELDS, current_catalogue, with_catalogue_names
from reports.models import Case, Status, Submission, Tool
from reports.moderation.decisions import complete, lock_submission, require_second_person, state_of
from reports.moderation.publish import publish_case
from reports.moderation.review import require_no_open_finding
from reports.parsing.normal import fold
from reports.permissions import Moderator
from reports.revisions import set_status
from reports.schema import acceptance_problems
from reports.search.exact import holding
from reports.submissions.credits import credit_decision
from reports.submissions.suggestions import (
    Offer,
    decline_suggestions,
    first_suggested,
    note_new_suggestions,
    suggestions_of,
)

CASES_A_QUERY = 500


def _settled_cases() -> QuerySet[Case]:
    """One with a newer revision gets its suggestions in the queue. Suggesting reads whole rows."""
    whole = public_cases().defer(None).select_related("revision__submission__source")
    return whole.filter(submission__status=Status.ACCEPTED, revision__number=F("submission__version"))


def cases_to_complete(moderator: Moderator) -> QuerySet[Case]:
    """Those that may have suggestions which nobody has dealt with, newest first."""
    # Whoever confirmed some when accepting it has turned the others down.
    never_offered = Q(submission__has_new_suggestions=None, revision__suggested={})
    cases = (
        _settled_cases().filter(Q(submission__has_new_suggestions=True) | never_offered).order_by("-number")
    )
    return cases if settings.ONE_PERSON_TEAM else cases.exclude(submission__contributor__user=moderator.pk)


def public_suggestions(case: Case) -> dict[str, list[Offer]]:
    """None for a field that a member's correction has filled."""
    return {
        name: offers for name, offers in suggestions_of(case.revision).items() if name not in case.content
    }


@transaction.atomic
def confirm_suggestions(
    *,
    submission_id: UUID,
    seen_version: int,
    seen_stamp: str,
    moderator: Moderator,
    values: Mapping[str, Any],
) -> None:
    """Publishes these values and turns the case's other suggestions down. Its author has had their notice."""
    submission = lock_submission(submission_id, seen_version, moderator, seen_stamp)
    case = _settled_cases().filter(submission=submission).first()
    suggested = first_suggested(public_suggestions(case), values) if case else {}
    if case is None or suggested.keys() != values.keys():
        raise Refusal("stale_page", _("Nothing was done: its suggestions changed while you were reading."))
    own = require_second_person(
        submission,
        moderator,
        _("It changes your own or your agent's case. Another moderator has to do that."),
    )
    decline_suggestions(submission.newest_revision(), public_suggestions(case).keys() - values.keys())
    submission.has_new_suggestions = False
    if not values:
        submission.save()
        return
    require_no_open_finding(submission)
    prior = state_of(submission)
    revision = complete(submission, values, moderator, suggested)
    if blocking := [each for each in acceptance_problems(submission.kind, revision.content) if each.blocks]:
        raise Refusal("incomplete", _("It cannot be accepted yet."), blocking)
    set_status(submission, Status.ACCEPTED)
    publish_case(revision)
    prior.decision = revision.decisions.create(
        verdict=Status.ACCEPTED, moderator_id=moderator.pk, self_review=own
    )
    prior.save()
    credit_decision(prior.decision)


def follow_catalogue(tool: Tool, former: Iterable[str] = ()) -> None:
    """After an edit to this entry, which had the `former` spellings. A case may have a new suggestion."""
    spellings = (tool.name, *tool.spellings.splitlines())
    mentions = Q(*(holding(fold(each)) for each in spellings), _connector=Q.OR)
    mentioning = public_cases().filter(mentions).exclude(content__has_keys=NAMING_FIELDS)
    note_new_suggestions(Submission.objects.filter(pk__in=mentioning.values("submission")))
    rename_tools(cases_naming([*spellings, *former]))


@transaction.atomic
def rename_tools(numbers: Iterable[int] | None = None) -> None:
    """Derives anew each of these cases, or of all, whose tools the catalogue now reads otherwise."""
    catalogue, cases = current_catalogue(), Case.objects.order_by("pk")
    unread = iter(cases.values_list("pk", flat=True) if numbers is None else numbers)
    while batch := list(islice(unread, CASES_A_QUERY)):
        for number, content in cases.filter(pk__in=batch).values_list("pk", "content"):
            words = content.get("as_written", {})
            typed = {name: words.get(name, content[name]) for name in NAMING_FIELDS if name in content}
            named = with_catalogue_names(typed, catalogue)
            if any(named[name] != content[name] for name in typed):
                refresh_case(number)
        refresh_stale_sightings(batch)
