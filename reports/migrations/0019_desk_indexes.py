from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("ledger", "0008_desk_indexes"),
        ("reports", "0018_listings"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddIndex(
            model_name="source",
            index=models.Index(fields=["stored_at", "id"], name="newest_posts"),
        ),
        migrations.AddIndex(
            model_name="submission",
            index=models.Index(
                condition=models.Q(("sealed", True)), fields=["id"], name="sealed_submissions"
            ),
        ),
    ]
