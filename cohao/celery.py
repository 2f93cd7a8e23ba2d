"""The periodic jobs on Celery: `celery -A cohao.celery worker --beat`."""

import logging
import os
import sys
from datetime import UTC, datetime
from typing import Any

import django
from celery import signals
from celery.beat import EmbeddedService
from django.conf import settings

from cohao.runtime import logs
from cohao.runtime.broker import celery_app
from cohao.runtime.environment import BadSetting

logs.catch_crashes()
os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cohao.settings")
# Django's checks would load every page's code, which no job needs.
os.environ.setdefault("CELERY_SKIP_CHECKS", "true")
try:
    if not settings.REDIS_URL:
        raise BadSetting("REDIS_URL is not set. Without it, `cohao serve` runs the jobs itself.")
except BadSetting as error:
    # As `cohao` does. The unit does not restart after this code.
    print(error, file=sys.stderr)
    sys.exit(2)
django.setup()

from cohao.jobs.runner import run_job  # noqa: E402
from cohao.jobs.schedule import JOBS  # noqa: E402

app = celery_app()
app.conf.update(
    task_ignore_result=True,
    result_expires=None,
    # The jobs mostly wait, and a process for each core would cost 100 MB apiece. No job takes two threads,
    # so a long one holds up no other, and the spare thread turns its further messages away.
    worker_pool="threads",
    worker_concurrency=len(JOBS) + 1,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    # It concerns only messages that are acknowledged late, and there are none. Unset, Celery warns.
    worker_cancel_long_running_tasks_on_connection_loss=True,
    # This one keeps no file, so a kill damages nothing and two may run.
    beat_scheduler="celery.beat:Scheduler",
    beat_schedule={
        name: {
            "task": "cohao.run_job",
            "args": [name],
            "schedule": job.interval_seconds,
            "options": {"expires": max(job.interval_seconds, 60)},
            # Due at once, or an hourly job would never run where restarts are more frequent.
            "last_run_at": datetime.fromtimestamp(0, UTC),
        }
        for name, job in JOBS.items()
    },
)
app.task(name="cohao.run_job")(run_job)


def _keep_redacting_logs(**kwargs: Any) -> None:
    """With a receiver here, Celery leaves Django's handlers in place."""
    logs.start_service("celery")
    # While Redis is down the workers say so, and beat would add two stacks for each message.
    logging.getLogger("celery.beat").addFilter(lambda record: "Message Error" not in str(record.msg))


def _keep_to_itself(sender: Any, **kwargs: Any) -> None:
    """Workers have nothing to tell each other, and gossip breaks noisily when Redis goes."""
    sender.options.update(without_gossip=True, without_mingle=True, without_heartbeat=True)


def _beat_in_a_thread(sender: Any, **kwargs: Any) -> None:
    """`--beat` would fork a process of 70 MB for it."""
    if sender.options.pop("beat", False):
        EmbeddedService(app, thread=True, scheduler_cls=sender.scheduler).start()


signals.worker_init.connect(_keep_to_itself)
signals.worker_init.connect(_beat_in_a_thread)
signals.setup_logging.connect(_keep_redacting_logs)
