"""Finding a contributor, merging two identities of one person, and asking for a person's erasure."""

import re
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import F, ForeignObjectRel, Q
from django.utils import timezone
from django.utils.translation import gettext as _

from journal import entries as journal
from ledger import chain
from ledger.entries import retract
from ledger.errors import Refusal
from ledger.kinds import Attestation, EntryType, Kind, Reason
from ledger.models import Contributor, Detail, Entry, ErasureRequest, Upkeep
from ledger.redaction import scanned


def record_forum_account(*, uid: str, name: str, deleted: bool = False) -> Contributor:
    """The one contributor for this forum account, under the name that it has now. An erased one has none."""
    contributor, _ = Contributor.objects.get_or_create(
        forum_uid=uid, defaults={"name": "" if deleted else name}
    )
    if deleted:
        raise_for_erasure(uid)
        contributor.refresh_from_db()
    # A plain update: FOR UPDATE would block the entries that others write for this person meanwhile.
    elif contributor.name != name and Contributor.objects.filter(forum_uid=uid, erased_at=None).update(
        name=name
    ):
        contributor.name = name
    return contributor


def contributor_of(user: Any) -> Contributor:
    """The contributor of someone who is signed in. One that was added in admin gets theirs now."""
    contributor, _ = Contributor.objects.get_or_create(user=user, defaults={"name": user.get_username()})
    return contributor


def find_contributor(reference: str) -> Contributor:
    """By whole name, `uid:12` for a forum account or `#5` for the id. Refuses unless just one fits."""
    reference = scanned(reference)
    if match := re.fullmatch(r"#([0-9]{1,18})", reference):
        fits = Q(pk=int(match[1]))
    elif match := re.fullmatch(r"uid\s*[:：]\s*(\S+)", reference, re.IGNORECASE):
        fits = Q(forum_uid=match[1])
    else:
        name = reference.removeprefix("@")
        fits = (Q(name__iexact=name) | Q(user__username__iexact=name)) if name else Q(pk=None)
    found = list(Contributor.objects.filter(fits)[:2])
    if len(found) == 1:
        return found[0]
    if found:
        message = _("Several people have this name. Give the forum uid instead, such as uid:12.")
        raise Refusal("ambiguous", message, field="person")
    message = _("Nobody here has this name. They must have signed in, or posted where reports are read.")
    raise Refusal("unknown_person", message, field="person")


@transaction.atomic
def merge_contributors(*, keep: Contributor, absorb: Contributor, by: Any = None) -> Contributor:
    """`keep` takes over the forum uid and all that refers to `absorb`, which is deleted. `by` is a user.

    If both can sign in, the absorbed user is switched off. Merging a second time changes nothing.
    Raises Refusal for two forum accounts, or where a moderator would lose their sign-in.
    """
    if keep.pk == absorb.pk:
        return keep
    # The order of locks that sync and review follow too: others' rows, the people, the chain.
    _repoint(keep, absorb, in_ledger=False)
    both = Contributor.objects.select_for_update(no_key=True).filter(pk__in=[keep.pk, absorb.pk])
    fresh = {each.pk: each for each in both.order_by("pk")}
    keep.refresh_from_db()
    if absorb.pk not in fresh:
        return keep
    absorb = fresh[absorb.pk]
    require_mergeable(keep, absorb)
    chain.lock()

    merger = Contributor.objects.filter(user=by).first() if by else None
    merger = keep if merger == absorb else merger
    raised = ErasureRequest.objects.filter(contributor=absorb).first()
    facts = {
        "person": keep.pk,
        "attester": merger.pk if merger else None,
        "absorbed": absorb.pk,
        # Both are kept so that an erasure can still find them.
        "absorbed_name": absorb.name or (raised.known_as if raised else ""),
        "absorbed_user": absorb.user_id,
    }
    chain.append(Entry(type=EntryType.MERGE), facts)
    _drop_repeats(keep, absorb, merger)
    _repoint(keep, absorb, in_ledger=True)
    _take_over(keep, absorb)
    _retract_self_dealing(keep, merger)
    return keep


def raise_for_erasure(forum_uid: str) -> ErasureRequest | None:
    """The forum account was deleted. Its name is shown no more, and a moderator decides on the rest."""
    with transaction.atomic():
        found = Contributor.objects.select_for_update(no_key=True).filter(forum_uid=forum_uid, erased_at=None)
        if (contributor := found.first()) is None:
            return None
        request, _new = ErasureRequest.objects.get_or_create(contributor=contributor)
        # A request that the member once made and took back says nothing about their deleted account.
        if request.cause != ErasureRequest.Cause.ACCOUNT_DELETED:
            request.cause, request.state = ErasureRequest.Cause.ACCOUNT_DELETED, ErasureRequest.State.OPEN
            request.raised_at = timezone.now()
            journal.record("account_deleted", forum_uid=forum_uid)
        request.known_as = contributor.name or request.known_as
        request.save()
        found.update(name="", credited_by_name=False)
        return request


def ask_for_erasure(contributor: Contributor) -> None:
    asked = {"cause": ErasureRequest.Cause.ASKED, "state": ErasureRequest.State.OPEN}
    ErasureRequest.objects.update_or_create(contributor=contributor, defaults=asked)


