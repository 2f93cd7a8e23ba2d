"""Whose words a release may hold, and who has yet to be asked."""

import re
from dataclasses import dataclass

from django.conf import settings
from django.db.models import Q, QuerySet

from ledger.consent import record_answer
from ledger.models import Contributor
from reports.models import Case, Followup, Source, Submission
from reports.parsing.normal import squeeze

# Where the forum has no plugin, a member answers with a post that says one of these and nothing else.
AGREEMENT = "我同意以 {licence} 发布"
WITHDRAWAL = "我撤回我的发布许可"
_REFUSAL = "我不同意以 {licence} 发布"
_QUOTE_OR_MENTION = re.compile(r"^ *>.*|@[\w.-]+?(?=我(?:不?同意|撤回))|@[\w.-]+", re.MULTILINE)
# Any other sign may question the sentence, strike it out or mock it. The request shows it in quotation marks.
_PLAINLY_SAID = re.compile(r"""[\w\s.,!。，！+\-*`"'“”「」]*""")


@dataclass(frozen=True)
class Terms:
    licence: str
    forum_terms_cover_licence: bool

    @classmethod
    def current(cls) -> "Terms":
        return cls(
            settings.DATASET_LICENCE, bool(settings.DATASET_LICENCE and settings.FORUM_TERMS_COVER_LICENCE)
        )


def releasable(terms: Terms) -> QuerySet[Submission]:
    """The cases and follow-ups that are public and consented to. With no licence, nobody has to consent."""
    public = Q(case__visibility=Case.Visibility.PUBLIC) | Q(followup__isnull=False)
    return Submission.objects.filter(public, _consented(terms), sealed=False)


def left_out() -> QuerySet[Submission]:
    """What a release would hold but for a missing consent."""
    # This changes no answer, and spares reading the work of those who have consented.
    others = Contributor.objects.exclude(consented_licence=settings.DATASET_LICENCE).values_list(
        "pk", flat=True
    )
    return _unconsented_public().filter(Q(contributor__in=list(others)) | Q(contributor=None))


def _unconsented_public() -> QuerySet[Submission]:
    return _unconsented().filter(
        Q(case__visibility=Case.Visibility.PUBLIC)
        | Q(
            followup__kind__in=[Followup.Kind.REPRODUCTION, Followup.Kind.CORRECTION],
            followup__case__visibility=Case.Visibility.PUBLIC,
            followup__case__submission__sealed=False,
        )
    )


def awaited_consent(person: Contributor) -> QuerySet[Submission]:
    """Their accepted work for which they are asked to consent."""
    return _unconsented_public().filter(contributor=person, contributor__consent_withdrawn_at=None)


def needs_asking(submission: Submission) -> bool:
    """Whether its author is asked to consent once it is accepted."""
    person, kinds = submission.contributor, Submission.Kind
    is_released = submission.kind in (kinds.CASE, kinds.REPRODUCTION, kinds.CORRECTION)
    if person is None or person.consent_withdrawn_at or not is_released:
        return False
    return _unconsented().filter(pk=submission.pk).exists()


def take_answer(source: Source) -> None:
    """Records the consent, or its withdrawal, that this post gives."""
    if source.author and (agrees := answer_in(source)) is not None:
        # An edit can take consent back. It cannot renew it, since a forum moderator may have made the edit.
        given_at = source.posted_at if agrees else source.edited_at or source.posted_at
        record_answer(source.author, agrees=agrees, given_at=given_at)


def answer_in(source: Source) -> bool | None:
    licence, words = settings.DATASET_LICENCE, _QUOTE_OR_MENTION.sub("", source.text)
    if squeeze(words) in (squeeze(WITHDRAWAL), squeeze(_REFUSAL.format(licence=licence))):
        return None if re.search("[?？]", words) else False
    agrees = licence and squeeze(words) == squeeze(AGREEMENT.format(licence=licence))
    return True if agrees and _PLAINLY_SAID.fullmatch(words) else None


def _unconsented() -> QuerySet[Submission]:
    terms = Terms.current()
    unsealed = Submission.objects.filter(sealed=False)
    return unsealed.exclude(_consented(terms)) if terms.licence else unsealed.none()


def _consented(terms: Terms) -> Q:
    if not terms.licence:
        return Q()
    consented = Q(contributor__consented_licence=terms.licence)
    consented |= Q(origin=Submission.Origin.IMPORT, licence__iexact=terms.licence)
    if terms.forum_terms_cover_licence:
        # A federated post or account has an address for its id. Its author never saw the forum's terms.
        federated = Q(source__pid__contains=":") | Q(contributor__forum_uid__contains=":")
        consented |= Q(origin=Submission.Origin.FORUM) & ~federated
    return consented
