"""Erases a text that the scanner missed from everywhere it is stored.

Every text column of every app takes part. A model that holds words in JSON, or that cannot simply be
rewritten, has a class method `erase_text(spellings, rewrite)`. It passes the words of the rows that hold one
of the spellings through `rewrite`, and returns the number of rows changed.
"""

import json
import logging
import secrets
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from django.apps import apps
from django.conf import settings
from django.db import DatabaseError, connection, models, transaction
from django.db.models import Q, QuerySet
from django.db.models.functions import Cast
from django.utils import timezone
from django.utils.translation import gettext as _

from journal import entries as journal
from ledger.erasure import erase_from_details
from ledger.errors import Refusal
from ledger.models import Detail
from reports.cases.refresh import refresh_case, refresh_lookups
from reports.datasets.erasure import mark_holding
from reports.datasets.models import Release
from reports.erasure.marks import key_id, mark_of
from reports.likeness import words_of
from reports.models import Case, Decision, Erasure, Revision, Ruling, SiteTest, Source, Submission
from reports.parsing.normal import clean
from reports.permissions import ERASE_PERMISSION, Moderator, require_moderator
from reports.revisions import lock_in_order
from reports.rulings import (
    ERASED,
    Eraser,
    Match,
    Rewrite,
    levelled,
    problem_without,
    rewrite_revision,
    ruling_digest,
    without,
)
from reports.search import search_text
from reports.search.index import forget_removed_terms, index_revision

logger = logging.getLogger(__name__)

# Two characters can be a Chinese name. Fewer, or two letters, stand in nearly every text.
LEAST_BYTES = 3
LEAST_CHARS = 2
# Enough of a sentence on each side to tell who or what is meant.
SHOWN_CHARS = 30
_ROWS_A_FETCH = 200
# Text columns that hold nobody's words, or that are derived from the others afterwards.
_NOT_WORDS = {
    "sessions.Session.session_data",
    "admin.LogEntry.object_id",
    "reports.Source.url",
    "reports.Ruling.exceptions",
    "reports.Case.search_text",
    "reports.Listing.given",
    "reports.SearchEntry.terms",
    "reports.Submission.search_text",
    "reports.Submission.declined_suggestions",
}
# Short columns that do hold words.
_WORDS = {"admin.LogEntry.object_repr", "reports.Submission.agent_name", "reports.Submission.agent_model"}


Owner = Source | Submission


@dataclass
class Found:
    """A match, a passage that holds it, and the posts and submissions where it stands."""

    match: Match
    before: str
    after: str
    owners: list[Owner]


@dataclass
class Changed:
    counts: Counter[str]
    owners: set[Owner]


def is_distinct(text: str) -> bool:
    return len(text) >= LEAST_CHARS and len(text.encode()) >= LEAST_BYTES and levelled(text) not in ERASED


def erasable(text: str) -> str:
    if not is_distinct(text := clean(text).strip()):
        raise Refusal("too_short", _("This is too short to erase: it would match nearly every text."))
    return text


def find_matches(texts: Sequence[str]) -> dict[str, Found]:
    """By their keys, whole words first."""
    eraser = Eraser(_with_escaped(texts))
    return _matches(eraser, _stored_spellings(eraser)) if texts else {}


def _matches(eraser: Eraser, spellings: Sequence[str]) -> dict[str, Found]:
    """It takes an erasure's own path, and changes nothing."""
    found: dict[str, Found] = {}

    def noting(owner: Owner | None) -> Rewrite:
        def note(words: str) -> str:
            for start, end, match in eraser.matches_in(words):
                passage = words[max(0, start - SHOWN_CHARS) : start], words[end : end + SHOWN_CHARS]
                each = found.setdefault(match.key(), Found(match, *passage, []))
                each.owners += [owner] if owner and owner not in each.owners else []
            return words

        return note

    with transaction.atomic():
        rewrite_everywhere(spellings, noting)
        transaction.set_rollback(True)
    return dict(
        sorted(found.items(), key=lambda each: (each[1].match.is_inside_word, each[1].match.spelling))
    )


def erase(*, text: str, moderator: Moderator, chosen: Collection[str] | None = None) -> dict[str, int]:
    """Returns how many rows of each table were changed."""
    require_moderator(moderator, ERASE_PERMISSION)
    text = erasable(text)
    with transaction.atomic():
        counts = erase_everywhere(text, chosen=chosen)
        transaction.on_commit(forget_old_pages)
        if counts:
            Erasure.objects.create(moderator_id=moderator.pk, row_count=sum(counts.values()))
    return counts


