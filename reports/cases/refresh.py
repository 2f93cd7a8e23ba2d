"""Derives what a case or a site test shows from what is accepted and still stands.

Callers hold the transaction and the submission's lock.
"""

from collections.abc import Sequence
from typing import Any

from django.db.models import Max, Q, QuerySet
from django.utils import timezone

from nodebb_bridge.plugin.models import Notice
from reports.cases.corrections import corrected, standing_corrections
from reports.cases.sightings import refresh_sightings
from reports.cases.traits import refresh_listing
from reports.catalogue import with_catalogue_names
from reports.models import Case, Event, Followup, Retest, Revision, SiteTest, Submission
from reports.search import search_text
from reports.search.index import index_case


def lock_cases(which: Q) -> None:
    """In the order of their numbers, after any submission and before any follow-up."""
    chosen = Case.objects.filter(pk__in=Case.objects.filter(which).values("pk"))
    list(chosen.select_for_update(no_key=True).order_by("pk").values_list("pk"))


def shown_with(submissions: Sequence[Submission]) -> Q:
    """The cases whose records change with these submissions."""
    # With joins SQLite may read every follow-up for every case, and with OR PostgreSQL reads every case.
    followups = Followup.objects.filter(submission__in=submissions)
    own = Case.objects.filter(submission__in=submissions)
    others = (followups.values("case"), followups.values("corrects"), own.values("merged_into"))
    return Q(pk__in=own.values("pk").union(*others))


def refresh_cases_of(submission: Submission) -> list[Case]:
    """Gives those that no longer show a value."""
    for retest in Retest.objects.filter(submission=submission):
        refresh_site_test(retest.site_test_id)
    numbers = set(Case.objects.filter(shown_with([submission])).values_list("pk", flat=True))
    return list(filter(None, map(refresh_case, sorted(numbers))))


def recall_fix_notices(submission: Submission) -> None:
    """It is no longer public, and the forum may have been down since it was fixed."""
    Notice.objects.filter(occasion=fix_occasion(submission), due_at__isnull=False).delete()


def fix_occasion(submission: Submission) -> str:
    return f"fix:{submission.pk}"


def refresh_case(number: int, revision: Revision | None = None) -> Case | None:
    """Derives all that a case shows from its accepted revision and its standing follow-ups.

    `revision` takes the accepted one's place. Gives the case if a value that it showed is replaced or gone.
    """
    case = Case.objects.select_for_update(no_key=True).get(pk=number)
    before, revision = case.content, revision or case.revision
    content, corrected_by = corrected(
        revision.content, [each.revision for each in standing_corrections(case)]
    )
    case.content = with_catalogue_names(content)
    if (revision, corrected_by) != (case.revision, case.corrected_by):
        case.version = max(case.version + 1, revision.number)
    case.revision, case.corrected_by = revision, corrected_by
    case.search_text = search_text(Submission.Kind.CASE, case.content, case.case_id)
    standing = case.followups.filter(submission__sealed=False)
    _track(case, standing.filter(kind=Followup.Kind.REPRODUCTION), standing.filter(kind=Followup.Kind.FIX))
    refresh_lookups(number)
    return case if any(case.content.get(name) != value for name, value in before.items()) else None


def refresh_lookups(number: int) -> None:
    """What a case is found by: its traits, tools and words. It follows every change of the case's row."""
    refresh_listing(number)
    refresh_sightings(number)
    index_case(number)


def refresh_site_test(pk: int) -> None:
    test = SiteTest.objects.select_for_update(no_key=True).get(pk=pk)
    retests = test.retests.filter(submission__sealed=False)
    _track(test, retests, retests.filter(revision__content__fixed=True))


def _track(tracked: Case | SiteTest, attempts: QuerySet[Any], fixes: QuerySet[Any]) -> None:
    """Saves it with what its standing attempts and fixes say. A moderator's later word goes before a fix."""
    checks = (tracked.checked_at, attempts.aggregate(last=Max("created_at"))["last"])
    tracked.last_verified_at = max(filter(None, checks), default=None)
    was_fixed = tracked.fix_status == Case.FixStatus.FIXED
    if tracked.own_fix_status:
        tracked.fix_status, tracked.fixed_in = tracked.own_fix_status, tracked.own_fixed_in
        tracked.own_fix_status = tracked.own_fixed_in = ""
    set_by_hand = Event.objects.filter(submission=tracked.submission_id, kind=Event.Kind.FIX)
    for fix in fixes.select_related("revision").order_by("accepted_at", "pk"):
        if not set_by_hand.filter(created_at__gt=fix.accepted_at).exists():
            if not tracked.own_fix_status:
                tracked.own_fix_status, tracked.own_fixed_in = tracked.fix_status, tracked.fixed_in
            tracked.fix_status = Case.FixStatus.FIXED
            tracked.fixed_in = fix.revision.content.get("fixed_in", tracked.fixed_in)
    if was_fixed and tracked.fix_status != Case.FixStatus.FIXED:
        recall_fix_notices(tracked.submission)
    tracked.modified_at = timezone.now()
    tracked.save()
