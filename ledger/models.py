"""Contributors, the chain of entries with their details, and what waits for a moderator."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from ledger.kinds import SEALED, Actor, Attestation, EntryType, Family, Kind, Reason


class Contributor(models.Model):
    """A person whose work is recorded: a user here, an account on the forum, or both."""

    class Kind(models.TextChoices):
        MEMBER = "member", _("Member")
        EDITORIAL = "editorial", _("Editorial account")

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="contributor"
    )
    forum_uid = models.CharField(_("forum uid"), max_length=255, null=True, blank=True, unique=True)
    # For display only. Names change and can be taken over, so they never link accounts.
    name = models.CharField(_("name"), max_length=255, blank=True)
    kind = models.CharField(_("kind"), max_length=16, choices=Kind, default=Kind.MEMBER)
    credited_by_name = models.BooleanField(_("credited by name"), default=False)
    # The licence that they agreed to: consent to one is no consent to the next.
    consented_licence = models.CharField(max_length=255, blank=True)
    consented_at = models.DateTimeField(null=True, blank=True)
    # Whoever has taken their consent back is not asked again.
    consent_withdrawn_at = models.DateTimeField(null=True, blank=True)
    reminded_of_licence = models.CharField(max_length=255, blank=True)
    # The row stays, with its forum uid alone, so that a later sync knows not to store the name again.
    erased_at = models.DateTimeField(_("erased"), null=True, blank=True)

    class Meta:
        verbose_name = _("contributor")
        verbose_name_plural = _("contributors")
        permissions = [
            ("merge_contributor", "Can merge two identities"),
            ("erase_contributor", "Can erase a person"),
        ]
        constraints = [
            # Every guest and every deleted account shows as uid 0.
            models.CheckConstraint(name="forum_uid_is_someone", condition=~models.Q(forum_uid__in=["", "0"]))
        ]

    def __str__(self) -> str:
        return self.name or f"#{self.pk}"


class Upkeep(models.Model):
    """Someone has taken on keeping a subject true. That is a promise, so it is no entry."""

    contributor = models.ForeignKey(Contributor, models.CASCADE, related_name="upkeeps")
    subject = models.CharField(max_length=64)
    since = models.DateTimeField(default=timezone.now)
    until = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="one_upkeep_at_a_time", fields=["contributor", "subject"], condition=models.Q(until=None)
            )
        ]

    def __str__(self) -> str:
        return self.subject


class ErasureRequest(models.Model):
    """Erasure cannot be undone, so it waits for a person."""

    class Cause(models.TextChoices):
        ACCOUNT_DELETED = "account_deleted", _("The forum account was deleted")
        ASKED = "asked", _("The member asked")

    class State(models.TextChoices):
        OPEN = "open", _("Waiting")
        DONE = "done", _("Erased")
        DISMISSED = "dismissed", _("Dismissed")

    contributor = models.OneToOneField(Contributor, models.CASCADE, related_name="erasure_request")
    cause = models.CharField(_("cause"), max_length=16, choices=Cause)
    state = models.CharField(_("state"), max_length=16, choices=State, default=State.OPEN)
    # A deleted account's name is shown no more, but the erasure must know what to look for.
    known_as = models.CharField(max_length=255, blank=True)
    raised_at = models.DateTimeField(_("raised"), default=timezone.now)

    class Meta:
        verbose_name = _("erasure request")
        verbose_name_plural = _("erasure requests")

    def __str__(self) -> str:
        return f"#{self.pk}"


class Entry(models.Model):
    """One public link of the chain. It holds fixed words only: no person, and nothing that anyone typed."""

    number = models.BigIntegerField(_("number"), primary_key=True)
    hash = models.CharField(max_length=64)
    # What is hashed. The columns below repeat it for queries, and verifying compares them with it.
    text = models.TextField()
    previous = models.CharField(max_length=64)
    commitment = models.CharField(max_length=64)
    type = models.CharField(_("type"), max_length=16, choices=EntryType)
    # A day, or only a month when the entry is sealed.
    when = models.CharField(_("when"), max_length=10)
    family = models.CharField(_("family"), max_length=16, choices=Family, blank=True)
    kind = models.CharField(_("kind"), max_length=16, choices=Kind, blank=True)
    actor = models.CharField(_("group"), max_length=16, choices=Actor, blank=True)
    attestation = models.CharField(_("attestation"), max_length=16, choices=Attestation, blank=True)
    ongoing = models.BooleanField(null=True)
    ai_assisted = models.BooleanField(null=True)
    never_monetise = models.BooleanField(null=True)
    retracts = models.OneToOneField("self", models.PROTECT, null=True, blank=True, related_name="retraction")
    reason = models.CharField(max_length=16, choices=Reason, blank=True)

    class Meta:
        verbose_name = _("ledger entry")
        verbose_name_plural = _("ledger entries")
        default_permissions = ["view"]
        permissions = [
            ("keep_ledger", "Can enter, attest and retract work, and settle disputes"),
            ("read_sealed", "Can read sealed entries"),
        ]
        indexes = [
            models.Index(name="ledger_timeline", fields=["when", "number"]),
            models.Index(name="ledger_kinds", fields=["kind"]),
            models.Index(name="ledger_merges", fields=["number"], condition=models.Q(type="merge")),
            # Once analysed, SQLite takes an index of nearly nothing but nulls for useless.
            models.Index(
                name="ledger_retractions", fields=["retracts"], condition=models.Q(retracts__isnull=False)
            ),
        ]

    def __str__(self) -> str:
        return f"#{self.number}"

    @property
    def sealed(self) -> bool:
        return self.kind in SEALED

    @classmethod
    def erase_text(cls, spellings: Sequence[str], rewrite: Callable[[str], str]) -> int:
        """There is nothing to erase, even where a name happens to be one of the fixed words."""
        return 0


class Detail(models.Model):
    """The person and the details behind an entry, which holds only a salted commitment to them."""

    entry = models.OneToOneField(Entry, models.PROTECT, primary_key=True, related_name="detail")
    salt = models.CharField(max_length=64)
    # What the entry commits to. The columns below repeat it for queries, following later merges.
    text = models.TextField()
    contributor = models.ForeignKey("ledger.Contributor", models.PROTECT, null=True, related_name="details")
    attester = models.ForeignKey("ledger.Contributor", models.PROTECT, null=True, related_name="+")
    # A digest of the kind and the subject, and for ongoing upkeep its month.
    key = models.CharField(max_length=64, blank=True)
    period = models.CharField(max_length=7, blank=True)
    # The caller's id for what brought the entry about, such as a submission's.
    source = models.CharField(max_length=64, blank=True, db_index=True)
    # True for a contribution that has not been retracted.
    stands = models.BooleanField()

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(
                name="ledger_attested",
                fields=["contributor", "attester", "stands"],
                condition=models.Q(attester__isnull=False),
            )
        ]
        constraints = [
            models.UniqueConstraint(
                name="one_entry_for_person_subject_and_kind",
                fields=["contributor", "key", "period"],
                condition=models.Q(stands=True),
            )
        ]

    def __str__(self) -> str:
        return f"#{self.pk}"

    @property
    def facts(self) -> dict[str, Any]:
        return dict(json.loads(self.text))


class SealedReading(models.Model):
    """Who read a sealed entry, or a sealed nomination that was not yet one."""

    reader = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, related_name="+", verbose_name=_("reader")
    )
    entry = models.ForeignKey(
        Entry, models.PROTECT, null=True, blank=True, related_name="+", verbose_name=_("ledger entry")
    )
    nomination_number = models.BigIntegerField(_("nomination"), null=True, blank=True)
    read_at = models.DateTimeField(_("when"), default=timezone.now)

    class Meta:
        verbose_name = _("reading of a sealed entry")
        verbose_name_plural = _("readings of sealed entries")
        default_permissions = ["view"]

    def __str__(self) -> str:
        return f"#{self.pk}"


class Question(Entry):
    """Gives the questions a page and a permission in admin. They are computed, and never stored."""

    class Meta:
        proxy = True
        verbose_name = _("question about a pattern")
        verbose_name_plural = _("questions about patterns")
        default_permissions = ["view"]


class Nomination(models.Model):
    """Work that waits for someone to attest it. The row goes when its entry is written."""

    contributor = models.ForeignKey("ledger.Contributor", models.CASCADE, related_name="nominations")
    nominated_by = models.ForeignKey("ledger.Contributor", models.SET_NULL, null=True, related_name="+")
    kind = models.CharField(_("kind"), max_length=16, choices=Kind)
    subject = models.TextField()
    evidence = models.TextField()
    day = models.DateField()
    ongoing = models.BooleanField()
    ai_assisted = models.BooleanField(null=True)
    never_monetise = models.BooleanField()
    # Why a moderator declined it. Empty while it waits.
    declined_because = models.TextField(blank=True)
    # It was taken back. A declined one keeps its subject, so that the decision still holds.
    is_removed = models.BooleanField(default=False)
    created_at = models.DateTimeField(_("raised"), default=timezone.now)

    class Meta:
        verbose_name = _("nomination")
        verbose_name_plural = _("nominations")
        default_permissions = ["view"]

    def __str__(self) -> str:
        return f"#{self.pk}"

    @property
    def sealed(self) -> bool:
        return self.kind in SEALED


class Dispute(models.Model):
    """A member says that an entry in their record is wrong."""

    class State(models.TextChoices):
        OPEN = "open", _("Waiting")
        RETRACTED = "retracted", _("The entry was retracted")
        KEPT = "kept", _("The entry was kept")

    # It is always the entry's own person who disputes it, so the dispute goes with their details.
    detail = models.ForeignKey("ledger.Detail", models.CASCADE, related_name="disputes")
    text = models.TextField()
    state = models.CharField(_("state"), max_length=16, choices=State, default=State.OPEN)
    answer = models.TextField(blank=True)
    created_at = models.DateTimeField(_("raised"), default=timezone.now)

    class Meta:
        verbose_name = _("dispute")
        verbose_name_plural = _("disputes")
        default_permissions = ["view"]
        constraints = [
            models.UniqueConstraint(
                name="one_open_dispute", fields=["detail"], condition=models.Q(state="open")
            )
        ]

    def __str__(self) -> str:
        return f"#{self.pk}"
