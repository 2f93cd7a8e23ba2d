"""Sends the forms that change most. It runs inside a loaded install, on Django's test client."""

import json
import time
import uuid
from collections import defaultdict
from statistics import median
from typing import Any

from django.test import Client
from django.urls import reverse

from benchmarks import records
from cohao.accounts.roles import add_user
from reports.models import Case, Submission
from tests.factories import ANSWERS
from tests.pages import form_data

ROUNDS = 9


def print_seconds() -> None:
    member, moderator = Client(SERVER_NAME="127.0.0.1"), Client(SERVER_NAME="127.0.0.1")
    member.force_login(add_user(name=f"sample-{uuid.uuid4().hex[:8]}"))
    moderator.force_login(add_user(name=f"sample-{uuid.uuid4().hex[:8]}", admin=True, moderator=True))
    seconds: dict[str, list[float]] = defaultdict(list)

    def send(name: str, client: Client, path: str, *actions: str, **typed: Any) -> str:
        """Presses the buttons in turn, until one leads on. Gives where it led."""
        page, spent = client.get(path), 0.0
        for action in actions:
            data = {**form_data(page), **typed, "action": action}
            started = time.perf_counter()
            page = client.post(path, data)
            spent += time.perf_counter() - started
            if "Location" in page:
                seconds[name].append(spent)
                return page["Location"]
        raise RuntimeError(f"The form at {path} was not taken, with the status {page.status_code}.")

    for turn in range(ROUNDS + 1):
        told = records.case_content(2 * records.WAITING_FROM + turn)
        answers = {name: told[name] for name in ANSWERS}
        filed = send("filing a report", member, "/file/", "submit", "submit", ai_assisted="no", **answers)
        submission = Submission.objects.get(pk=filed.split("/")[-2])
        review = reverse("admin:reports_submission_change", args=[submission.pk])
        send("accepting it", moderator, review, "accept", "sure:accept", actual_status="failed")
        assert Case.objects.get(submission=submission).is_public
        send("withdrawing it", moderator, review, "withdraw", "sure:withdraw")
        assert not Case.objects.get(submission=submission).is_public
    for turn in range(3):
        tool = reverse("admin:reports_tool_change", args=["sample-5"])
        send("editing the catalogue", moderator, tool, "save", spellings=f"sample agent {turn}")
    print(json.dumps({name: median(times[1:]) for name, times in seconds.items()}))
