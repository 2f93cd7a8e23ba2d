"""A request for each route of the URLconf and each tool of the list. It runs inside a loaded install."""

import json
import re
import uuid
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import asdict
from typing import Any

from django.conf import settings
from django.contrib import admin
from django.test import Client, override_settings
from django.urls import URLPattern, URLResolver, get_resolver
from django.utils.http import urlencode

from benchmarks import records
from benchmarks.pages import Visit
from cohao.accounts.links import issue_link
from cohao.accounts.models import SignInLink, User
from cohao.accounts.roles import add_user
from cohao.agents.models import Scope
from cohao.agents.tokens import add_agent, issue_token
from cohao.agents.tools import TOOLS
from ledger.contributors import raise_for_erasure
from ledger.disputes import dispute
from ledger.nominations import nominate
from nodebb_bridge.outbox.deliveries import Letter, add_delivery
from nodebb_bridge.plugin.signatures import Purpose, sign
from reports.datasets.models import Release
from reports.models import Sighting, Source
from tests.cohao.agents.calls import Robot, mcp_request, rest_request
from tests.cohao.citations.services import PAPER, arxiv
from tests.factories import WorkFactory
from tests.forum.front import Front

_PARAMETER = re.compile(r"\(\?P<(\w+)>[^)]*\)|<(?:\w+:)?(\w+)>")
_JSON = {"Content-Type": "application/json"}
# The tools' routes are called as tools. Admin has the others for every model, used or not.
_LEFT_OUT = re.compile(r"bare|mcp|api/v1/agent/.*|admin/.*(add/|delete/|history/|object_id>/|password/)")


def print_visits(topic: str) -> None:
    user = add_user(name=f"sample-{uuid.uuid4().hex[:8]}", admin=True, moderator=True)
    agent = add_agent(owner=user, name="sample", model="sample", scopes=Scope.values)
    client = Client(SERVER_NAME="127.0.0.1")
    robot = Robot(client, agent, issue_token(agent)[1])
    draft = robot.submit(records.case_content(records.WAITING_FROM - 1)).json()["id"]
    run = robot.rest("open_run", goal="A sample run").json()["id"]
    robot.rest("save_checkpoint", run=run, version=0, note="A sample checkpoint")
    # The paper's record is kept, so that the visits ask nobody.
    with closing(Front(arxiv)) as stand_in, override_settings(ARXIV_URL=stand_in.url):
        robot.rest("check_source", arxiv_id=PAPER, title="A sample paper")
    client.force_login(user)
    cookie = {"Cookie": client.cookies.output(attrs=["none"], header="").strip()}
    post = Source.objects.filter(pid__regex="^[0-9]{8}$").order_by("pk").values_list("pid", flat=True).first()
    # The plugin's calls come first, as their signatures soon expire.
    visits = {visit.name: visit for visit in _hooks()}
    visits["/status"] = Visit("/status", "/status", {"Authorization": f"Bearer {settings.STATUS_TOKEN}"})
    tools = _tools(robot.token, id=draft, run=run, topic_id=topic, post_id=post, version=1, arxiv_id=PAPER)
    for visit in (*_pages(cookie, id=draft, run_id=run, **_add_rare_things(user, topic)), *tools):
        visits.setdefault(visit.name, visit)
    print(json.dumps([asdict(visit) for visit in visits.values()]))


def _add_rare_things(user: User, topic: str) -> dict[str, str]:
    """What the invented cases bring none of. Gives the values for their routes."""
    other = add_user(name=f"{user.username}-other")
    entry = nominate(WorkFactory(name=user.username, subject="A sample page"), by=other, attest_now=True)
    dispute(number=entry.pk, person=user.contributor, text="A sample dispute")
    add_delivery(Letter("sample", "post", uuid.uuid4(), 1, "A sample post", tid=topic), approved_by=user.pk)
    link = issue_link(user=other, purpose=SignInLink.Purpose.SET_PASSWORD)
    raise_for_erasure("1999")
    return {"token": link.split("/")[-2], "entry": str(entry.pk)}


def _routes(patterns: Sequence[URLPattern | URLResolver], prefix: str = "") -> Iterator[str]:
    for each in patterns:
        route = prefix + str(each.pattern).removeprefix("^").removesuffix("\\Z").removesuffix("$")
        yield from _routes(each.url_patterns, route) if isinstance(each, URLResolver) else [route]