@transaction.atomic
def erase_everywhere(*texts: str, chosen: Collection[str] | None = None) -> dict[str, int]:
    """Erases the matches with the chosen keys, or else all that are not inside a longer word.

    The caller has `forget_old_pages` follow the commit.
    """
    eraser, exceptions = Eraser(_with_escaped(texts)), set()
    spellings = _stored_spellings(eraser)
    if chosen is not None:
        matches = _matches(eraser, spellings).items()
        exceptions = {key for key, found in matches if found.match.is_inside_word == (key in chosen)}
        eraser = Eraser(eraser.texts, exceptions)
    changed = rewrite_everywhere(spellings, lambda owner: eraser)

    # The forum and the author still have the text, and would bring it back with the next edit or reply.
    salt, secret = secrets.token_hex(16), str(settings.SECRET_KEY)
    rulings = [
        {"length": len(piece), "salt": salt, "digest": ruling_digest(salt, piece)}
        for piece in sorted(set(map(levelled, eraser.texts)))
    ]
    for owner in changed.owners:
        for ruling in rulings:
            owner.rulings.create(effect=Ruling.Effect.NEAR, exceptions=" ".join(exceptions), **ruling)
    # Even where nothing held it: a backup still may.
    journal.record(
        "text",
        key=key_id(secret),
        marks=[mark_of(spelling, "plain", secret).model_dump() for spelling in spellings],
        rulings=rulings,
        exceptions=sorted(exceptions),
        pids=sorted(each.pid for each in changed.owners if isinstance(each, Source)),
        topics={each.pid: each.tid for each in changed.owners if isinstance(each, Source)},
        submissions=sorted(each.pk.hex for each in changed.owners if isinstance(each, Submission)),
        # It takes in what an earlier erasure left, so it can only be found after that one.
        overlaps=any(ERASED[0] in text or ERASED[-1] in text for text in texts),
    )
    return dict(+changed.counts)


def rewrite_everywhere(spellings: Sequence[str], rewrite_for: Callable[[Owner | None], Rewrite]) -> Changed:
    """Rewrites the rows that hold one of the spellings. The caller holds the transaction."""
    changed = Changed(Counter(), set())
    _rewrite_sources(spellings, rewrite_for, changed)
    _rewrite_revisions(spellings, rewrite_for, changed)
    for model in apps.get_models():
        if erase_text := own_way_to_erase(model):
            changed.counts[model._meta.label] = erase_text(spellings, rewrite_for(None))
        elif model not in (Source, Revision):
            _rewrite_columns(model, spellings, rewrite_for, changed)
    return changed


def own_way_to_erase(model: type[models.Model]) -> Callable[[Sequence[str], Rewrite], int] | None:
    """None for a model whose text columns are simply rewritten."""
    if model is Detail:
        return lambda _spellings, rewrite: erase_from_details(rewrite)
    if model is Release:
        return mark_holding
    return getattr(model, "erase_text", None)


def stored_texts() -> Iterator[str]:
    """The words of each row, and some that are nobody's. Each once: a revision says most things twice."""
    yield from ledger_texts()
    for model in apps.get_models():
        if model._meta.proxy or model._meta.label in (
            "ledger.Detail",
            "ledger.Entry",
            "backups.JournalEntry",
        ):
            continue
        kinds: Any = (models.JSONField, models.CharField) if own_way_to_erase(model) else models.JSONField
        fields = [*word_columns(model), *(f for f in model._meta.concrete_fields if isinstance(f, kinds))]
        if fields:
            rows = model._base_manager.order_by().values_list(*{field.name for field in fields})
            yield from ("\0".join(set(words_of(list(row)))) for row in rows.iterator(_ROWS_A_FETCH))


def ledger_texts() -> Iterator[str]:
    stored = Detail.objects.values_list("text", flat=True)
    return ("\0".join(words_of(json.loads(text))) for text in stored.iterator())


def forget_old_pages() -> None:
    """Both engines keep a row's earlier bytes around until they are told to tidy up."""
    try:
        forget_removed_terms()
        with connection.cursor() as cursor:
            if connection.vendor == "postgresql":
                # The planner's statistics quote whole values.
                tables = connection.introspection.django_table_names(only_existing=True, include_views=False)
                cursor.execute(f"ANALYZE {', '.join(map(connection.ops.quote_name, tables))}")
                cursor.execute("VACUUM")
            elif cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                logger.warning("A long read kept the write-ahead log from being emptied. Erase again later.")
    except DatabaseError:
        logger.exception("The erasure is done, but the database could not tidy up after it.")


