from datetime import date, timedelta

import pytest
from django.utils import timezone

from ledger import disputes, nominations, queries
from ledger.entries import Work, record
from ledger.hashing import digest
from ledger.kinds import FAMILY_OF, SEALED, Actor, Family, Kind
from ledger.models import Contributor, Dispute, Entry, Nomination
from ledger.nominations import attest, nominate
from tests import fake_secrets
from tests.factories import UserFactory, WorkFactory, person
from tests.scenarios import attested, everything_stored, refusal_of, standing

pytestmark = pytest.mark.django_db


def test_every_kind_has_a_family():
    assert set(FAMILY_OF) == set(Kind)


def test_work_counts_once_someone_else_attests_it():
    lin = UserFactory(name="lin")
    nomination = nominate(WorkFactory(), by=lin)

    assert nominate(WorkFactory(), by=lin) == nomination
    assert refusal_of(attest, nomination_id=nomination.pk, by=lin).code == "self_attestation"
    assert standing() == []

    entry = attest(nomination_id=nomination.pk, by=UserFactory(name="wei"))

    assert standing() == [("lin", "translation", "The field guide")]
    assert queries.full_record(entry)["attested_by"] == "wei"
    assert refusal_of(attest, nomination_id=nomination.pk, by=UserFactory(name="zhou")).code == "not_waiting"


def test_a_one_person_team_declares_its_own_work_but_members_do_not(settings, moderator):
    assert refusal_of(attested, "moderator", by="moderator").code == "self_attestation"
    settings.ONE_PERSON_TEAM = True

    assert attested("moderator", by="moderator").attestation == "self_declared"
    assert refusal_of(attested, "lin", by="lin").code == "self_attestation"
    assert not Nomination.objects.exists()


@pytest.mark.parametrize(
    "again", [{"subject": " the FIELD-guide！"}, {"day": date(2026, 9, 1)}, {"ongoing": True}]
)
def test_the_same_work_in_another_guise_adds_nothing(again):
    attested()

    assert refusal_of(attested, **again).code == "already_recorded"


def test_subjects_that_differ_in_their_numbers_are_not_the_same():
    attested(subject="topic/1/23"), attested(subject="topic/12/3")

    assert refusal_of(attested, subject="Topic 12-3").code == "already_recorded"


def test_only_upkeep_has_an_entry_for_each_month():
    upkeep = {"kind": Kind.MAINTENANCE, "ongoing": True}
    for day in (date(2026, 8, 1), date(2026, 9, 30)):
        attested(**upkeep, day=day)
    assert attested(ongoing=True).ongoing

    assert refusal_of(attested, **upkeep, day=date(2026, 8, 31)).code == "already_recorded"
    assert refusal_of(attested, ongoing=True, day=date(2026, 9, 1)).code == "already_recorded"
    assert len(standing()) == 3


def test_someone_who_was_erased_and_signs_in_again_cannot_attest():
    Contributor.objects.filter(pk=person("wei").pk).update(erased_at=timezone.now())

    assert refusal_of(attested, by="wei").code == "erased"


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"kind": Kind.REPRODUCTION}, "comes_from_review"),
        ({"kind": Kind.MAINTENANCE, "subject": "维护ｒｃ-12"}, "comes_from_review"),
        ({"day": timezone.localdate() + timedelta(days=2)}, "future"),
        ({"evidence": " \x00 "}, "missing"),
    ],
)
def test_what_cannot_be_nominated_is_refused(fields, code):
    assert refusal_of(attested, **fields).code == code


def test_typed_words_become_public_only_through_a_moderator(moderator):
    by_member, by_moderator = attested(), attested(subject="The glossary", by="moderator")

    assert [queries.public_record(each)["subject"] for each in (by_member, by_moderator)] == [
        None,
        "The glossary",
    ]


def test_no_typed_text_stores_a_secret(moderator):
    key = "sk-" + fake_secrets.chars(48)
    entry = attested(subject=f"about {key}", evidence=f"see {key}")
    waiting = nominate(WorkFactory(subject=f"more {key}"), by=UserFactory(name="lin"))
    nominations.decline(nomination_id=waiting.pk, by=moderator, reason=f"no {key}")
    disputes.dispute(number=entry.pk, person=person("lin"), text=f"wrong {key}")
    disputes.retract_mistake(number=entry.pk, by=moderator, reason=f"yes {key}")

    assert key[3:] not in everything_stored()


def test_sealed_work_shows_only_its_kind_and_month_and_needs_the_permission(moderator):
    nomination = nominate(WorkFactory(kind=Kind.CARE, ai_assisted=True), by=UserFactory(name="lin"))
    assert refusal_of(attest, nomination_id=nomination.pk, by=moderator).code == "not_allowed"

    entry = attest(nomination_id=nomination.pk, by=UserFactory(name="wei", permissions=["read_sealed"]))

    record = queries.public_record(entry)
    assert record.keys() - {"format", "number", "previous", "hash", "commitment", "retracted_by"} == {
        "type",
        "sealed",
        "family",
        "kind",
        "when",
    }
    assert (record["when"], queries.full_record(entry)["never_monetise"]) == ("2026-08", True)
    # Nor can a stranger learn of it by nominating the same.
    assert isinstance(nominate(WorkFactory(kind=Kind.CARE), by=UserFactory(name="zhou")), Nomination)


