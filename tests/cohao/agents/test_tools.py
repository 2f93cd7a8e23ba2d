"""What each tool does, and what it leaves alone."""

import pytest

from cohao.agents.arguments import StepArguments
from cohao.agents.models import Receipt
from cohao.agents.tools import TOOLS, cases, own_drafts, topics
from reports.models import Case, Revision, Submission
from reports.moderation import review
from tests.cohao.agents.calls import API, CASE, INJECTION, fields, other_case, outside_untrusted, problem
from tests.fake_secrets import github_token, mobile_number

WRITES = [name for name, tool in TOOLS.items() if issubclass(tool.arguments, StepArguments)]


@pytest.fixture
def case_id(new_robot, decide):
    decide("accept", new_robot("author").submit({**CASE, "title": INJECTION}).json())
    return Case.objects.get().case_id


def test_the_list_has_these_tools_and_no_others():
    assert list(TOOLS) == [
        *("get_schema", "validate_case", "search_cases", "get_case", "read_topic"),
        *("submit_case_draft", "submit_reproduction", "submit_correction", "submit_post_draft"),
        *("submit_case_batch", "list_drafts", "get_draft", "revise_draft", "withdraw_draft"),
        *("open_run", "save_checkpoint", "revert_run", "fork_run"),
        *("resume_run", "list_runs", "list_checkpoints", "diff_checkpoints", "check_source"),
        *("list_open_posts", "suggest_fields"),
    ]
    for tool in TOOLS.values():
        tool.arguments.model_validate(tool.example)
        assert "Does NOT" in tool.description
        assert "idempotency_key_fields: [" in tool.description
        assert bool(tool.idempotency_key_fields) is tool.writes
        assert set(tool.idempotency_key_fields) <= set(tool.arguments.model_fields)
    assert all("Does NOT publish" in tool.description for tool in TOOLS.values() if tool.writes)


@pytest.mark.parametrize("name", WRITES)
def test_a_dry_run_lists_its_effects_and_stores_nothing(robot, case_id, forum, cid, settings, name):
    settings.POST_CATEGORIES = (cid,)
    actual = {"id": robot.submit(other_case(1)).json()["id"], "topic_id": forum.add_topic(cid)[0]}
    arguments = {key: actual.get(key, value) for key, value in TOOLS[name].example.items()}
    for kind in arguments.keys() & {"reproduction", "correction"}:
        arguments[kind] = {**arguments[kind], "case_id": case_id}

    def stored():
        return [list(model.objects.order_by("pk").values()) for model in (Submission, Revision, Receipt)]

    before = stored()
    dry = robot.rest(name, **arguments, dry_run=True, idempotency_key="k")
    assert stored() == before
    real, dry_again = robot.mcp(name, **arguments), robot.mcp(name, **arguments, dry_run=True)

    def item(result):
        return result["results"][0]["draft"] if "results" in result else result

    assert dry.status_code == (207 if name == "submit_case_batch" else 200)
    assert len(item(dry.json())["effects"]) == 2
    assert (real["replayed"], stored() != before) == (False, True)
    assert (item(dry_again)["effects"], item(dry_again)["existing"]["id"]) == ([], item(real)["id"])


def test_a_batch_with_a_faulty_item_is_the_same_batch_with_its_keys_in_another_order(robot):
    faulty = {"expected_result": "One message", "actual_status": "faild"}
    robot.mcp("submit_case_batch", cases=[CASE, faulty], idempotency_key="k")

    again = robot.mcp("submit_case_batch", cases=[CASE, dict(reversed(faulty.items()))], idempotency_key="k")

    assert [item["status"] for item in again["results"]] == [201, 422]


def test_openapi_describes_optional_and_needed_query_parameters(client):
    paths = client.get("/openapi.json").json()["paths"]
    operations = [path["get"] for name, path in paths.items() if "get" in path and name.startswith(API)]

    for operation in operations:
        declared = TOOLS[operation["operationId"]].arguments.model_fields
        for parameter in operation.get("parameters", ()):
            field = declared[parameter["name"]]
            assert parameter.get("required", False) is field.is_required()
            assert parameter["schema"].get("description") == field.description
    assert len(operations) == sum(tool.method == "GET" for tool in TOOLS.values())


def test_a_dry_run_in_the_query_is_honoured_and_a_misspelt_one_is_refused(robot):
    def send(query):
        return robot.send("POST", f"{API}/case-drafts?{query}", {"case": CASE})

    assert send("dry_run=true").json()["dry_run"] is True
    assert problem(send("dryrun=true")) == problem(send("dry_run=perhaps")) == (422, "invalid")
    assert robot.submit(dryRun=True).json()["errors"][0]["suggestions"] == ["dry_run"]
    assert Submission.objects.count() == 0


