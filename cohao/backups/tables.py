"""Reads every table of either engine as plain rows, and puts such rows in place of a database's own.

Backup, restore and move all go through here. Only models' stored columns travel: indexes, generated columns
and whatever triggers derive are the receiving database's own.
"""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from typing import Any

from django.apps import apps
from django.apps import apps as installed_apps
from django.apps.registry import Apps
from django.core.management import CommandError
from django.db import OperationalError, connection, models, transaction
from django.db.backends.base.base import BaseDatabaseWrapper

from ledger import triggers
from reports.datasets.snapshot import one_moment

# A row can hold a long post, so few are in memory at a time.
ROWS_A_FETCH = 200
# Under PostgreSQL's one second, after which it would end a deadlock by failing somebody's request.
_LOCK_WAIT = "300ms"
_GIVE_UP_SECONDS = 120
_BUSY_CODES = ("55P03", "40P01")
# Any real install has a row in one of these. The rest are filled by migrations and jobs, or depend on these.
_SIGNS_OF_USE = (
    "accounts.User",
    "ledger.Contributor",
    "ledger.Entry",
    "reports.Source",
    "reports.Submission",
    "datasets.Release",
)


@dataclass(frozen=True)
class Table:
    name: str
    columns: Sequence[str]
    # The highest id ever given, which no row may have any more. 0 where the table gives none.
    last_id: int
    rows: Iterable[Sequence[Any]]


def stored_models(apps: Apps = installed_apps) -> dict[str, type[models.Model]]:
    found = apps.get_models(include_auto_created=True)
    stored = {each._meta.db_table: each for each in found if each._meta.managed and not each._meta.proxy}
    return dict(sorted(stored.items()))


def stored_fields(model: type[models.Model]) -> list["models.Field[Any, Any]"]:
    return [field for field in model._meta.local_concrete_fields if not getattr(field, "generated", False)]


def read_tables(source: BaseDatabaseWrapper, apps: Apps = installed_apps) -> Iterator[Table]:
    """The caller holds a snapshot, and reads each table's rows before it asks for the next."""
    for name, model in stored_models(apps).items():
        columns = _columns(model)
        yield Table(name, columns, _last_id(source, model), _rows(source, name, columns))


def replace_tables(tables: Iterable[Table], apps: Apps = installed_apps) -> None:
    """The caller holds the transaction. No id that this database has given is given again."""
    wanted = stored_models(apps)
    if connection.vendor == "postgresql":
        # It truncates no table while checks on it are still deferred.
        connection.check_constraints()
    triggers.remove(connection)
    left_off = _empty(list(wanted))
    for table in tables:
        model = wanted.pop(table.name, None)
        if model is None or sorted(table.columns) != sorted(_columns(model)):
            raise CommandError(f"The table {table.name} is not as the migrations on record make it.")
        _insert(table)
        give_ids_after(model, table.last_id)
    if wanted:
        raise CommandError(f"The table {min(wanted)} is missing.")
    with connection.cursor() as cursor:
        for statement in left_off:
            cursor.execute(statement)
        if connection.vendor == "postgresql":
            # Or the first pages would be planned for empty tables.
            cursor.execute(f"ANALYZE {_listed(stored_models(apps))}")
    triggers.install(connection)


def give_ids_after(model: type[models.Model], last_id: int) -> None:
    if last_id <= _last_id(connection, model) or model._meta.auto_field is None:
        return
    name = model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [name])
            cursor.execute("INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)", [name, last_id])
        else:
            column = model._meta.auto_field.column
            cursor.execute("SELECT setval(pg_get_serial_sequence(%s, %s), %s)", [name, column, last_id])


def _columns(model: type[models.Model]) -> list[str]:
    return [str(field.column) for field in stored_fields(model)]


def _listed(names: Iterable[str]) -> str:
    return ", ".join(map(connection.ops.quote_name, names))


def _rows(source: BaseDatabaseWrapper, name: str, columns: Sequence[str]) -> Iterator[Sequence[Any]]:
    with source.chunked_cursor() as cursor, source.wrap_database_errors:
        cursor.execute(f"SELECT {_listed(columns)} FROM {_listed([name])}")
        while rows := cursor.fetchmany(ROWS_A_FETCH):
            yield from rows


