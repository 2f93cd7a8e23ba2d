from collections import defaultdict
from itertools import islice
from typing import Any

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

from reports.cases.traits import listing_values
from reports.search.terms import entry_terms, followup_texts

ROWS_A_STEP = 500


def fill(apps: Any, schema_editor: Any) -> None:
    """Gives each submission its search entry, and each public case its listing."""
    entry, listing = (apps.get_model("reports", name) for name in ("SearchEntry", "Listing"))
    entry.objects.all().delete()
    newest = apps.get_model("reports", "Revision").objects.filter(number=models.F("submission__version"))
    rows = newest.order_by("submission__created_at").values_list("submission", "submission__kind", "content")
    public = apps.get_model("reports", "Case").objects.filter(visibility="public", submission__sealed=False)
    shown = apps.get_model("reports", "Followup").objects.filter(submission__sealed=False).order_by("pk")
    followups: dict[int, list[str]] = defaultdict(list)
    outcomes = defaultdict(list)
    for number, kind, content in shown.values_list("case", "kind", "revision__content"):
        followups[number] += followup_texts([content])
        if kind == "reproduction":
            outcomes[number].append(content["reproduced"])
    unread = rows.iterator(ROWS_A_STEP)
    while step := list(islice(unread, ROWS_A_STEP)):
        own = public.filter(submission__in=[row[0] for row in step]).select_related("submission")
        cases = {case.submission_id: case for case in own}
        entries = []
        for pk, kind, content in step:
            if case := cases.get(pk):
                more = (f"RC-{case.pk:06d}", case.fixed_in, *followups[case.pk])
                terms = entry_terms(kind, case.content, *more, is_public=True)
            else:
                terms = entry_terms(kind, content)
            entries.append(entry(submission_id=pk, case=case, terms=terms))
        entry.objects.bulk_create(entries)
        listing.objects.bulk_create(
            listing(**listing_values(case, outcomes[case.pk])) for case in cases.values()
        )


class Migration(migrations.Migration):
    dependencies = [
        ("ledger", "0008_desk_indexes"),
        ("reports", "0017_indexes"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Listing",
            fields=[
                (
                    "case",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="listing",
                        serialize=False,
                        to="reports.case",
                    ),
                ),
                ("task_category", models.CharField(max_length=64)),
                ("failure_stage", models.CharField(max_length=64)),
                ("error_class", models.CharField(max_length=64)),
                ("actual_status", models.CharField(max_length=64)),
                ("root_cause_status", models.CharField(max_length=64)),
                ("fix_status", models.CharField(max_length=16)),
                ("month", models.CharField(max_length=7)),
                ("reproduced", models.CharField(max_length=5)),
                ("by_agent", models.BooleanField()),
                ("verified_at", models.DateTimeField(db_index=True)),
                ("given", models.TextField()),
                ("stamp", models.BigIntegerField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.RemoveIndex(
            model_name="case",
            name="longest_unverified",
        ),
        migrations.AddIndex(
            model_name="source",
            index=models.Index(fields=["stored_at", "id"], name="newest_posts"),
        ),
        migrations.AddIndex(
            model_name="submission",
            index=models.Index(fields=["created_at"], name="newest_submissions"),
        ),
        migrations.AddIndex(
            model_name="submission",
            index=models.Index(
                condition=models.Q(("sealed", True)), fields=["id"], name="sealed_submissions"
            ),
        ),
        migrations.AddIndex(
            model_name="submission",
            index=models.Index(fields=["agent_name"], name="names_of_agents"),
        ),
        migrations.AddField(
            model_name="listing",
            name="author",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="ledger.contributor",
            ),
        ),
        migrations.AddIndex(
            model_name="listing",
            index=models.Index(fields=["task_category", "case"], name="listed_by_task_category"),
        ),
        migrations.AddIndex(
            model_name="listing",
            index=models.Index(fields=["failure_stage", "case"], name="listed_by_failure_stage"),
        ),
        migrations.AddIndex(
            model_name="listing",
            index=models.Index(fields=["error_class", "case"], name="listed_by_error_class"),
        ),
        migrations.AddIndex(
            model_name="listing",
            index=models.Index(fields=["actual_status", "case"], name="listed_by_actual_status"),
        ),
        migrations.AddIndex(
            model_name="listing",
            index=models.Index(fields=["root_cause_status", "case"], name="listed_by_root_cause_status"),
        ),
        migrations.AddIndex(
            model_name="listing",
            index=models.Index(fields=["fix_status", "case"], name="listed_by_fix_status"),
        ),
        migrations.AddIndex(
            model_name="listing",
            index=models.Index(fields=["reproduced", "case", "fix_status"], name="listed_by_reproduced"),
        ),
        migrations.AddIndex(
            model_name="listing",
            index=models.Index(fields=["author", "by_agent"], name="listed_by_author"),
        ),
        migrations.AddIndex(
            model_name="listing",
            index=models.Index(fields=["case", "stamp", "author"], name="stamps_of_listings"),
        ),
        migrations.RunPython(fill, migrations.RunPython.noop),
    ]
