"""Takes in forum posts. Each is redacted here, before anything of it is stored."""

from collections.abc import Sequence
from dataclasses import replace

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from ledger.contributors import record_forum_account
from ledger.models import Contributor
from nodebb_bridge.sync.changes import ForumPost
from reports.cases.consent import take_answer
from reports.cases.refresh import lock_cases, refresh_cases_of, shown_with
from reports.cases.withdrawal import unpublish
from reports.catalogue import current_catalogue
from reports.deliveries.notices import notify_leak
from reports.deliveries.posting import is_own_post
from reports.findings import record_findings, record_images
from reports.likeness import words_of
from reports.models import Case, Decision, Source, Status, Submission
from reports.parsing import Post, Refused, Report, read_post
from reports.parsing.normal import clean
from reports.revisions import dated, lock_in_order, set_status
from reports.rulings import content_without, problem_without, rulings_of, without
from reports.schema import Problem
from reports.sources.edits import follow_answers, follow_source, open_whole_post
from reports.sources.replies import hide_answered, open_followup, place_reply
from reports.submissions.credits import credit_change, credit_withdrawal
from reports.suggesting import suggest
from scanner import redact

# The length of a contributor's name in the database.
NAME_LENGTH = 255


@transaction.atomic
def take_in_post(post: ForumPost) -> None:
    """Stores a post as the forum shows it now. Seeing the same post again changes nothing."""
    source = Source.objects.select_for_update(no_key=True).filter(pid=post.pid).first() or Source(
        pid=post.pid
    )
    is_new = source.pk is None
    if is_new and is_own_post(post):
        return
    place = (source.tid, source.to_pid, source.author_id)
    source.tid, source.cid, source.url, source.to_pid = post.tid, post.cid, post.url, post.to_pid
    read, refusal = read_source(source, text=post.content, title=post.title)
    submissions = [] if is_new else lock_submissions(source)
    changed = is_new or (source.title, source.text) != (read.title, read.text)
    # One key swapped for another leaves the redacted text as it was.
    if edited := source.edited_at != post.edited_at:
        changed |= any(finding.category == "secret" for finding in read.findings)
    restored = source.state != Source.State.PRESENT

    source.posted_at, source.edited_at = post.posted_at, post.edited_at
    source.author = _author(post)
    source.state = Source.State.PRESENT
    handed_over = [each for each in submissions if each.contributor_id != source.author_id]
    for submission in submissions:
        submission.contributor = source.author
        submission.save()
        if restored:
            set_status(submission, Status.PENDING)
    if changed:
        withdrawn = {each: each.version for each in submissions if each.withdrawn_by_author and edited}
        store_reading(source, read, refusal, submissions)
        for submission, version in withdrawn.items():
            if submission.version > version and (submission.by_hand or submission.position is not None):
                submission.withdrawn_by_author = False
                set_status(submission, Status.PENDING)
        if record_findings(source, read.findings, secrets_need_revoking=True):
            notify_leak(source)
        record_images(source, read.text)
        take_answer(source)
    elif source.likely is None and not submissions:
        store_reading(source, read, refusal, submissions)
    elif restored or place != (source.tid, source.to_pid, source.author_id):
        _place_again(source, submissions)
    else:
        source.save()
    if is_new:
        # A held post can be released after the replies to it were read.
        for reply in Source.objects.select_for_update(no_key=True).filter(
            to_pid=source.pid, state=Source.State.PRESENT
        ):
            _place_again(reply, lock_submissions(reply))
    for submission in handed_over:
        refresh_cases_of(submission)
    for submission in handed_over:
        credit_change(submission)


def read_source(source: Source, *, text: str, title: str) -> tuple[Post, Problem | None]:
    """The post, redacted and as moderators have ruled on it, and why the parser refused it, if it did."""
    rulings, refusal = rulings_of(source.pk, topic=source.tid), None
    try:
        read = read_post(text, title=title, time_zone=timezone.get_default_timezone(), keep=rulings.keeps)
    except Refused as refused:
        # It may be a report and it may hold a secret, so a moderator still gets to see it.
        (text, found), (title, in_title) = (redact(clean(each), keep=rulings.keeps) for each in (text, title))
        findings = (*found, *(replace(each, place="title") for each in in_title))
        read = Post(kind="none", text=text, title=title, reports=(), findings=findings)
        refusal = Problem(None, "invalid", refused.message)
    if rewrite := rulings.erased_in(
        words_of([read.text, read.title, [each.content for each in read.reports]])
    ):
        reports = tuple(
            Report(
                content_without(read.kind, report.content, rewrite),
                tuple(
                    Problem.from_json(problem_without(each.as_json(), rewrite)) for each in report.problems
                ),
            )
            for report in read.reports
        )
        read = replace(
            read, text=without(read.text, rewrite), title=without(read.title, rewrite), reports=reports
        )
    return read, refusal


def store_reading(
    source: Source,
    read: Post,
    refusal: Problem | None,
    submissions: Sequence[Submission],
    *,
    may_answer: bool = True,
) -> None:
    if source.pk and (source.title, source.text) != (read.title, read.text):
        source.version, source.stored_at = source.version + 1, timezone.now()
        source.suggestions.all().delete()
    source.title, source.text = read.title, read.text
    source.refusal = refusal and refusal.as_json()
    _place(source, read, submissions, may_answer=may_answer)
    reports = [] if source.answered_in else _dated_reports(source, read)
    follow_source(source, reports, submissions)
    _settle_guesses(source, submissions, has_reports=bool(reports))