def word_columns(model: type[models.Model]) -> list["models.Field[Any, Any]"]:
    """The plain text columns that can hold somebody's words."""
    return [
        field
        for field in model._meta.concrete_fields
        if (label := f"{model._meta.label}.{field.name}") in _WORDS
        or (isinstance(field, models.TextField) and label not in _NOT_WORDS)
    ]


def _stored_spellings(eraser: Eraser) -> list[str]:
    near = {match.spelling for words in stored_texts() for *_span, match in eraser.matches_in(words)}
    return sorted({*eraser.texts, *near})


def _with_escaped(texts: Sequence[str]) -> tuple[str, ...]:
    """A pasted JSON record holds a text escaped."""
    escaped = (json.dumps(text, ensure_ascii=only)[1:-1] for text in texts for only in (False, True))
    return tuple(dict.fromkeys([*texts, *escaped]))


def _holding(rows: QuerySet[Any], columns: Sequence[str], pieces: Sequence[str]) -> QuerySet[Any]:
    """Candidates only. SQLite ignores the case of letters here, so callers compare again."""
    spellings = _with_escaped(pieces)
    rows = rows.alias(**{f"{name}_text": Cast(name, models.TextField()) for name in columns})
    tests = [(f"{name}_text__contains", spelling) for name in columns for spelling in spellings]
    return rows.filter(Q(*tests, _connector=Q.OR)).order_by("pk")


def _rewrite_sources(
    spellings: Sequence[str], rewrite_for: Callable[[Owner], Rewrite], changed: Changed
) -> None:
    for source in _holding(Source.objects.select_for_update(no_key=True), ["title", "text"], spellings):
        rewrite, before = rewrite_for(source), [source.title, source.text]
        source.title, source.text = after = without(before, rewrite)
        if after != before:
            source.refusal = source.refusal and problem_without(source.refusal, rewrite)
            source.save()
            changed.counts[Source._meta.label] += 1
            changed.owners.add(source)


def _rewrite_revisions(
    spellings: Sequence[str], rewrite_for: Callable[[Owner], Rewrite], changed: Changed
) -> None:
    columns = ["source_text", "note", "reported", "content", "problems"]
    # Their submissions first, as everywhere: nobody may copy a revision while it is being cleaned.
    holders = _holding(Revision.objects.all(), columns, spellings).values("submission")
    for submission in lock_in_order(Submission.objects.filter(pk__in=holders.order_by())):
        for revision in submission.revisions.all():
            before = [getattr(revision, name) for name in columns]
            rewrite_revision(submission.kind, revision, rewrite_for(submission))
            if [getattr(revision, name) for name in columns] != before:
                revision.save()
                _refresh_what_shows(submission, revision)
                changed.counts[Revision._meta.label] += 1
                changed.owners.add(submission)


def _refresh_what_shows(submission: Submission, revision: Revision) -> None:
    now = timezone.now()
    if revision.number == submission.version:
        submission.search_text = search_text(submission.kind, revision.content)
        submission.save(update_fields=["search_text"])
        index_revision(submission, revision.content)
    shown = Q(revision=revision) | Q(followups__revision=revision) | Q(corrections__revision=revision)
    for number in sorted(set(Case.objects.filter(shown).values_list("pk", flat=True))):
        refresh_case(number)
    SiteTest.objects.filter(revision=revision).update(modified_at=now)


def _rewrite_columns(
    model: type[models.Model],
    spellings: Sequence[str],
    rewrite_for: Callable[[Owner | None], Rewrite],
    changed: Changed,
) -> None:
    if not (fields := word_columns(model)):
        return
    rows = model._base_manager.select_for_update(no_key=True)
    for row in _holding(rows, [field.name for field in fields], spellings):
        owner = getattr(row.revision if isinstance(row, Decision) else row, "submission", None)
        before = {field.name: getattr(row, field.name) for field in fields}
        if (after := without(before, rewrite_for(owner))) != before:
            cut = {field.name: (text := after[field.name]) and text[: field.max_length] for field in fields}
            touched = {"modified_at": timezone.now()} if isinstance(row, Case | SiteTest) else {}
            changed.counts[model._meta.label] += rows.filter(pk=row.pk).update(**cut, **touched)
            changed.owners.update([owner] if owner else [])
            if isinstance(row, Case):
                refresh_lookups(row.pk)
