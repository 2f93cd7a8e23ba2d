"""The report's numbers: from the listings for the site, and from its own rows for a release."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain

from django.core.cache import cache
from django.db.models import F, QuerySet, Sum

from ledger.models import Contributor
from reports.cases.traits import REPORTER_KIND, UNSET, traits_of
from reports.datasets.tables import Row
from reports.models import Listing
from reports.schema import fields_of

LABELS = ("failure_stage", "error_class", "root_cause_status")
TRAITS = ("reporter_kind", "month", *LABELS, "reproduced", "fix_status")
# Every case has an id.
FIELDS = tuple(name for name in fields_of("case") if name != "case_id")
BLOCK = 500
_STAMP = (Sum("stamp"), Sum("author"))


@dataclass
class Tally:
    """`counts` is by trait, value and kind of reporter. The trait `missing` has fields as its values."""

    total: int = 0
    counts: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    stages_by_class: Counter[tuple[str, str]] = field(default_factory=Counter)

    def add_case(self, case: Row) -> None:
        outcomes = (each["reproduced"] for each in case["reproductions"] or ())
        traits = traits_of(case, case["fix_status"], outcomes)
        self.add(case["reporter_kind"] or UNSET, [traits])

    def add(self, reporter: str, cases: Sequence[Mapping[str, str]]) -> None:
        self.total += len(cases)
        self.counts["reporter_kind", reporter, reporter] += len(cases)
        self.counts.update((name, case[name], reporter) for name in TRAITS[1:] for case in cases)
        self.stages_by_class.update((case["failure_stage"], case["error_class"]) for case in cases)
        given = Counter(chain.from_iterable(case["given"].split() for case in cases))
        missing = {("missing", name, reporter): len(cases) - given[name] for name in FIELDS}
        self.counts.update({key: count for key, count in missing.items() if count})


def tally_public_cases() -> Tally:
    """Kept while the listings stay as they are. After a change, only its block of numbers is read again."""
    editors = sorted(Contributor.objects.exclude(kind=Contributor.Kind.MEMBER).values_list("pk", "kind"))
    state = (editors, Listing.objects.aggregate(*_STAMP))
    kept_state, whole = cache.get("tally", (None, Tally()))
    if kept_state != state:
        whole = _sum(_block_tallies(editors))
        cache.set("tally", (state, whole), timeout=None)
    return whole  # type: ignore[no-any-return]


def _block_tallies(editors: object) -> list[Tally]:
    stamps = Listing.objects.values_list(F("case") / BLOCK).annotate(*_STAMP)
    kept_editors, kept = cache.get("tally_blocks", (None, {}))
    tallies = {
        stamp: kept[stamp]
        if kept_editors == editors and stamp in kept
        else _count(Listing.objects.filter(case__gte=stamp[0] * BLOCK, case__lt=(stamp[0] + 1) * BLOCK))
        for stamp in stamps
    }
    cache.set("tally_blocks", (editors, tallies), timeout=None)
    return list(tallies.values())


def _count(listings: QuerySet[Listing]) -> Tally:
    by_reporter, tally = defaultdict(list), Tally()
    for case in listings.annotate(reporter_kind=REPORTER_KIND).values(*TRAITS, "given"):
        by_reporter[case["reporter_kind"]].append(case)
    for reporter, cases in by_reporter.items():
        tally.add(reporter, cases)
    return tally


def _sum(tallies: Iterable[Tally]) -> Tally:
    whole = Tally()
    for tally in tallies:
        whole.total += tally.total
        whole.counts.update(tally.counts)
        whole.stages_by_class.update(tally.stages_by_class)
    return whole