def _dated_reports(source: Source, read: Post) -> list[Report]:
    return [replace(each, content=dated(read.kind, each.content, source.posted_at)) for each in read.reports]


def _place(source: Source, read: Post, submissions: Sequence[Submission], *, may_answer: bool = True) -> None:
    """Saves it with what it is in its thread, and brings the report that it answers in line."""
    answered, answered_in = source.about, source.answered_in
    source.likely = "" if source.refusal else suggest(read, catalogue=current_catalogue()).likely or ""
    if not source.refusal:
        place_reply(source, read, submissions, may_answer=may_answer)
    kind = Source.Kind.NONE if source.answered_in else read.kind
    source.kind = Source.Kind.UNREADABLE if source.refusal else kind
    source.save()
    if answered and answered_in and (answered, answered_in) != (source.about, source.answered_in):
        _follow_answers(answered, lost=answered_in)
    if source.about and source.answered_in:
        _follow_answers(source.about)


def _follow_answers(report: Submission, *, lost: int | None = None) -> None:
    """`lost` is the first revision that held an answer which is gone."""
    report = Submission.objects.select_for_update(no_key=True).get(pk=report.pk)
    assert report.source
    read, _refusal = read_source(report.source, text=report.source.text, title=report.source.title)
    follow_answers(report, _dated_reports(report.source, read))
    if lost:
        hide_answered(report, lost)
        credit_withdrawal(report)


def _settle_guesses(source: Source, submissions: Sequence[Submission], *, has_reports: bool) -> None:
    """The rules' guess waits only while its post reads like one, and a moderator's word outlasts edits."""
    guess = open_followup(source)
    has_case = has_reports or any(not each.is_likely for each in submissions)
    if source.likely == Source.Likely.CASE and not has_case:
        guess = open_whole_post(source, Submission.Kind.CASE, is_likely=True)
    for submission in (each for each in submissions if each.is_likely or source.answered_in):
        last = Decision.objects.filter(revision__submission=submission).order_by("pk").last()
        if last and last.verdict == Status.REJECTED:
            set_status(submission, Status.REJECTED)
        elif last is None:
            submission.is_likely = True
            set_status(submission, Status.PENDING if submission == guess else Status.WITHDRAWN)


def _place_again(source: Source, submissions: Sequence[Submission]) -> None:
    """Its text is as it was, but its parent, its author or its state is not."""
    read, _refusal = read_source(source, text=source.text, title=source.title)
    was_answer = source.answered_in
    kind = source.kind
    _place(source, read, submissions)
    if was_answer and not source.answered_in:
        follow_source(source, _dated_reports(source, read), submissions)
    elif not source.answered_in and source.kind != kind:
        # A newer parser reads it otherwise, which alone reopens nothing.
        source.kind = kind
        source.save()
    _settle_guesses(source, submissions, has_reports=bool(read.reports))


def read_stored_posts() -> None:
    """After an upgrade: reads the posts in which an earlier release found no report."""
    unread = Source.objects.filter(likely=None)
    unread.filter(kind=Source.Kind.CASE).update(likely=Source.Likely.CASE)
    unread.filter(~Q(kind=Source.Kind.NONE) | Q(pk__in=Submission.objects.values("source"))).update(likely="")
    present = unread.filter(state=Source.State.PRESENT).order_by("posted_at")
    for pk in list(present.values_list("pk", flat=True)):
        with transaction.atomic():
            for source in present.select_for_update(no_key=True).filter(pk=pk):
                # If the parser refuses this one, a moderator has already found no report in it.
                read, _refusal = read_source(source, text=source.text, title=source.title)
                # Until a sweep has given it its parent, it may be a reply to anyone.
                store_reading(source, read, None, [], may_answer=False)
                if record_findings(source, read.findings, secrets_need_revoking=True):
                    notify_leak(source)


@transaction.atomic
def withdraw_post(*, pid: str, reason: str) -> None:
    """The post is `deleted` or `missing`: all that came from it is withdrawn, decided or not."""
    source = Source.objects.select_for_update(no_key=True).filter(pid=pid, state=Source.State.PRESENT).first()
    if source is None:
        return
    source.state = Source.State(reason)
    source.save()
    source.suggestions.all().delete()
    submissions = lock_submissions(source)
    lock_cases(shown_with(submissions))
    for submission in submissions:
        set_status(submission, Status.WITHDRAWN)
        unpublish(submission, Case.WithdrawnReason(reason))
    if source.about and source.answered_in:
        _follow_answers(source.about, lost=source.answered_in)
    # Last, since the ledger's lock is taken after every other.
    for submission in submissions:
        credit_withdrawal(submission)


def _author(post: ForumPost) -> Contributor | None:
    if post.uid is None:
        return None
    # Some people take their phone number or their email for a user name.
    name = redact(clean(post.author_name)).text[:NAME_LENGTH]
    return record_forum_account(uid=post.uid, name=name, deleted=post.author_deleted)


def lock_submissions(source: Source) -> list[Submission]:
    return sorted(
        lock_in_order(source.submissions.all()), key=lambda each: (each.created_at, each.position or 0)
    )