def test_a_dry_batch_foresees_the_cap_and_its_own_repeats(robot, settings):
    settings.AGENT_OPEN_DRAFTS = 1

    items = robot.mcp("submit_case_batch", cases=[CASE, CASE, other_case(1)], dry_run=True)["results"]

    assert [item["status"] for item in items] == [200, 200, 429]
    assert (items[1]["draft"]["replayed"], items[1]["draft"]["existing"]) == (True, None)
    assert Submission.objects.count() == 0


def test_a_dry_batch_names_no_draft_that_does_not_exist(robot):
    reworded = {**CASE, "expected_result": "频道里只出现一份周报"}

    items = robot.mcp("submit_case_batch", cases=[CASE, reworded], dry_run=True)["results"]

    assert [warning["message"] for warning in items[1]["draft"]["warnings"]] == [
        "This seems to reword an earlier item of this batch. Both would be kept."
    ]


def test_the_schema_and_validation_tell_what_is_needed(robot):
    schema = robot.rest("get_schema").json()
    faulty = robot.rest("validate_case", case={**CASE, "actual_status": "faild"}).json()
    sound = robot.rest("validate_case", case=other_case(1)).json()

    assert schema["needed"] == [["task_description"], ["actual_result", "output_reference"]]
    assert "error_class" in schema["json_schema"]["properties"]
    assert robot.rest("get_schema", kind="corection").json()["errors"][0]["suggestions"][0] == "correction"
    assert (faulty["valid"], faulty["errors"][0]["suggestions"][0]) == (False, CASE["actual_status"])
    assert sound["valid"] is True
    assert "case.stack_description" in [note["field"] for note in sound["needed_to_accept"]]
    assert Submission.objects.count() == 0


def test_text_that_people_wrote_stands_only_under_untrusted(robot, case_id, decide):
    draft = robot.submit({**CASE, "title": INJECTION}).json()
    decide("request_changes", draft, reason=INJECTION)

    for answer in (
        robot.rest("search_cases", q="周报 ignore"),
        robot.rest("get_case", case_id=case_id),
        robot.rest("list_drafts"),
        robot.send("GET", draft["url"]),
        robot.submit({**CASE, "title": INJECTION}),
    ):
        assert INJECTION in answer.text
        assert INJECTION not in str(outside_untrusted(answer.json()))


def test_only_public_cases_can_be_read(robot, case_id, moderator):
    robot.submit(other_case(1))
    assert [case["case_id"] for case in robot.mcp("search_cases")["results"]] == [case_id]
    assert robot.mcp("get_case", case_id=case_id)["untrusted"]["case"]["ai_assisted"] is True

    review.withdraw(
        submission_id=Case.objects.get().submission_id, seen_version=1, moderator=moderator, reason="x"
    )

    withdrawn = robot.mcp("get_case", case_id=case_id)
    assert (withdrawn["visibility"], withdrawn["untrusted"]) == ("withdrawn", None)
    assert robot.mcp("search_cases")["results"] == []
    assert problem(robot.rest("get_case", case_id="RC-999999")) == (404, "not_found")


def test_a_case_that_was_sealed_late_passes_for_a_withdrawn_one(robot, case_id):
    Submission.objects.update(sealed=True)
    assert problem(robot.rest("get_case", case_id=case_id)) == (404, "not_found")

    Case.objects.update(sealed_late=True)

    sealed = robot.mcp("get_case", case_id=case_id)
    assert (sealed["visibility"], sealed["merged_into"], sealed["untrusted"]) == ("withdrawn", None, None)


def test_lists_lead_from_page_to_page(robot, decide, monkeypatch):
    monkeypatch.setattr(cases, "CASES_A_PAGE", 2)
    monkeypatch.setattr(own_drafts, "DRAFTS_A_PAGE", 2)
    robot.submit(other_case(9))
    for number in range(3):
        decide("accept", robot.submit({**CASE, **other_case(number)}).json())

    for url in (f"{API}/cases?q=周报", f"{API}/drafts?status=accepted"):
        first = robot.send("GET", url).json()
        second = robot.send("GET", first["next"]).json()
        assert len({item["url"] for item in first["results"] + second["results"]}) == 3
        assert (first["next_page"], len(second["results"]), second["next"]) == (2, 1, None)


def test_polling_shows_the_case_that_a_draft_became_or_duplicates(robot, decide):
    first, second = robot.submit().json(), robot.submit(other_case(1)).json()
    decide("accept", first)
    case_id = Case.objects.get().case_id
    decide("merge", second, into=case_id)

    polled = [robot.send("GET", draft["url"]).json() for draft in (first, second)]

    assert [(draft["status"], draft["case_id"]) for draft in polled] == [
        ("accepted", case_id),
        ("duplicate", case_id),
    ]


