"""What acceptance makes public: cases, what follows them up, and site tests."""

import re
from datetime import timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

# Agents and models change within months, so an older case may no longer be true.
RECHECK_AFTER = timedelta(days=180)


class Tracked(models.Model):
    """A fault that is followed until it is fixed."""

    class FixStatus(models.TextChoices):
        OPEN = "open", _("Not yet confirmed")
        CONFIRMED = "confirmed", _("Confirmed")
        FIXED = "fixed", _("Fixed")
        WONT_FIX = "wont_fix", _("Will not be fixed")

    revision = models.OneToOneField("reports.Revision", models.PROTECT, related_name="+")
    fix_status = models.CharField(_("fix status"), max_length=16, choices=FixStatus, default=FixStatus.OPEN)
    fixed_in = models.TextField(_("fixed in"), blank=True)
    # While an accepted reply gives the two above: what they were before, and are again if it goes.
    own_fix_status = models.CharField(max_length=16, choices=FixStatus, blank=True, default="")
    own_fixed_in = models.TextField(blank=True, default="")
    # When a moderator last checked it. `last_verified_at` also counts reproductions, which can be withdrawn.
    checked_at = models.DateTimeField(null=True, blank=True)
    last_verified_at = models.DateTimeField(_("last verified"), null=True, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    modified_at = models.DateTimeField(_("modified"), default=timezone.now, db_index=True)

    class Meta:
        abstract = True

    @property
    def is_due(self) -> bool:
        return (self.last_verified_at or self.created_at) <= timezone.now() - RECHECK_AFTER


class Case(Tracked):
    """The public record: an id, its accepted revision and its corrections. A newer revision waits unseen."""

    class Visibility(models.TextChoices):
        PUBLIC = "public", _("Public")
        WITHDRAWN = "withdrawn", _("Withdrawn")
        MERGED = "merged", _("Merged")

    class WithdrawnReason(models.TextChoices):
        DELETED = "deleted", _("The post was deleted on the forum.")
        MISSING = "missing", _("The post is no longer on the forum.")
        MODERATOR = "moderator", _("A moderator withdrew it.")
        AUTHOR = "author", _("Its author withdrew it.")
        RESTORED = "restored", _("The service was restored from a backup, so it is being reviewed again.")

    # Both engines count on from the highest number ever given, so none is given twice.
    number = models.BigAutoField(primary_key=True)
    submission = models.OneToOneField("reports.Submission", models.PROTECT, related_name="case")
    visibility = models.CharField(
        _("visibility"), max_length=16, choices=Visibility, default=Visibility.PUBLIC
    )
    withdrawn_reason = models.CharField(max_length=16, choices=WithdrawnReason, blank=True)
    # Never a case that is merged itself: merging moves these along.
    merged_into = models.ForeignKey(
        "self", models.PROTECT, null=True, blank=True, related_name="merged_cases"
    )
    # The public knew its id when it was sealed, so it leaves a tombstone.
    sealed_late = models.BooleanField(default=False)
    # What the public reads. `refresh_case` derives these four, and nothing else writes them.
    content = models.JSONField(default=dict)
    # For each field whose value is a correction's, the id of that correction's revision.
    corrected_by = models.JSONField(default=dict, blank=True)
    version = models.PositiveIntegerField(default=1)
    # The content's words in one case and width, since neither engine searches JSON well.
    search_text = models.TextField(blank=True)

    class Meta:
        verbose_name = _("case")
        verbose_name_plural = _("cases")
        indexes = [
            # Once analysed, SQLite takes an index of nearly nothing but nulls for useless.
            models.Index(
                name="merged_cases", fields=["merged_into"], condition=models.Q(merged_into__isnull=False)
            ),
        ]

    def __str__(self) -> str:
        return self.case_id

    def get_absolute_url(self) -> str:
        return reverse("case", args=[self.case_id])

    @property
    def case_id(self) -> str:
        return case_id_of(self.number)

    @property
    def is_public(self) -> bool:
        return self.visibility == self.Visibility.PUBLIC


class SiteTest(Tracked):
    """An accepted test of the forum itself. It is listed in public and stays out of the dataset."""

    submission = models.OneToOneField("reports.Submission", models.PROTECT, related_name="site_test")
    is_public = models.BooleanField(default=True)

    def __str__(self) -> str:
        return f"site test {self.pk}"


class Followup(models.Model):
    """What was accepted beside a case, for as long as it is not withdrawn."""

    class Kind(models.TextChoices):
        REPRODUCTION = "reproduction", _("Reproduction")
        CORRECTION = "correction", _("Correction")
        EVIDENCE = "evidence", _("Evidence")
        FIX = "fix", _("Fix")
        WORKAROUND = "workaround", _("Workaround")

    case = models.ForeignKey(Case, models.PROTECT, related_name="followups")
    submission = models.OneToOneField("reports.Submission", models.PROTECT, related_name="followup")
    revision = models.OneToOneField("reports.Revision", models.PROTECT, related_name="+")
    kind = models.CharField(max_length=16, choices=Kind)
    # The case whose field it sets. A merge moves `case`, and leaves this.
    corrects = models.ForeignKey(Case, models.PROTECT, null=True, blank=True, related_name="corrections")
    # The number of that case's later revision which set the field anew.
    replaced_in = models.PositiveIntegerField(null=True, blank=True)
    accepted_at = models.DateTimeField(default=timezone.now)
    # When its author wrote it, not when it was accepted.
    created_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.kind} {self.pk}"


class Retest(models.Model):
    """To a site test what a follow-up is to a case."""

    site_test = models.ForeignKey(SiteTest, models.PROTECT, related_name="retests")
    submission = models.OneToOneField("reports.Submission", models.PROTECT, related_name="retest")
    revision = models.OneToOneField("reports.Revision", models.PROTECT, related_name="+")
    accepted_at = models.DateTimeField(default=timezone.now)
    created_at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"retest {self.pk}"


_CASE_ID = re.compile(r"RC-([0-9]{1,18})", re.IGNORECASE)


def case_id_of(number: int) -> str:
    return f"RC-{number:06d}"


def case_number(case_id: str) -> int | None:
    match = _CASE_ID.fullmatch(case_id.strip())
    return int(match[1]) if match else None
