"""What the public may see of an entry, and what its own person and the moderators may."""

from collections import Counter
from typing import Any

from django.core.cache import cache
from django.db.models import Count, Exists, F, OuterRef, QuerySet

from ledger import chain
from ledger.hashing import Head
from ledger.kinds import SEALED, Actor, Attestation, EntryType, Family, Kind
from ledger.models import Contributor, Detail, Entry


def entries() -> QuerySet[Entry]:
    """With all that the records below need, in one query."""
    return Entry.objects.select_related("detail__contributor", "detail__attester", "retraction")


def timeline() -> QuerySet[Entry]:
    """Release 0.1.0 wrote a sealed report's review as a sealed entry too, which read as a second report."""
    observed = f'"attestation":"{Attestation.OBSERVED}"'
    reviews = Entry.objects.filter(kind=Kind.SECURITY, detail__text__contains=observed)
    # Asked of each row of a page, which spares reading every entry's details.
    is_review = (Exists(reviews.filter(pk=OuterRef(column))) for column in ("pk", "retracts"))
    return entries().filter(*(~each for each in is_review))


def public_record(entry: Entry) -> dict[str, Any]:
    """The hashed fields, and what may be shown of the details."""
    retraction = getattr(entry, "retraction", None)
    record = {**chain.public_fields(entry), "hash": entry.hash, "retracted_by": retraction and retraction.pk}
    detail = getattr(entry, "detail", None)
    # Details that do not stand are those of a retracted entry, or of one that is no contribution.
    if entry.sealed or detail is None or not detail.stands:
        return record
    facts = detail.facts
    return record | {
        "name": _public_name(detail.contributor),
        "subject": facts["subject"] if facts["subject_is_public"] else None,
    }


def full_record(entry: Entry) -> dict[str, Any]:
    """For its own person or a moderator. Log the reading of a sealed one first."""
    detail = getattr(entry, "detail", None)
    if detail is None:
        return public_record(entry)
    facts = detail.facts
    shown = ("day", "recorded_at", "subject", "evidence", "actor", "attestation", "agent_model", "note")
    marks = ("ongoing", "ai_assisted", "never_monetise")
    return public_record(entry) | {
        "name": detail.contributor.name if detail.contributor else None,
        "attested_by": detail.attester.name if detail.attester else None,
        **{name: facts[name] for name in shown + marks if name in facts},
    }


def activity() -> dict[Family, dict[Actor, int]]:
    """Standing entries by family, each kind of actor apart. Sealed and self-declared work is left out."""
    kinds = dict(Contributor.objects.values_list("pk", "kind"))
    counts: Counter[tuple[str, str]] = Counter()
    for (family, actor, person), count in _standing().items():
        # An account is often marked as editorial only after its first entries.
        counts[family, actor if actor == Actor.AGENT else kinds.get(person, actor)] += count
    return {family: {actor: counts[family, actor] for actor in Actor} for family in Family}


def _standing() -> Counter[tuple[str, str, int]]:
    """Counts on from where this process last did. A retraction, merge or erasure makes it start again."""
    head = chain.current_head()
    counts: Counter[tuple[str, str, int]]
    known, counts = cache.get("standing_entries") or (Head(), Counter())
    if known == head:
        return Counter(counts)
    since = Entry.objects.filter(number__gt=known.number, number__lte=head.number)
    # After a restore, the chain may not be the one that was counted.
    goes_on = Entry.objects.filter(number=known.number, hash=known.hash).exists()
    if not goes_on or since.exclude(type=EntryType.CONTRIBUTION).exists():
        since, counts = Entry.objects.filter(number__lte=head.number), Counter()
    counted = since.filter(type=EntryType.CONTRIBUTION, retraction=None).exclude(kind__in=SEALED)
    groups = counted.exclude(attestation=Attestation.SELF_DECLARED).values_list(
        "family", "actor", "detail__contributor"
    )
    for family, actor, person, count in groups.annotate(count=Count("pk")):
        counts[family, actor, person] += count
    cache.set("standing_entries", (head, counts), timeout=None)
    return Counter(counts)


# Fewer could well be chance in a small community.
PAIR_ATTESTATIONS = 3


def mutual_pairs() -> list[tuple[Contributor, Contributor]]:
    """Two people, each of whom has most of their attested work from the other. Sealed work is left out."""
    standing = Detail.objects.filter(stands=True)
    # This changes no answer, and spares reading the entries of everyone else.
    counted = standing.filter(attester__isnull=False).values_list("contributor", "attester")
    often = {row[:2] for row in counted.annotate(count=Count("*")).filter(count__gte=PAIR_ATTESTATIONS)}
    mutual = {one for one, other in often if one != other and (other, one) in often}
    attested = standing.filter(contributor__in=mutual, entry__attestation=Attestation.ATTESTED)
    rows = attested.exclude(attester=F("contributor")).values_list("contributor", "attester")
    given = {(person, attester): count for person, attester, count in rows.annotate(count=Count("pk"))}
    received: Counter[int] = Counter()
    for (person, _attester), count in given.items():
        received[person] += count
    mostly = {
        (person, attester)
        for (person, attester), count in given.items()
        if attester and count >= PAIR_ATTESTATIONS and 2 * count > received[person]
    }
    pairs = sorted((one, other) for one, other in mostly if one < other and (other, one) in mostly)
    people = Contributor.objects.in_bulk({pk for pair in pairs for pk in pair})
    return [(people[one], people[other]) for one, other in pairs]


def _public_name(person: Contributor | None) -> str | None:
    return person.name if person and person.credited_by_name and person.name else None
