"""Erasing from the ledger. The entries stay as they are, and a new one accounts for what changed."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from django.db import transaction
from django.utils import timezone

from ledger import chain
from ledger.hashing import canonical, commit
from ledger.kinds import EntryType
from ledger.models import Contributor, Detail, Entry, ErasureRequest, Nomination, Upkeep


def merged_identities(contributor: Contributor) -> list[dict[str, Any]]:
    # Merges are few, while a moderator has an entry for each review.
    merges = Detail.objects.filter(pk__in=Entry.objects.filter(type=EntryType.MERGE))
    return [each.facts for each in merges if each.contributor_id == contributor.pk]


def absorbed_users(contributor: Contributor) -> list[int]:
    """The ids of the users that the person signed in as before a merge."""
    return [each["absorbed_user"] for each in merged_identities(contributor) if each["absorbed_user"]]


@transaction.atomic
def erase_contributor(contributor: Contributor) -> None:
    """Deletes the person's details, and unties them from what they attested. Safe to repeat."""
    row = Contributor.objects.filter(pk=contributor.pk)
    list(row.select_for_update(no_key=True))
    chain.lock()
    deleted = list(contributor.details.order_by("pk").values_list("pk", flat=True))
    contributor.details.all().delete()
    rewritten = {}
    for detail in Detail.objects.filter(attester=contributor):
        detail.attester = None
        rewritten[str(detail.pk)] = _rewrite(detail, detail.facts | {"attester": None})
    _account_for(deleted, rewritten)

    Nomination.objects.filter(contributor=contributor).delete()
    Nomination.objects.filter(nominated_by=contributor).update(nominated_by=None)
    Upkeep.objects.filter(contributor=contributor).delete()
    ErasureRequest.objects.filter(contributor=contributor).update(
        state=ErasureRequest.State.DONE, known_as=""
    )
    row.filter(erased_at=None).update(erased_at=timezone.now())
    row.update(user=None, name="", credited_by_name=False)
    contributor.refresh_from_db()


@transaction.atomic
def erase_from_details(rewrite: Callable[[str], str]) -> int:
    """Rewrites what was typed in everybody's details. Gives the number of rows changed."""
    stored = Detail.objects.exclude(entry__type=EntryType.ERASURE).values_list("pk", "text")
    found = [
        pk
        for pk, facts in stored.iterator()
        if [words for words in _typed(json.loads(facts)).values() if rewrite(words) != words]
    ]
    if found:
        chain.lock()
    rewritten = {}
    for number in found:
        if (detail := Detail.objects.filter(pk=number).first()) is None:
            continue
        facts = detail.facts
        changes = {name: rewrite(words) for name, words in _typed(facts).items()}
        if "subject" in changes and changes["subject"] != facts["subject"]:
            # The key is a digest of the typed subject, against which a name could be guessed.
            changes["key"] = detail.key = chain.new_salt()
        if facts | changes != facts:
            rewritten[str(number)] = _rewrite(detail, facts | changes)
    _account_for([], rewritten)
    return len(rewritten)


def _typed(facts: Mapping[str, Any]) -> dict[str, str]:
    """What someone typed. An entry that has a source got its subject and evidence from the service."""
    names = [
        "note",
        "agent_model",
        "absorbed_name",
        *(() if facts.get("source") else ("subject", "evidence")),
    ]
    return {name: facts[name] for name in names if name in facts}


def _rewrite(detail: Detail, facts: Mapping[str, Any]) -> str:
    """Gives the new commitment. The old salt goes too, or the old text could be guessed and confirmed."""
    detail.salt, detail.text = chain.new_salt(), canonical(facts)
    detail.save()
    return commit(detail.salt, detail.text)


def _account_for(deleted: Sequence[int], rewritten: Mapping[str, str]) -> None:
    # In the details, not the entry: in public the list would show which entries were one person's.
    if deleted or rewritten:
        chain.append(Entry(type=EntryType.ERASURE), {"deleted": deleted, "rewritten": rewritten})
