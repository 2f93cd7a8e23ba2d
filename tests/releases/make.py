"""Records this release's sample install in the folder named after its version. Run it once, before releasing:

    .venv/bin/pytest tests/releases/make.py

It needs SQLite. The folder of a version that has been released is never made again.
"""

import gzip
import json
import re
import shutil
from importlib.metadata import version

import pytest
from django.contrib.auth.models import Group
from django.db import connection, transaction

from cohao.accounts import revocations
from cohao.accounts.models import User
from cohao.agents.models import Agent
from cohao.agents.tokens import note_agent, revoke_tokens
from cohao.backups import replay
from cohao.backups.manifest import read_manifest, write_manifest
from cohao.contributions.erasure import erase_person, known_names
from journal.entries import record
from journal.models import JournalEntry
from ledger.chain import current_head
from ledger.consent import note_consent
from ledger.contributors import raise_for_erasure
from ledger.models import Contributor
from reports.cases.withdrawal import note_changed
from reports.datasets import snapshot
from reports.datasets.export import export_release
from reports.datasets.folders import digest_of
from reports.erasure.erase import erase
from reports.models import Case, Submission
from reports.moderation import review
from reports.moderation.seals import seal
from tests.cohao.backups import rich
from tests.cohao.backups.state import journal
from tests.factories import INVOICES
from tests.releases.recorded import FOLDER
from tests.reports.datasets.files import rows
from tests.scenarios import back_up, decide, public_case, run

KEY = "sample-key-" * 5


@pytest.mark.django_db(transaction=True, reset_sequences=True)
def test_make(install, staged, plugin, settings, monkeypatch):
    assert connection.vendor == "sqlite"
    settings.SECRET_KEY, settings.SAMPLE_DATA = KEY, True
    (settings.DATA_DIR / settings.SAMPLE_MARK).touch()
    # So that every file is text.
    monkeypatch.setattr(snapshot, "can_write_parquet", lambda: False)
    rich.fill(staged, plugin)
    assert rich.empty_tables() == []
    shutil.rmtree(target := FOLDER / version("cohao"), ignore_errors=True)

    expected = {"as_it_was": content()}
    backup = shutil.copytree(back_up(), target / "backup")
    _uncompress(backup)
    (target / "database.sql").write_text("\n".join(_dump()) + "\n", "utf-8")

    moderator, member = staged.moderator, Contributor.objects.get(name="keeper")
    lost = public_case(moderator, INVOICES, pid="900")
    staged.run(staged.approve(Submission.objects.get(kind="post", status="pending")))
    erase(text=rich.CUSTOMER, moderator=moderator)
    revoke_tokens(Agent.objects.get(name="scribe"))
    erase_person(member, known_names(member))
    decide(review.withdraw, Case.objects.get(number=2).submission, moderator)
    _close_every_other_door()
    shutil.copy(journal(), target)
    run("restore", backup)
    run("resume")
    expected |= {"restored": content(), "erased": [rich.CUSTOMER, "keeper"], "lost": lost.case_id}
    (target / "expected.json").write_text(json.dumps(expected, ensure_ascii=False, indent=1) + "\n", "utf-8")


def _close_every_other_door():
    """So that later releases go on reading every kind of entry."""
    user, group = User.objects.get(username="steward"), Group.objects.get()
    note_agent(Agent.objects.get(name="idle"), deleted=True)
    revocations.note_permissions(user)
    revocations.note_group(group)
    revocations.note_new_password(user)
    note_consent(user.contributor)
    raise_for_erasure(Contributor.objects.exclude(forum_uid=None).earliest("pk").forum_uid)
    with transaction.atomic():
        seal(Submission.objects.get(kind="case", status="pending"))
        note_changed(site_test := Submission.objects.get(kind="site_test"))
        record("erased_from_releases", submission=site_test.pk.hex)
    assert set(JournalEntry.objects.values_list("kind", flat=True)) == {"text", *replay._STEPS}


def content():
    release = export_release().release.folder
    return {"cases": rows(release), "withdrawals": rows(release, "withdrawals"), "head": str(current_head())}


def _dump():
    """Python's own dump of a full-text index cannot be read back, so that is made anew at the end."""
    of_index = re.compile(
        r"""PRAGMA writable_schema|(CREATE TABLE|INSERT INTO) ['"]?(search_index|sqlite_master)"""
    )
    yield from (each for each in connection.connection.iterdump() if not of_index.match(each))
    [(create,)] = connection.connection.execute("SELECT sql FROM sqlite_master WHERE name = 'search_index'")
    yield f"{create};"
    yield "INSERT INTO search_index (search_index) VALUES ('rebuild');"


def _uncompress(backup):
    manifest = read_manifest(backup)
    packed = backup / manifest.database
    (plain := packed.with_suffix("")).write_bytes(gzip.decompress(packed.read_bytes()))
    packed.unlink()
    files = {plain.name: digest_of(plain), **manifest.files}
    del files[packed.name]
    write_manifest(backup, manifest.model_copy(update={"database": plain.name, "files": files}))
