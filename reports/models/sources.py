from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class Source(models.Model):
    """A forum post's redacted text, kept whether or not it is a report."""

    class Kind(models.TextChoices):
        CASE = "case", _("Failure report")
        SITE_TEST = "site_test", _("Site test")
        NONE = "none", _("Not a report")
        UNREADABLE = "unreadable", _("Could not be read")

    class Likely(models.TextChoices):
        CASE = "case", _("Probably a failure report")
        REPRODUCTION = "reproduction", _("Probably says that it happened to them too")
        FIX = "fix", _("Probably tells of a fix")
        WORKAROUND = "workaround", _("Probably gives a workaround")

    class State(models.TextChoices):
        PRESENT = "present", _("On the forum")
        DELETED = "deleted", _("Deleted on the forum")
        MISSING = "missing", _("Gone from the forum")

    pid = models.CharField(_("post"), max_length=255, unique=True)
    tid = models.CharField(max_length=255, db_index=True)
    cid = models.CharField(max_length=255)
    # The post that it replies to, as the forum says.
    to_pid = models.CharField(max_length=512, blank=True, default="", db_index=True)
    # The report that it follows. Where it is its author's answer, the first revision that held it.
    about = models.ForeignKey(
        "reports.Submission", models.SET_NULL, null=True, blank=True, related_name="replies"
    )
    answered_in = models.PositiveIntegerField(null=True, blank=True)
    # The version that a moderator last opened.
    read_version = models.PositiveIntegerField(default=0)
    url = models.TextField(blank=True)
    # None for a guest, whose name is self-chosen and identifies nobody.
    author = models.ForeignKey(
        "ledger.Contributor", models.SET_NULL, null=True, blank=True, verbose_name=_("author")
    )
    title = models.TextField(blank=True)
    text = models.TextField(blank=True)
    kind = models.CharField(_("kind"), max_length=16, choices=Kind)
    # What the rules take it for. Empty for any other post, and None until they have read it.
    likely = models.CharField(max_length=16, choices=Likely, null=True, blank=True)  # noqa: DJ001
    # Counts the texts that the post has had here. The newest was stored at `stored_at`.
    version = models.PositiveIntegerField(default=1)
    stored_at = models.DateTimeField(default=timezone.now)
    # Why the parser refused it, as a problem.
    refusal = models.JSONField(null=True, blank=True)
    state = models.CharField(_("state"), max_length=16, choices=State, default=State.PRESENT)
    posted_at = models.DateTimeField(_("posted"))
    edited_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        verbose_name = _("forum post")
        verbose_name_plural = _("forum posts")
        indexes = [
            models.Index(
                name="unreadable_posts", fields=["posted_at"], condition=models.Q(kind="unreadable")
            ),
            models.Index(name="newest_posts", fields=["stored_at", "id"]),
        ]

    def __str__(self) -> str:
        return str(_("Post %(pid)s") % {"pid": self.pid})
