"""What members, moderators and the operator do, through the product's own functions, and what comes of it."""

import io
from datetime import timedelta
from pathlib import Path

import pytest
from django.apps import apps
from django.conf import settings
from django.core.management import CommandError, call_command
from django.utils import timezone
from django.utils.functional import lazy

from cohao.runtime import data_folder
from ledger.errors import Refusal
from ledger.models import Detail
from ledger.nominations import nominate
from reports.cases.queries import find_case
from reports.cases.records import published_record
from reports.cases.refresh import refresh_lookups
from reports.datasets.export import export_release
from reports.erasure.erase import find_matches
from reports.findings import findings_of
from reports.models import Case, Source, Submission
from reports.moderation import review, seals
from reports.moderation.posts import close_findings
from reports.sources.ingest import take_in_post
from reports.sources.sync import sync_forum
from reports.submissions import drafts
from tests.factories import (
    ANSWERS,
    LICENCE,
    WEEKLY_REPORT,
    CorrectionFactory,
    ForumPostFactory,
    ReproductionFactory,
    SenderFactory,
    UserFactory,
    WorkFactory,
)
from tests.pages import form_data
from tests.reports.datasets.files import latest

# A member


def publish(text=WEEKLY_REPORT, **fields):
    """Takes in a post, without a forum, and returns its submissions."""
    post = ForumPostFactory(content=text, **fields)
    take_in_post(post)
    return list(Submission.objects.filter(source__pid=post.pid).order_by("created_at"))


def report_on_forum(outbox, text=WEEKLY_REPORT):
    pid = outbox.forum.reply(outbox.tid, text, by=outbox.forum.add_member())
    sync_forum()
    return Submission.objects.get(source__pid=pid)


def send(sender, kind="case", **content):
    return drafts.submit(sender, drafts.check(kind, content, refuse_secrets=False)).submission


def send_correction(case, by="member", **content):
    content = CorrectionFactory(case_id=case.case_id, **content)
    return send(SenderFactory(name=by), "correction", **content)


def revise(submission, sender=None, **changes):
    """Changes the newest revision, as its author unless another sender is given."""
    submission.refresh_from_db()
    content = submission.newest_revision().content | changes
    return drafts.revise(
        sender=sender or SenderFactory(contributor=submission.contributor),
        submission_id=submission.pk,
        seen_version=submission.version,
        checked=drafts.check(submission.kind, content, refuse_secrets=False),
    )


def take_back(submission):
    drafts.withdraw_own(sender=SenderFactory(contributor=submission.contributor), submission_id=submission.pk)


def consenting(name, licence=LICENCE):
    """A sender who has agreed to the dataset's licence."""
    sender = SenderFactory(name=name)
    sender.contributor.consented_licence = licence
    sender.contributor.save()
    return sender


def fill_in(client, page, action="submit", **typed):
    """Presses a button on a page, or on a newly opened address, after typing into its form."""
    page = client.get(page) if isinstance(page, str) else page
    data = {"ai_assisted": "no", **form_data(page), "action": action, **typed}
    return client.post(page.request["PATH_INFO"], data)


def file(client, address="/file/", **typed):
    """The submission that one of the site's forms makes."""
    answer = fill_in(client, address, **({**ANSWERS, **typed} if address == "/file/" else typed))
    if answer.status_code == 200:
        # A preview, as when similar cases are public.
        answer = fill_in(client, answer)
    assert answer.status_code == 303, answer.context["errors"]
    return Submission.objects.get(pk=answer.url.split("/")[-2])


# A moderator


def decide(verdict, submission, moderator, **arguments):
    """Calls a review function on the current version, and refreshes the submission."""
    submission.refresh_from_db()
    result = verdict(
        submission_id=submission.pk, seen_version=submission.version, moderator=moderator, **arguments
    )
    submission.refresh_from_db()
    return result


def accept(submission, moderator, **changes):
    return decide(review.accept, submission, moderator, changes={"actual_status": "failed", **changes})


def public_case(moderator, text=WEEKLY_REPORT, *, changes=None, **post):
    """The case of a new post, accepted with these changes."""
    [submission] = publish(text, **post)
    accept(submission, moderator, **changes or {})
    return submission.case


def accepted(moderator, sender, kind="case", **content):
    """A submission that is sent and accepted as it is."""
    submission = send(sender, kind, **content)
    decide(review.accept, submission, moderator)
    return submission


def reproduce(case, sender, moderator, **content):
    """An accepted reproduction."""
    return accepted(moderator, sender, "reproduction", **ReproductionFactory(case_id=case.case_id, **content))


def correct(case, moderator, field, value, by="lin", **content):
    """An accepted correction."""
    correction = send_correction(case, by, field=field, value=value, **content)
    decide(review.accept, correction, moderator)
    return correction


def seal(submission, moderator, sealed=True):
    seals.set_sealed(submission_id=submission.pk, moderator=moderator, sealed=sealed)


def close_all(owner, moderator):
    """Closes every finding of a post or a submission."""
    ids = [finding.pk for finding in findings_of(owner)]
    return close_findings(owner=owner, finding_ids=ids, moderator=moderator)


def key_of(text, passage):
    """The key by which an erasure of this text names its match in this passage."""
    found = find_matches([text]).items()
    [key] = [
        key for key, each in found if passage in each.match.before + each.match.spelling + each.match.after
    ]
    return key


def attested(name="lin", *, by="wei", **fields):
    """The ledger's entry for work that another member vouches for."""
    return nominate(WorkFactory(name=name, **fields), by=UserFactory(name=by), attest_now=True)


# The operator, in this process


def run(*arguments):
    """All that the command printed."""
    said = io.StringIO()
    call_command(*map(str, arguments), stdout=said, stderr=said)
    return said.getvalue()


def run_refused(*arguments):
    """The exit code and the message."""
    with pytest.raises(CommandError) as caught:
        run(*arguments)
    return caught.value.returncode, str(caught.value)


def exported(folder, filters=None):
    export_release(folder, filters)
    return latest(folder)


def back_up(*arguments):
    return Path(run("backup", *arguments).splitlines()[-1])


def use_folder(folder):
    settings.DATA_DIR, settings.BACKUP_DIR = folder, folder / "backups"
    settings.SECRET_KEY = lazy(data_folder.secret_key, str)(folder)
    data_folder.secret_key(folder)


def lose_the_machine():
    """An empty database and another data folder, with a key of its own."""
    call_command("flush", interactive=False, verbosity=0)
    use_folder(settings.DATA_DIR.with_name(settings.DATA_DIR.name + "-new"))


# What comes of it


def refusal_of(function, *arguments, **options):
    with pytest.raises(Refusal) as caught:
        function(*arguments, **options)
    return caught.value


def record(case):
    """What the public sees of a case now."""
    return published_record(find_case(case.case_id))


def age(case, *, days):
    """As if it had been accepted so long ago."""
    Case.objects.filter(pk=case.pk).update(created_at=timezone.now() - timedelta(days=days))
    refresh_lookups(case.pk)


def standing():
    """Who has which entry in the ledger on what, oldest first."""
    details = Detail.objects.filter(stands=True).order_by("pk")
    return [(each.contributor.name, each.entry.kind, each.facts["subject"]) for each in details]


def stored_posts():
    return list(Source.objects.order_by("pk").values_list("text", flat=True))


def everything_stored():
    """Every value of every table, as text."""
    return "\n".join(str(list(model.objects.values())) for model in apps.get_models())