def test_an_upheld_dispute_is_a_new_entry_and_makes_room_for_the_right_one(moderator):
    entry = attested()
    assert refusal_of(disputes.dispute, number=entry.pk, person=person("wei"), text="no").code == "not_yours"
    for _ in range(2):
        disputes.dispute(number=entry.pk, person=person("lin"), text="AI helped")
    assert (
        refusal_of(disputes.retract_mistake, number=1, by=UserFactory(name="wei"), reason="x").code
        == "not_allowed"
    )

    disputes.retract_mistake(number=entry.pk, by=moderator, reason="So it did")
    attest(nomination_id=attested(ai_assisted=True).pk, by=moderator)

    assert list(Dispute.objects.values_list("text", "state", "answer")) == [
        ("AI helped", "retracted", "So it did")
    ]
    assert list(Entry.objects.order_by("pk").values_list("type", "retracts")) == [
        ("contribution", None),
        ("retraction", 1),
        ("contribution", None),
    ]


def test_editorial_accounts_are_counted_apart_even_when_marked_later():
    attested("lin"), attested("desk"), attested("desk", subject="The glossary")
    Contributor.objects.filter(name="desk").update(kind="editorial")

    assert queries.activity()[Family.EDITORIAL] == {Actor.MEMBER: 1, Actor.EDITORIAL: 2, Actor.AGENT: 0}


def test_a_pair_is_a_question_only_while_they_mostly_attest_each_other():
    for number in range(3):
        attested("lin", by="wei", subject=f"part {number}")
    assert queries.mutual_pairs() == []

    for number in range(3):
        attested("wei", by="lin", subject=f"part {number}")
    assert queries.mutual_pairs() == [(person("lin"), person("wei"))]
    assert len(standing()) == 6

    for number in range(3):
        attested("wei", by="zhou", subject=f"more {number}")
    assert queries.mutual_pairs() == []


@pytest.mark.parametrize("verdict", ["declined", "declined and removed", "retracted"])
@pytest.mark.parametrize("again", [{}, {"subject": "the field-guide", "kind": Kind.DOCS}])
def test_what_a_moderator_turned_down_waits_for_a_moderator(moderator, verdict, again):
    if verdict == "retracted":
        disputes.retract_mistake(number=attested().pk, by=moderator, reason="Never happened")
    else:
        first = nominate(WorkFactory(), by=UserFactory(name="lin"))
        nominations.decline(nomination_id=first.pk, by=moderator, reason="Never happened")
        if "removed" in verdict:
            nominations.withdraw(nomination_id=first.pk, person=person("lin"))

    second, _by_a_moderator = attested(**again), attested(**again, by="moderator")

    assert refusal_of(attest, nomination_id=second.pk, by=UserFactory(name="zhou")).code == "turned_down"
    assert (standing(), nominations.objections_to(WorkFactory(**again))) == ([], ["Never happened"])
    attest(nomination_id=second.pk, by=moderator)
    assert len(standing()) == 1


def test_subjects_that_differ_in_their_symbols_are_not_the_same(monkeypatch):
    with monkeypatch.context() as first_release:
        first_release.setattr(Work, "key", digest("translation:c 入 门 指 南"))
        attested(subject="C++ 入门指南")
    subjects = ["C 入门指南", "C# 入门指南", "C* 入门指南"]

    for subject in subjects:
        attested(subject=subject)

    assert [subject for *_, subject in standing()] == ["C++ 入门指南", *subjects]
    assert {refusal_of(attested, subject=each).code for each in ("ｃ＋＋入门指南。", "c入门指南")} == {
        "already_recorded"
    }


def test_every_nominators_evidence_reaches_the_entry():
    for name, evidence in [("lin", "topic 1"), ("zhou", "topic 2"), ("lin", "topic 3"), ("lin", "topic 3")]:
        last = nominate(WorkFactory(evidence=evidence), by=UserFactory(name=name))

    entry = attest(nomination_id=last.pk, by=UserFactory(name="wei"))

    assert entry.detail.facts["evidence"].split("\n\n") == ["topic 1", "topic 3", "topic 2"]
    assert not nominations.waiting().exists()


def test_sealed_work_makes_no_pair():
    for number in range(3):
        for name, by in (("lin", "wei"), ("wei", "lin")):
            work = WorkFactory(name=name, kind=next(iter(SEALED)), subject=f"part {number}")
            record(work, attester=person(by))

    assert queries.mutual_pairs() == []
