from django.db import models


class Listing(models.Model):
    """What lists and counts read of a public case, in a row so short that reading them all is quick.

    `refresh_listing` derives it. A trait without a value is `unset`.
    """

    case = models.OneToOneField("reports.Case", models.CASCADE, primary_key=True, related_name="listing")
    task_category = models.CharField(max_length=64)
    failure_stage = models.CharField(max_length=64)
    error_class = models.CharField(max_length=64)
    actual_status = models.CharField(max_length=64)
    root_cause_status = models.CharField(max_length=64)
    fix_status = models.CharField(max_length=16)
    month = models.CharField(max_length=7)
    reproduced = models.CharField(max_length=5)
    by_agent = models.BooleanField()
    author = models.ForeignKey(
        "ledger.Contributor", models.SET_NULL, null=True, related_name="+", db_index=False
    )
    # When it was last verified, or else accepted.
    verified_at = models.DateTimeField(db_index=True)
    # The names of the fields that have a value, with a space on each side of each.
    given = models.TextField()
    # Changes with what the case shows, and so tells whether a cached list or count is still right.
    stamp = models.BigIntegerField()

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(fields=["task_category", "case"], name="listed_by_task_category"),
            models.Index(fields=["failure_stage", "case"], name="listed_by_failure_stage"),
            models.Index(fields=["error_class", "case"], name="listed_by_error_class"),
            models.Index(fields=["actual_status", "case"], name="listed_by_actual_status"),
            models.Index(fields=["root_cause_status", "case"], name="listed_by_root_cause_status"),
            models.Index(fields=["fix_status", "case"], name="listed_by_fix_status"),
            models.Index(fields=["reproduced", "case", "fix_status"], name="listed_by_reproduced"),
            models.Index(fields=["author", "by_agent"], name="listed_by_author"),
            models.Index(fields=["case", "stamp", "author"], name="stamps_of_listings"),
        ]

    def __str__(self) -> str:
        return f"listing {self.pk}"
