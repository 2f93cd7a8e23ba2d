"""Writes a new latest release when the present one holds something that has been taken back."""

import logging
from collections import Counter
from uuid import UUID

from django.utils import timezone

from journal.pause import paused_since
from ledger.errors import Refusal
from reports.cases.consent import Terms, releasable
from reports.cases.corrections import proposed_change, standing_corrections
from reports.cases.queries import public_cases
from reports.cases.records import case_rows, read_facts
from reports.cases.upload_links import with_upload_links
from reports.datasets.erasure import cases_in
from reports.datasets.export import export_release
from reports.datasets.models import Release
from reports.datasets.snapshot import one_moment, released_row
from reports.datasets.tables import Row
from reports.models import Case, Followup, case_number
from reports.schema import fields_of

logger = logging.getLogger(__name__)

# For a release, the state of the data when this process last found nothing taken back.
_found_sound: dict[str, int] = {}


def renew_latest_release() -> None:
    """The periodic job. It keeps the release's own terms: only a person offers another licence."""
    if (latest := Release.latest_listed()) is None or paused_since():
        return
    terms = Terms(latest.facts.licence, latest.facts.forum_terms_cover_licence)
    # A replacement lacks whole cases, of which only a part had to go.
    if latest.facts.cases_erased or _holds_taken_back(latest, terms):
        try:
            _export(terms)
        except Refusal as refusal:
            if refusal.code not in ("busy", "paused"):
                raise


def _export(terms: Terms) -> None:
    try:
        export_release(wait=False, terms=terms)
    except Refusal as refusal:
        if refusal.code != "private_data":
            raise
        # What was taken back must not wait for somebody to mend another case.
        logger.error("%s", refusal)
        export_release(wait=False, terms=terms, hold_back=True)


def _holds_taken_back(release: Release, terms: Terms) -> bool:
    with one_moment():
        allowed = set(releasable(terms).values_list("pk", flat=True))
        cases = Case.objects.values_list("number", "submission", "modified_at")
        modified = {number: at for number, submission, at in cases if submission in allowed}
        state = hash((frozenset(allowed), frozenset(modified.items())))
        if _found_sound.get(release.name) == state:
            return False
        # A consent is no part of a case, and does not move its `modified`.
        followups = Followup.objects.values_list("case", "submission")
        partly_withheld = {number for number, submission in followups if submission not in allowed}
        for row in cases_in(release):
            number = case_number(row["case_id"]) or 0
            if number not in modified:
                return True
            is_same = row["modified"] == timezone.localtime(modified[number]).isoformat()
            if (number in partly_withheld or not is_same) and _has_lost_a_part(row, number, allowed):
                return True
    _found_sound[release.name] = state
    return False


def _has_lost_a_part(then: Row, number: int, allowed: set[UUID]) -> bool:
    """A reproduction or a correction. What was only added or edited since waits for the next release."""
    case = public_cases().get(number=number)
    now = released_row(read_facts(case_rows().filter(pk=number))[0], allowed)[0]
    before, after = (Counter(each["recorded_at"] for each in row["reproductions"]) for row in (then, now))
    if before - after:
        return True
    changed = [name for name in fields_of("case") if then.get(name) != now[name]]
    corrected = then.get("corrected_fields", changed) or ()
    standing = [
        (each.submission_id in allowed, with_upload_links(proposed_change(each.revision.content)[0]))
        for each in standing_corrections(case)
    ]
    for name in set(changed).intersection(corrected):
        if then.get(name) is None:
            stands = any(name in change for _, change in standing) or "corrected_fields" not in then
        else:
            stands = (True, {name: then[name]}) in standing
        # A row of 0.1.0 does not say which of its values are corrections.
        own = (each.content.get(name) for each in case.submission.revisions.all())
        if not stands and ("corrected_fields" in then or then[name] not in own):
            return True
    return False
