from importlib import import_module
from typing import Any

import django.db.models.deletion
from django.db import migrations, models

_ADD = "INSERT INTO search_index (rowid, terms) VALUES (new.id, new.terms);"
_REMOVE = "INSERT INTO search_index (search_index, rowid, terms) VALUES ('delete', old.id, old.terms);"
_INSTALL = {
    "sqlite": [
        "CREATE VIRTUAL TABLE search_index USING fts5"
        "(terms, content=reports_searchentry, content_rowid=id, tokenize=ascii, detail=none, columnsize=0)",
        f"CREATE TRIGGER search_insert AFTER INSERT ON reports_searchentry BEGIN {_ADD} END",
        f"CREATE TRIGGER search_delete AFTER DELETE ON reports_searchentry BEGIN {_REMOVE} END",
        f"CREATE TRIGGER search_update AFTER UPDATE ON reports_searchentry BEGIN {_REMOVE} {_ADD} END",
    ],
    "postgresql": [
        # Not to_tsvector, whose parser depends on the locale.
        "ALTER TABLE reports_searchentry ADD vector tsvector"
        " GENERATED ALWAYS AS (array_to_tsvector(string_to_array(terms, ' '))) STORED",
        # Statistics would quote members' words, and lead the planner away from the index.
        "ALTER TABLE reports_searchentry ALTER vector SET STATISTICS 0, ALTER terms SET STATISTICS 0",
        # Every lookup reads the whole pending list.
        "CREATE INDEX search_index ON reports_searchentry USING gin (vector)"
        " WITH (gin_pending_list_limit = 128)",
    ],
}


def remove_old_index(apps: Any, schema_editor: Any) -> None:
    import_module("reports.migrations.0003_index").remove(apps, schema_editor)


def install_old_index(apps: Any, schema_editor: Any) -> None:
    import_module("reports.migrations.0003_index").install(apps, schema_editor)


def install_index(apps: Any, schema_editor: Any) -> None:
    for statement in _INSTALL[schema_editor.connection.vendor]:
        schema_editor.execute(statement)


def remove_index(apps: Any, schema_editor: Any) -> None:
    if schema_editor.connection.vendor == "sqlite":
        schema_editor.execute("DROP TABLE search_index")


class Migration(migrations.Migration):
    dependencies = [("reports", "0015_sightings")]

    operations = [
        migrations.RunPython(remove_old_index, install_old_index),
        migrations.CreateModel(
            name="SearchEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("terms", models.TextField()),
                (
                    "case",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="search_entry",
                        to="reports.case",
                    ),
                ),
                (
                    "submission",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="search_entry",
                        to="reports.submission",
                    ),
                ),
            ],
        ),
        migrations.RunPython(install_index, remove_index),
    ]
