from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("ledger", "0007_indexes"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="detail",
            index=models.Index(
                condition=models.Q(("attester__isnull", False)),
                fields=["contributor", "attester", "stands"],
                name="ledger_attested",
            ),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(
                condition=models.Q(("type", "merge")), fields=["number"], name="ledger_merges"
            ),
        ),
    ]
