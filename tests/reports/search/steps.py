from datetime import timedelta

from django.utils import timezone

from reports.cases.refresh import refresh_lookups
from reports.models import Case, Submission
from reports.revisions import open_submission


def store(number, content, status="accepted"):
    """As accepting would, but for the ledger."""
    unsaved = Submission(kind="case", status=status, origin=("web", "agent")[number % 2])
    submission = open_submission(unsaved, content=content)
    if status == "accepted":
        Case.objects.create(
            number=number,
            submission=submission,
            revision=submission.newest_revision(),
            content=content,
            search_text=submission.search_text,
            created_at=timezone.now() - timedelta(days=number * 3.5),
        )
        refresh_lookups(number)
    return submission
