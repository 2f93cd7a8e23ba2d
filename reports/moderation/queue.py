"""The one queue, in the one order: leaked secrets first, likely reports last, and otherwise by age."""

from collections.abc import Sequence
from datetime import timedelta
from functools import cache
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery
from django.db.models.expressions import RawSQL
from django.db.models.lookups import In
from django.utils import timezone

from ledger.models import Contributor
from reports.findings import open_secrets, source_leaks
from reports.models import Case, Revision, Source, Status, Submission, case_number
from reports.parsing.normal import fold
from reports.permissions import Moderator, require_moderator
from reports.search.exact import FEW, holding, may_hold, query_words
from reports.search.ranking import best_matches, rank_among

# The ids of the submissions with an open secret, in themselves or in their post. The ORM would take longer
# to write this, three times for a page, than the database takes to answer.
_LEAKS = RawSQL(
    "SELECT submission_id FROM reports_finding"
    " WHERE is_open AND category = 'secret' AND submission_id IS NOT NULL"
    " UNION ALL SELECT id FROM reports_submission"
    " WHERE source_id IN (SELECT source_id FROM reports_finding WHERE is_open AND category = 'secret')",
    (),
)


class _Among(In):
    """`IN`, spelled so that PostgreSQL still uses an index where it stands beside an OR."""

    def as_postgresql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        column, _none = self.process_lhs(compiler, connection)
        subquery, values = self.process_rhs(compiler, connection)
        return f"{column} = ANY(ARRAY{subquery})", values


def is_waiting() -> Q:
    """A key stays live whatever becomes of the post, so a leak waits even when its submission is decided."""
    return Q(status=Status.PENDING) | Q(_Among(F("pk"), _LEAKS))


def all_submissions() -> QuerySet[Any]:
    """Each with `leaked`, its post's `pid` and its newest `content`."""
    return _all_submissions().all()


@cache
def _all_submissions() -> QuerySet[Any]:
    newest = Revision.objects.filter(submission=OuterRef("pk"), number=OuterRef("version"))
    return (
        Submission.objects.select_related("contributor", "claimed_by")
        .defer("search_text")
        .annotate(
            leaked=Q(pk__in=_LEAKS),
            pid=Subquery(Source.objects.filter(pk=OuterRef("source")).values("pid")),
            content=Subquery(newest.values("content")),
        )
        .order_by("-leaked", "is_likely", "waiting_since", "position", "pk")
    )


def waiting_submissions() -> QuerySet[Submission]:
    return all_submissions().filter(is_waiting())


def part_of(submissions: QuerySet[Submission], start: int, stop: int) -> list[Submission]:
    """Sorts bare ids, so that only the rows that are wanted are put together."""
    ids = list(submissions.values_list("pk", flat=True)[start:stop])
    found = all_submissions().order_by().in_bulk(ids)
    return [found[pk] for pk in ids]


def next_for(moderator: Moderator, *, after: Submission) -> Submission | None:
    """The first that this moderator can decide and that nobody else is on."""
    taken = Q(claimed_until__gt=timezone.now()) & ~Q(claimed_by=moderator.pk)
    undecided = all_submissions().filter(status=Status.PENDING).exclude(pk=after.pk).exclude(taken)
    if not settings.ONE_PERSON_TEAM:
        undecided = undecided.exclude(contributor__user=moderator.pk)
    # Onwards first: what the moderator has passed over would otherwise come up after every verdict.
    onwards = undecided.filter(
        Q(is_likely__gt=after.is_likely)
        | Q(is_likely=after.is_likely, waiting_since__gte=after.waiting_since)
    )
    return next(iter(part_of(onwards, 0, 1) or part_of(undecided, 0, 1)), None)


def search_submissions(submissions: QuerySet[Submission], query: str) -> tuple[QuerySet[Submission], bool]:
    """The best matches, and whatever holds every word in its text, its ids or its author's name.

    Also gives whether that is all of them.
    """
    if not (words := query_words(query)):
        return submissions, True
    elsewhere = _outside_the_text(words)
    exact = submissions.filter(*(holding(word) | elsewhere[word] for word in words))
    narrowing = [word for word in words if not elsewhere[word]] or words[:1]
    if (likely := may_hold(narrowing)) is not None:
        exact = exact.filter(Q(pk__in=likely) | elsewhere[narrowing[0]])
    newest = list(exact.order_by("-created_at").values_list("pk", flat=True)[: FEW + 1])
    matches = best_matches(query, only_public=False)
    found = submissions.filter(pk__in={*newest[:FEW], *(each.submission_id for each in matches)})
    return found.order_by("-leaked", rank_among(matches, "pk"), *submissions.query.order_by), not newest[FEW:]


def _outside_the_text(words: Sequence[str]) -> dict[str, Q]:
    """Whom or what each word names, if anything. A database may know only ASCII's letter cases."""
    people = {pk: fold(name) for pk, name in Contributor.objects.values_list("pk", "name")}
    agents = list(
        Submission.objects.filter(agent_name__gt="").values_list("agent_name", flat=True).distinct()
    )
    posts = dict(Source.objects.filter(pid__in=words).values_list("pid", "pk"))
    cases = dict(
        Case.objects.filter(pk__in=filter(None, map(case_number, words))).values_list("pk", "submission")
    )

    def named(word: str) -> Q:
        found = {
            "contributor__in": [pk for pk, name in people.items() if word in name],
            "agent_name__in": [name for name in agents if word in fold(name)],
            "source": posts.get(word),
            "pk": cases.get(case_number(word) or 0),
        }
        return Q(*(each for each in found.items() if each[1]), _connector=Q.OR)

    return {word: named(word) for word in words}


def waiting_sources() -> QuerySet[Source]:
    """Posts that need a person and have no submission to bring them into the queue."""
    return _waiting_sources().all()


@cache
def _waiting_sources() -> QuerySet[Source]:
    unreadable = Q(kind=Source.Kind.UNREADABLE, state=Source.State.PRESENT)
    leaking = Q(_Among(F("pk"), open_secrets().values("source").query))
    return (
        Source.objects.annotate(leaked=source_leaks("pk"))
        .filter(leaking | unreadable, ~Exists(Submission.objects.filter(source=OuterRef("pk"))))
        .order_by("-leaked", "posted_at")
    )


# Longer than a review takes, and short enough that a closed tab holds nobody up.
CLAIM_LIFETIME = timedelta(minutes=15)


def claim(*, submission_id: UUID, moderator: Moderator) -> None:
    """Shows the others who is on it, unless one of them already is. It is a sign, and locks nobody out."""
    require_moderator(moderator)
    now = timezone.now()
    free = Q(claimed_by=None) | Q(claimed_by=moderator.pk) | Q(claimed_until__lte=now)
    # No transaction joins the two, or two moderators who swap submissions could deadlock.
    Submission.objects.filter(claimed_by=moderator.pk).update(claimed_by=None, claimed_until=None)
    Submission.objects.filter(free, pk=submission_id).update(
        claimed_by=moderator.pk, claimed_until=now + CLAIM_LIFETIME
    )