def _last_id(source: BaseDatabaseWrapper, model: type[models.Model]) -> int:
    if (field := model._meta.auto_field) is None:
        return 0
    name = model._meta.db_table
    with source.cursor() as cursor:
        if source.vendor == "sqlite":
            cursor.execute("SELECT MAX(seq) FROM sqlite_sequence WHERE name = %s", [name])
        else:
            query = "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s)::regclass)"
            cursor.execute(query, [name, field.column])
        return int(cursor.fetchone()[0] or 0)


def _empty(names: Sequence[str]) -> list[str]:
    """Gives the statements that put PostgreSQL's foreign keys and full-text index back, each in one pass."""
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            # With the usual 2 MB, each row that follows would read its indexes' pages again.
            cursor.execute("PRAGMA cache_size = -200000")
            for name in names:
                cursor.execute(f"DELETE FROM {_listed([name])}")
            return []
        cursor.execute(f"TRUNCATE {_listed(names)} CASCADE")
        cursor.execute(
            "SELECT conrelid::regclass::text, quote_ident(conname), pg_get_constraintdef(oid)"
            " FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY(%s::regclass[])",
            [list(names)],
        )
        keys = cursor.fetchall()
        for table, key, _ in keys:
            cursor.execute(f"ALTER TABLE {table} DROP CONSTRAINT {key}")
        cursor.execute(
            "SELECT quote_ident(indexname), indexdef FROM pg_indexes WHERE schemaname = current_schema"
            " AND tablename = ANY(%s) AND strpos(indexdef, 'USING gin') > 0",
            [list(names)],
        )
        indexes = dict(cursor.fetchall())
        for index in indexes:
            cursor.execute(f"DROP INDEX {index}")
    added = (f"ALTER TABLE {table} ADD CONSTRAINT {key} {definition}" for table, key, definition in keys)
    return [*added, *indexes.values()]


def _insert(table: Table) -> None:
    target = f"{_listed([table.name])} ({_listed(table.columns)})"
    with connection.cursor() as cursor, connection.wrap_database_errors:
        if connection.vendor == "sqlite":
            places, rows = ", ".join(["%s"] * len(table.columns)), iter(table.rows)
            # Django's cursor keeps every row of one call in memory.
            while batch := list(islice(rows, ROWS_A_FETCH)):
                cursor.executemany(f"INSERT INTO {target} VALUES ({places})", batch)
        else:
            with cursor.copy(f"COPY {target} FROM STDIN") as copy:
                for row in table.rows:
                    copy.write_row(row)


def is_unused() -> bool:
    return not any(apps.get_model(label)._base_manager.exists() for label in _SIGNS_OF_USE)


@contextmanager
def snapshot() -> Iterator[None]:
    with one_moment():
        _lift_time_limits()
        yield


@contextmanager
def holding_every_table() -> Iterator[None]:
    """One transaction, which no other overlaps. SQLite's one write lock is that already."""
    with transaction.atomic():
        _lift_time_limits()
        if connection.vendor == "postgresql":
            _lock(list(stored_models()))
        yield


def _lift_time_limits() -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SET LOCAL statement_timeout = 0")
            cursor.execute("SET LOCAL idle_in_transaction_session_timeout = 0")


def _lock(names: list[str]) -> None:
    """Lets go of all when one is not to be had, and begins with that one the next time."""
    deadline = time.monotonic() + _GIVE_UP_SECONDS
    with connection.cursor() as cursor:
        while True:
            try:
                with transaction.atomic():
                    cursor.execute(f"SET LOCAL lock_timeout = '{_LOCK_WAIT}'")
                    for name in names:
                        cursor.execute(f"LOCK {connection.ops.quote_name(name)} IN ACCESS EXCLUSIVE MODE")
                    cursor.execute("SET LOCAL lock_timeout = 0")
                return
            except OperationalError as error:
                if getattr(error.__cause__, "sqlstate", "") not in _BUSY_CODES:
                    raise
            if time.monotonic() > deadline:
                raise CommandError(f"A long transaction keeps the table {name} in use. Nothing was changed.")
            names.sort(key=name.__ne__)
            time.sleep(0.05)
