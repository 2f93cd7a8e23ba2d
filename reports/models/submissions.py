import uuid

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class Status(models.TextChoices):
    PENDING = "pending", _("Pending")
    CHANGES_REQUESTED = "changes_requested", _("Changes requested")
    ACCEPTED = "accepted", _("Accepted")
    REJECTED = "rejected", _("Rejected")
    DUPLICATE = "duplicate", _("Duplicate")
    WITHDRAWN = "withdrawn", _("Withdrawn")


class Submission(models.Model):
    """Anything that waits for a person. Its status describes its newest revision."""

    class Kind(models.TextChoices):
        CASE = "case", _("Failure report")
        SITE_TEST = "site_test", _("Site test")
        REPRODUCTION = "reproduction", _("Reproduction")
        CORRECTION = "correction", _("Correction")
        FIX = "fix", _("Fix")
        WORKAROUND = "workaround", _("Workaround")
        RETEST = "retest", _("Retest")
        POST = "post", _("Post")

    class Origin(models.TextChoices):
        FORUM = "forum", _("Forum")
        WEB = "web", _("Web form")
        AGENT = "agent", _("Agent")
        IMPORT = "import", _("Import")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    kind = models.CharField(_("kind"), max_length=16, choices=Kind)
    status = models.CharField(_("status"), max_length=24, choices=Status, default=Status.PENDING)
    origin = models.CharField(_("origin"), max_length=16, choices=Origin)
    version = models.PositiveIntegerField(_("version"), default=1)
    source = models.ForeignKey(
        "reports.Source", models.PROTECT, null=True, blank=True, related_name="submissions"
    )
    # Which of its source's reports this is, from 0. None once the source no longer holds it.
    position = models.PositiveIntegerField(null=True, blank=True)
    # It holds a whole post in which the parser found no such report: a moderator or the rules chose that.
    by_hand = models.BooleanField(default=False)
    # So far only the rules take its post for a report. Its author is told nothing, not even of a rejection.
    is_likely = models.BooleanField(_("likely report"), default=False)
    # For a public case. None until a moderator deals with its suggestions, or more arrive.
    has_new_suggestions = models.BooleanField(null=True, blank=True)
    # A keyed digest of each suggestion that a moderator turned down, since its words may be erased later.
    declined_suggestions = models.TextField(blank=True, default="", db_default="")
    contributor = models.ForeignKey(
        "ledger.Contributor", models.SET_NULL, null=True, blank=True, verbose_name=_("author")
    )
    # Copies, so that the record of AI help outlives the agent.
    agent_id = models.UUIDField(null=True, blank=True)
    agent_name = models.CharField(max_length=255, blank=True)
    agent_model = models.CharField(max_length=255, blank=True)
    # None where nobody was asked, as on the forum.
    ai_assisted = models.BooleanField(null=True, blank=True)
    # The ids that an imported record had elsewhere, one a line. They become its case's aliases.
    earlier_ids = models.TextField(blank=True)
    # What whoever imported it declared: the licence that its authors gave, and whom to credit.
    licence = models.TextField(blank=True)
    credit = models.TextField(blank=True)
    # A security report, which no public page, list or export shows.
    sealed = models.BooleanField(_("sealed"), default=False)
    # Only its author's own edit brings it back, not a restored post or a moderator.
    withdrawn_by_author = models.BooleanField(default=False)
    # The sender's earlier submission that this one deliberately repeats, and an open one that it rewords.
    supersedes = models.ForeignKey("self", models.PROTECT, null=True, blank=True, related_name="+")
    similar_to = models.ForeignKey("self", models.PROTECT, null=True, blank=True, related_name="+")
    duplicate_of = models.ForeignKey("reports.Case", models.PROTECT, null=True, blank=True, related_name="+")
    claimed_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    claimed_until = models.DateTimeField(null=True, blank=True)
    # Derived from the sender and the redacted content, and kept for good: a repeat finds the first.
    content_key = models.CharField(max_length=64, null=True, blank=True, unique=True)
    # The newest revision's words, as `reports.search` spells them.
    search_text = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    waiting_since = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = _("submission")
        verbose_name_plural = _("queue")
        permissions = [("review_submission", "Can review submissions")]
        indexes = [
            models.Index(name="queue_order", fields=["status", "waiting_since"]),
            models.Index(name="open_work_of_a_person", fields=["contributor", "status"]),
            models.Index(name="drafts_of_an_agent", fields=["agent_id", "created_at"]),
            models.Index(name="newest_submissions", fields=["created_at"]),
            models.Index(name="sealed_submissions", fields=["id"], condition=models.Q(sealed=True)),
            models.Index(name="names_of_agents", fields=["agent_name"]),
            # In the order that `twin_of` asks for, so that it reads no more than the latest.
            models.Index(
                name="open_drafts_of_an_agent",
                fields=["agent_id", "kind", "created_at"],
                condition=models.Q(status__in=[Status.PENDING.value, Status.CHANGES_REQUESTED.value]),
            ),
        ]
        constraints = [
            models.CheckConstraint(name="status_is_known", condition=models.Q(status__in=Status.values))
        ]

    def __str__(self) -> str:
        return f"{self.get_kind_display()} {str(self.pk)[:8]}"

    def get_kind_display(self) -> str:  # type: ignore[no-redef]
        """A post that a moderator attached to a case corrects nothing."""
        is_evidence = self.by_hand and self.kind == self.Kind.CORRECTION
        return str(_("Evidence") if is_evidence else self.Kind(self.kind).label)

    @property
    def is_waiting(self) -> bool:
        return self.status in (Status.PENDING, Status.CHANGES_REQUESTED)

    def newest_revision(self) -> "Revision":
        return self.revisions.get(number=self.version)


class Revision(models.Model):
    """One version of a submission, already redacted."""

    submission = models.ForeignKey(Submission, models.PROTECT, related_name="revisions")
    number = models.PositiveIntegerField()
    # The text that the fields were read from, as it stood then.
    source_text = models.TextField(blank=True)
    # What the author said. Wherever `content` differs from it, a moderator has corrected it.
    reported = models.JSONField()
    content = models.JSONField()
    # The fields whose value was first suggested, each with `rule` or `model`.
    suggested = models.JSONField(default=dict, blank=True)
    # What could not be read. What acceptance needs is worked out from `content` when it is asked.
    problems = models.JSONField(default=list, blank=True)
    # Of an imported row that was corrected. Its submission keeps the key of the row as it first came.
    content_key = models.CharField(max_length=64, null=True, blank=True, unique=True)
    # What the author said to the moderators with it.
    note = models.TextField(blank=True)
    # The moderator who made it; None when the author did.
    made_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+"
    )
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_revision_a_number", fields=["submission", "number"])]

    def __str__(self) -> str:
        return f"{self.submission_id} v{self.number}"


class Decision(models.Model):
    """A moderator's verdict on one revision: the status that it gave the submission."""

    revision = models.ForeignKey(Revision, models.PROTECT, related_name="decisions")
    verdict = models.CharField(max_length=24, choices=Status)
    reason = models.TextField(blank=True)
    moderator = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    # The moderator accepted their own or their agent's work, as only a one-person team may.
    self_review = models.BooleanField(default=False)
    # Set where this only records, on a case, that someone's correction to it was accepted.
    correction = models.ForeignKey(Submission, models.PROTECT, null=True, blank=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.revision}: {self.verdict}"