def dismiss_erasure(contributor: Contributor) -> None:
    waiting = ErasureRequest.objects.filter(contributor=contributor, state=ErasureRequest.State.OPEN)
    waiting.update(state=ErasureRequest.State.DISMISSED)


def require_mergeable(keep: Contributor, absorb: Contributor) -> None:
    if keep.forum_uid and absorb.forum_uid:
        raise Refusal("two_forum_accounts", _("Both have a forum account, and a person can hold one."))
    if keep.user and absorb.user and absorb.user.is_staff:
        message = _("The identity that would go signs in as a moderator. Keep that one instead.")
        raise Refusal("absorbs_moderator", message)


def _repoint(keep: Contributor, absorb: Contributor, *, in_ledger: bool) -> None:
    relations = [
        field
        for field in Contributor._meta.get_fields(include_hidden=True)
        if isinstance(field, ForeignObjectRel) and not field.many_to_many
    ]
    # Hidden ones last: a case's listing is locked after its submission.
    for relation in sorted(relations, key=lambda each: (each.hidden, each.field.model._meta.label)):
        model, name = relation.field.model, relation.field.name
        if (model._meta.app_label == "ledger") == in_ledger:
            rows = model._base_manager.filter(**{name: absorb.pk})
            if relation.one_to_one and model._base_manager.filter(**{name: keep.pk}).exists():
                rows.delete()
            rows.update(**{name: keep.pk})


def _drop_repeats(keep: Contributor, absorb: Contributor, by: Contributor | None) -> None:
    seen: dict[str, set[str]] = {}
    for detail in Detail.objects.filter(contributor__in=[keep, absorb], stands=True).order_by("pk"):
        periods = seen.setdefault(detail.key, set())
        if periods and (not detail.period or periods & {detail.period, ""}):
            retract(detail.pk, reason=Reason.MERGED, by=by)
        else:
            periods.add(detail.period)
    kept = Upkeep.objects.filter(contributor=keep, until=None).values("subject")
    Upkeep.objects.filter(contributor=absorb, until=None, subject__in=kept).update(until=timezone.now())
    requests = ErasureRequest.objects.filter(contributor__in=[keep, absorb])
    # An erasure that is over and done must not stand in for one that is asked for later.
    requests.filter(state=ErasureRequest.State.DONE).delete()
    # Only one of two requests is kept, and it waits if either did.
    if waiting := requests.filter(state=ErasureRequest.State.OPEN).first():
        requests.update(state=waiting.state, cause=waiting.cause, raised_at=waiting.raised_at)


def _take_over(keep: Contributor, absorb: Contributor) -> None:
    if keep.user and absorb.user:
        absorb.user.is_active = False
        absorb.user.save(update_fields=["is_active"])
    keep.user = keep.user or absorb.user
    keep.forum_uid = keep.forum_uid or absorb.forum_uid
    keep.name = keep.name or absorb.name
    # Someone who was erased and then links a living identity has come back of their own accord.
    keep.erased_at = keep.erased_at and absorb.erased_at
    if absorb.kind == Contributor.Kind.EDITORIAL:
        keep.kind = absorb.kind
    if not keep.consented_licence:
        keep.consented_licence, keep.consented_at = absorb.consented_licence, absorb.consented_at
        withdrawn_at = keep.consent_withdrawn_at or absorb.consent_withdrawn_at
        keep.consent_withdrawn_at = None if keep.consented_licence else withdrawn_at
    keep.reminded_of_licence = keep.reminded_of_licence or absorb.reminded_of_licence
    absorb.delete()
    keep.save()


def _retract_self_dealing(person: Contributor, by: Contributor | None) -> None:
    """What two identities did for each other, one person may not do for themselves."""
    standing = Detail.objects.filter(contributor=person, stands=True).select_related("entry").order_by("pk")
    own_cases = {each.facts["subject"] for each in standing.filter(entry__kind=Kind.FAILURE_REPORT)}
    for detail in standing.filter(entry__kind__in=[Kind.REPRODUCTION, Kind.MAINTENANCE]):
        if detail.facts["subject"] in own_cases:
            retract(detail.pk, reason=Reason.MERGED, by=by)
    for detail in standing.filter(attester=F("contributor")):
        facts, old = detail.facts, detail.entry
        if facts["attestation"] != Attestation.ATTESTED:
            continue
        reviews = standing.filter(source=detail.source, attester=None) if detail.source else standing.none()
        for number in [detail.pk, *reviews.values_list("pk", flat=True)]:
            retract(number, reason=Reason.MERGED, by=by)
        if settings.ONE_PERSON_TEAM:
            same = ("type", "when", "family", "kind", "actor", "ongoing", "ai_assisted", "never_monetise")
            entry = Entry(**{name: getattr(old, name) for name in same})
            entry.attestation = "" if old.sealed else Attestation.SELF_DECLARED
            declared = {"attestation": Attestation.SELF_DECLARED, "person": person.pk, "attester": person.pk}
            chain.append(entry, facts | declared)