def test_a_followup_needs_a_public_case_but_its_retry_does_not(robot, case_id, moderator):
    tried = {"case_id": case_id, "reproduced": False, "versions": "2.4"}
    first = robot.rest("submit_reproduction", reproduction=tried).json()
    review.withdraw(
        submission_id=Case.objects.get().submission_id, seen_version=1, moderator=moderator, reason="x"
    )

    assert robot.rest("submit_reproduction", reproduction=tried).json()["id"] == first["id"]
    for change in ({"versions": "2.5"}, {"case_id": "RC-999999"}):
        assert fields(robot.rest("submit_reproduction", reproduction=tried | change)) == [
            "reproduction.case_id"
        ]


def test_a_post_draft_may_target_only_the_listed_categories(robot, stand_in, settings):
    listed, other = stand_in.add_category(), stand_in.add_category()
    settings.NODEBB_URL, settings.POST_CATEGORIES = stand_in.url, (listed,)
    inside, outside = stand_in.add_topic(listed)[0], stand_in.add_topic(other)[0]

    def post(**target):
        return robot.rest("submit_post_draft", content="本周有三个案例属于重复的副作用。", **target)

    first = post(topic_id=int(inside))
    assert first.status_code == post(category_id=listed, title="本周案例").status_code == 201
    for target in ({"topic_id": outside}, {"category_id": other, "title": "本周案例"}):
        assert problem(post(**target)) == (422, "target_not_allowed")
    assert problem(post()) == (422, "invalid")
    assert len(stand_in.posts_of(inside)) == 1

    stand_in.configure(maintenanceMode=1)
    assert post(topic_id=inside).json()["id"] == first.json()["id"]
    assert problem(post(topic_id=outside)) == (503, "forum_unavailable")


def test_polling_shows_an_approved_posts_delivery(robot, stand_in, settings, decide):
    cid = stand_in.add_category()
    settings.NODEBB_URL, settings.POST_CATEGORIES, settings.NODEBB_TOKEN = stand_in.url, (cid,), "unused"
    draft = robot.mcp(
        "submit_post_draft", category_id=cid, title="本周案例", content="本周有三个重复的副作用。"
    )

    decide("accept", draft)

    assert draft["delivery"] is None
    assert robot.mcp("get_draft", id=draft["id"])["delivery"] == {"state": "pending", "url": None}


def test_a_topic_is_read_as_a_guest_and_redacted(robot, forum, cid):
    tid, _ = forum.add_topic(cid, title=f"联系 {mobile_number()}", content=INJECTION)
    forum.reply(tid, f"我的密钥是 {github_token()}")
    forum.delete(forum.reply(tid, "这条已经删除。"))

    answer = robot.rest("read_topic", topic_id=tid)

    first, leaking = answer.json()["posts"]
    assert first["untrusted"]["content"] == INJECTION
    assert (first["url"], leaking["url"]) == (f"{forum.url}/post/{first['post_id']}", None)
    assert INJECTION not in str(outside_untrusted(answer.json()))
    assert github_token() not in answer.text
    assert mobile_number() not in answer.text
    assert problem(robot.rest("read_topic", topic_id=tid, page=2)) == (404, "not_found")
    forum.deny(cid, "topics:read")
    assert problem(robot.rest("read_topic", topic_id=tid)) == (404, "not_found")


def test_a_topic_is_unknown_while_the_forum_is_down_and_reads_are_limited(
    robot, stand_in, settings, monkeypatch
):
    assert problem(robot.rest("read_topic", topic_id="1")) == (409, "forum_not_configured")
    monkeypatch.setattr(topics, "READS_A_MINUTE", 1)
    settings.NODEBB_URL = stand_in.url
    stand_in.configure(maintenanceMode=1)

    down = robot.rest("read_topic", topic_id="1")

    assert (problem(down), down["Retry-After"]) == ((503, "forum_unavailable"), "30")
    assert problem(robot.rest("read_topic", topic_id="1")) == (429, "rate_limited")


def test_cases_are_found_by_any_spelling_of_their_tool(robot, decide):
    for number, product in enumerate(("Coze", "Dify")):
        decide(
            "accept", robot.submit({**CASE, "title": f"请求超时 {number}", "product_name": product}).json()
        )

    def found(**arguments):
        return [each["untrusted"]["headline"] for each in robot.mcp("search_cases", **arguments)["results"]]

    assert found(tool="扣子") == found(tool="coze", q="timeout") == ["请求超时 0"]
    assert found(tool="Cursor") == found(tool="Dify", q="红烧肉") == []
    assert problem(robot.rest("search_cases", tool="nonesuch")) == (404, "not_found")


def test_a_reproduction_that_names_no_known_version_is_taken_with_a_warning(robot, case_id):
    def warned(versions):
        attempt = {"case_id": case_id, "reproduced": True, "versions": versions}
        answer = robot.mcp("submit_reproduction", reproduction=attempt)
        return [each["field"] for each in answer["warnings"]]

    assert warned("the latest Dify") == ["reproduction.versions"]
    assert warned("dify v1.9.2 + qwen-max") == []
    assert Submission.objects.filter(kind="reproduction").count() == 2