def _pages(cookie: dict[str, str], **own: str) -> Iterator[Visit]:
    tool = Sighting.objects.order_by("case", "tool").values_list("tool", flat=True)[0]
    samples = {"case_id": "RC-000005", "file": "cases.csv", "section": "cases", "app_label": "reports", **own}
    samples["name"] = Release.objects.latest("pk").name
    # Where one name stands for several things.
    by_prefix: dict[str, Any] = {"classes/": "loop", "tools/": tool}
    by_prefix["me/contributions/"] = own["entry"]
    by_prefix["admin/reports/submission/"] = records.submission_id(records.WAITING_FROM + 1)
    for model in admin.site._registry:
        prefix = f"admin/{model._meta.app_label}/{model._meta.model_name}/"
        if model._meta.managed:
            by_prefix.setdefault(
                prefix, model._default_manager.order_by("pk").values_list("pk", flat=True).first()
            )
    for route in _routes(get_resolver().url_patterns):
        if _LEFT_OUT.fullmatch(route) or route.startswith("(?:"):
            continue
        path, value = route, next((by_prefix[each] for each in by_prefix if route.startswith(each)), None)
        for found in _PARAMETER.finditer(route):
            path = path.replace(found[0], str(samples.get(found[1] or found[2], value)))
        signs_in = re.match(r"admin/|me/|file/|site-tests/new/|ledger/nomin|cases/<.*>/.", route)
        name = _PARAMETER.sub(lambda found: (found[1] or found[2]).upper(), route)
        yield Visit(f"/{name}", f"/{path}", cookie if signs_in else {})
    story = records.case_content(5)["actual_result"]
    for path in ("/", "/api/v1/cases", "/admin/reports/case/", "/admin/reports/submission/"):
        for name, words in (
            ("common", records.common_words()[0]),
            ("sentence", story[:24]),
            ("absent", records.ABSENT),
        ):
            yield Visit(f"{path}?q={name.upper()}", f"{path}?q={words}", cookie if "admin" in path else {})
    for path in (
        "/?error_class=loop",
        "/?page=70",
        "/?error_class=loop&q=文件",
        "/?fix_status=open&q=文件",
        "/report/cases/?reporter_kind=member&error_class=loop",
        "/report/cases/?reporter_kind=member&missing=impact",
        "/admin/reports/submission/?show=all",
        "/api/v1/cases?modified_since=2024-01-01",
        "/api/v1/cases?error_class=loop",
        "/api/v1/cases?q=文件&sort=relevance",
    ):
        yield Visit(path, path)
    yield Visit("/?tool=SLUG", f"/?tool={tool}")
    yield Visit("/?tool=SLUG&q=SENTENCE", f"/?tool={tool}&q={story[:24]}")
    for path in (
        "/",
        "/report/",
    ):
        yield Visit(f"{path}, after a change", path, after_a_change=True)


def _tools(token: str, **actual: object) -> Iterator[Visit]:
    headers = {"Authorization": f"Bearer {token}", **_JSON}
    for name, tool in TOOLS.items():
        arguments = {key: actual.get(key, value) for key, value in tool.example.items()}
        # So that each call is the first of its kind, and no replay.
        arguments |= {"dry_run": True} if tool.writes else {}
        method, path, rest = rest_request(name, arguments)
        if method == "GET":
            yield Visit(name, f"{path}?{urlencode(rest)}", headers)
        else:
            yield Visit(name, path, headers, method, json.dumps(rest))
    search = {"name": "search_cases", "arguments": TOOLS["search_cases"].example}
    for method, params in (("tools/list", {}), ("tools/call", search)):
        message, more = mcp_request(method, params)
        yield Visit(f"/mcp {method}", "/mcp", headers | more, "POST", json.dumps(message))


def _hooks() -> Iterator[Visit]:
    story = records.case_content(5)["actual_result"]
    pids = list(Source.objects.order_by("pk").values_list("pid", flat=True)[:20])
    messages: dict[Purpose, dict[str, Any]] = {
        "events": {"events": []},
        "check": {"content": story},
        "panels": {"pids": pids},
        "composer": {"cid": "5"},
        "similar": {"text": story},
        "consent": {"licence": "CC-BY-4.0", "agrees": True, "credited": True},
    }
    for purpose, message in messages.items():
        body = json.dumps({"uid": "1", "language": "zh-CN", **message})
        envelope = json.dumps({"body": body, "signature": sign(purpose, body)})
        yield Visit(f"/forum/{purpose}", f"/forum/{purpose}", _JSON, "POST", envelope)
