from reports.models.cases import Case, Followup, Retest, SiteTest, case_number
from reports.models.findings import Erasure, Finding, Ruling
from reports.models.history import Event, PriorState
from reports.models.listings import Listing
from reports.models.proposals import Proposal
from reports.models.search import SearchEntry
from reports.models.sightings import Sighting
from reports.models.sources import Source
from reports.models.submissions import Decision, Revision, Status, Submission
from reports.models.suggestions import ModelRequest, ModelSuggestion, Tool

__all__ = [
    "Case",
    "Decision",
    "Erasure",
    "Event",
    "Finding",
    "Followup",
    "Listing",
    "ModelRequest",
    "ModelSuggestion",
    "PriorState",
    "Proposal",
    "Retest",
    "Revision",
    "Ruling",
    "SearchEntry",
    "Sighting",
    "SiteTest",
    "Source",
    "Status",
    "Submission",
    "Tool",
    "case_number",
]
