"""0.1.0 went on showing withdrawn and sealed text. An upgrade and a restore both end that."""

import json
import re
import shutil

import pytest

from tests.releases.recorded import FOLDER, load_as_it_was
from tests.reports.datasets.files import latest, rows

BACKUP = FOLDER / "0.1.0-taken-back" / "backup"
_STANDING = """
import json
from ledger.models import Detail
from reports.cases.queries import public_cases, public_followups
from reports.cases.listing import find_cases
from reports.models import Case
from reports.cases.selection import Selection
print(json.dumps({
    "followups": [each.revision.content for case in public_cases() for each in public_followups(case)],
    "found": {w: len(find_cases(w)) for w in ("withdrawn1", "edited1")},
    "without_impact": Selection(traits={"missing": "impact"}).numbers().count(),
    "newest": [case.submission.newest_revision().content for case in Case.objects.order_by("pk")],
    "evidence": Detail.objects.filter(entry__kind="evidence", stands=True).count(),
}))
"""


def words(value):
    pattern = r"(?:own|edited|waiting|moderator|standing|replaced|withdrawn|sealed|deferred)\d\w*"
    return sorted(re.findall(pattern, str(value)))


@pytest.mark.parametrize("way", ["upgrade", "restore"])
def test_what_was_taken_back_goes(way, request, tmp_path):
    if way == "upgrade":
        cohao = request.getfixturevalue("new_install")
        cohao.data_dir.mkdir()
        shutil.copy(BACKUP / "secret_key", cohao.data_dir)
        load_as_it_was(BACKUP, cohao)
    else:
        cohao = request.getfixturevalue("cohao")
        cohao.ok("restore", BACKUP)
        cohao.ok("resume")

    cohao.ok("export", tmp_path / "out")

    assert [(words(row), row["corrected_fields"]) for row in rows(latest(tmp_path / "out"))] == [
        (["edited1"], None),
        (["standing2"], ["actual_result"]),
        (["moderator3", "own3", "own3env"], None),
        (["edited4", "standing4"], ["impact"]),
        (["own7"], None),
    ]
    standing = json.loads(cohao.ok("shell", "-v0", "-c", _STANDING))
    assert words(standing["followups"]) == ["replaced4", "standing2", "standing4", "standing6"]
    assert (standing["found"], standing["without_impact"]) == ({"withdrawn1": 0, "edited1": 1}, 3)
    assert [words(each) for each in standing["newest"]] == [
        ["edited1"],
        ["waiting2"],
        ["moderator3", "own3", "own3env"],
        ["edited4"],
        ["own5"],
        ["own6"],
        ["own7"],
    ]
    assert standing["evidence"] == 0
    cohao.ok("ledger", "verify")
