"""Which agents go round in circles. It describes programs, and compares nobody."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import F
from django.utils import timezone

from cohao.agents.models import Agent
from cohao.monitoring.models import Streak
from cohao.monitoring.streaks import PAUSE
from reports.models import Status, Submission

# More than an agent that follows `next_step` needs to get one draft right.
LOOP_CALLS = 20
# One rewording may be a second report. These many are not.
LOOP_TWINS = 3
# A loop in the night is still there for a moderator who looks once a day.
SHOWN_FOR = timedelta(hours=24)


@dataclass(frozen=True)
class Loop:
    agent: Agent
    streak: Streak | None
    twins: int
    last_at: datetime

    @property
    def is_going(self) -> bool:
        return not self.agent.suspended and timezone.now() - self.last_at < PAUSE


def recent_loops() -> list[Loop]:
    """The latest first."""
    since = timezone.now() - SHOWN_FOR
    long = Streak.objects.alias(calls=F("repeats") + F("refusals") + F("limit_hits"))
    streaks = {each.pk: each for each in long.filter(calls__gte=LOOP_CALLS, last_at__gt=since)}
    twins = _waiting_twins(since)
    loops = []
    for agent in Agent.objects.filter(pk__in={*streaks, *twins}).select_related("owner"):
        streak, (count, last_twin_at) = streaks.get(agent.pk), twins.get(agent.pk, (0, since))
        loops.append(Loop(agent, streak, count, max(last_twin_at, streak.last_at if streak else since)))
    return sorted(loops, key=lambda loop: loop.last_at, reverse=True)


def _waiting_twins(since: datetime) -> dict[UUID, tuple[int, datetime]]:
    # `waiting_since` is indexed with the status, so this reads only a day of the queue.
    twins = Submission.objects.filter(
        status=Status.PENDING, waiting_since__gt=since, similar_to__isnull=False
    )
    # Grouped here, since SQLite would walk every agent's drafts to group them.
    times = defaultdict(list)
    for agent_id, at in twins.values_list("agent_id", "waiting_since"):
        times[agent_id].append(at)
    return {
        agent: (len(each), max(each)) for agent, each in times.items() if agent and len(each) >= LOOP_TWINS
    }
