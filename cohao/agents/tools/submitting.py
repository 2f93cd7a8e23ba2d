"""The tools that put a new draft in the moderators' queue."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Annotated, Any
from uuid import UUID

from pydantic import Field, WithJsonSchema

from cohao.agents.arguments import ForumId, StepArguments, forum_id
from cohao.agents.idempotency import Change, Keys, Write, WriteResult, perform, require_room
from cohao.agents.problems import notes_of
from cohao.agents.results import Effect
from cohao.agents.runs.stopping import Place, object_of, place_of
from cohao.agents.tokens import Caller
from cohao.agents.tools.base import SCOPE_OF_KIND, Tool, checked_content
from cohao.agents.tools.cases import EXAMPLE_CASE
from cohao.agents.tools.schemas import content_schema
from reports.catalogue import current_catalogue
from reports.deliveries import posting
from reports.schema import Problem, Text
from reports.submissions import drafts

_TOOL_OF_KIND = {
    "case": "submit_case_draft",
    "reproduction": "submit_reproduction",
    "correction": "submit_correction",
    "post": "submit_post_draft",
}
QUEUED = Effect(action="enter_queue", description="It waits for a moderator. Nothing is published.")
_POST_FIELDS = ("topic_id", "category_id", "title", "content")
_NO_KNOWN_VERSION = Text(
    "这里没有目录中的产品及其版本号。写成 Dify 1.9.1, qwen-max 这样，才能计入该版本的兼容性表。",
    "This names no catalogued product with a version. Write it like Dify 1.9.1, qwen-max, so that it counts "
    "in that version's row of the compatibility table.",
)
_UUID = "^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$"


class SubmitArguments(StepArguments):
    supersedes: Annotated[str, Field(pattern=_UUID, json_schema_extra={"format": "uuid"})] | None = Field(
        None,
        description="Your earlier draft, for a deliberate new attempt. Never for a retry.",
    )


class CaseDraft(SubmitArguments):
    case: Annotated[dict[str, Any], WithJsonSchema(content_schema("case"))]


class ReproductionDraft(SubmitArguments):
    reproduction: Annotated[dict[str, Any], WithJsonSchema(content_schema("reproduction"))]


class CorrectionDraft(SubmitArguments):
    correction: Annotated[dict[str, Any], WithJsonSchema(content_schema("correction"))]


class PostDraft(SubmitArguments):
    topic_id: ForumId | None = Field(None, description="For a reply.", examples=["6"])
    category_id: ForumId | None = Field(None, description="For a new topic, with `title`.", examples=["7"])
    title: str | None = Field(None, description="A new topic's title.")
    content: str = Field(description="The post, in Markdown.")


def check_draft(kind: str, content: Mapping[str, Any], *, under: str) -> drafts.Checked:
    if kind == "post":
        content = {
            name: forum_id(value) if name.endswith("_id") else value for name, value in content.items()
        }
    checked = checked_content(kind, content, under=under)
    if kind != "reproduction":
        return checked
    if any(each.version for each in current_catalogue().find(checked.content["versions"])):
        return checked
    return replace(checked, warnings=(Problem("versions", "warning", _NO_KNOWN_VERSION), *checked.warnings))


def check_target(checked: drafts.Checked) -> None:
    if checked.kind == "post":
        posting.check_target(checked.content)


def new_draft(
    caller: Caller,
    checked: drafts.Checked,
    *,
    under: str,
    place: Place | None,
    key: str | None = None,
    supersedes: UUID | None = None,
) -> Write:
    def apply() -> Change:
        require_room(caller)
        submitted = drafts.submit(caller.sender, checked, supersedes=supersedes)
        created = Effect(
            action="create_draft", description=f"A {checked.kind} draft is stored, marked as AI-assisted."
        )
        return Change(submitted.submission, [created, QUEUED] if submitted.is_new else [])

    derived = drafts.content_key(caller.sender, checked, supersedes=supersedes)
    return Write(
        keys=Keys.of(caller, _TOOL_OF_KIND[checked.kind], derived, key),
        prepare=partial(check_target, checked),
        apply=apply,
        warnings=notes_of(checked.warnings, under=under),
        under=under,
        place=place,
        objects=[object_of(checked.kind, checked.content)],
    )


def _under(kind: str) -> str:
    return "" if kind == "post" else kind


def _check(kind: str, given: Mapping[str, Any]) -> drafts.Checked | None:
    content = {name: given.get(name) for name in _POST_FIELDS} if kind == "post" else given.get(kind)
    return check_draft(kind, content, under=_under(kind)) if isinstance(content, dict) else None


def _submit(kind: str, caller: Caller, arguments: SubmitArguments) -> WriteResult:
    checked = _check(kind, vars(arguments))
    assert checked
    supersedes = UUID(arguments.supersedes) if arguments.supersedes else None
    place = place_of(caller, arguments)
    write = new_draft(
        caller, checked, under=_under(kind), place=place, key=arguments.idempotency_key, supersedes=supersedes
    )
    return perform(caller, write, dry_run=arguments.dry_run)


def _tool(kind: str, **more: Any) -> Tool:
    return Tool(
        method="POST",
        status=201,
        result=WriteResult,
        run=partial(_submit, kind),
        check_content=lambda caller, given: _check(kind, given),
        scope=SCOPE_OF_KIND[kind],
        **more,
    )


TOOLS = (
    _tool(
        "case",
        name="submit_case_draft",
        title="Submit a case draft",
        does="Sends one report of an AI agent's failure to the human moderators, marked as AI-assisted. It "
        "needs task_description, and actual_result or output_reference. Leave out what you do not know, and "
        "put guesses in hypotheses. Dates are YYYY-MM-DD, and times carry an offset "
        "(2026-07-20T10:15:00+08:00). A secret is refused, and personal data is redacted.",
        does_not="Does NOT publish, and does NOT post to the forum.",
        example={"case": EXAMPLE_CASE},
        path="/case-drafts",
        arguments=CaseDraft,
        idempotency_key_fields=("case", "supersedes"),
    ),
    _tool(
        "reproduction",
        name="submit_reproduction",
        title="Submit a reproduction",
        does="Tells the moderators that you tried to make a public case's failure happen again, and whether "
        "it did. An attempt that could not reproduce it is worth as much.",
        does_not="Does NOT publish, does NOT change the case, and does NOT run anything.",
        example={
            "reproduction": {"case_id": "RC-000001", "reproduced": True, "versions": "Dify 1.9.1, qwen-max"}
        },
        path="/reproduction-drafts",
        arguments=ReproductionDraft,
        idempotency_key_fields=("reproduction", "supersedes"),
    ),
    _tool(
        "correction",
        name="submit_correction",
        title="Submit a correction",
        does="Proposes to the moderators a better value for one field of a public case (`value`, always as "
        "text), or to clear it (`remove`). With no `field`, it proposes a note or evidence.",
        does_not="Does NOT publish, and does NOT change the case.",
        example={
            "correction": {
                "case_id": "RC-000001",
                "field": "error_class",
                "value": "duplicate_side_effect",
                "explanation": "It posted twice and then stopped, so this is no loop",
            }
        },
        path="/correction-drafts",
        arguments=CorrectionDraft,
        idempotency_key_fields=("correction", "supersedes"),
    ),
    _tool(
        "post",
        name="submit_post_draft",
        title="Submit a post draft",
        does="Asks the moderators to approve a forum post: a reply (topic_id and content) or a new topic "
        "(category_id, title and content), in a category that get_schema lists.",
        does_not="Does NOT publish: nothing reaches the forum until a moderator approves this exact text.",
        example={"topic_id": "6", "content": "Three cases this week were duplicate side effects."},
        path="/post-drafts",
        arguments=PostDraft,
        idempotency_key_fields=(*_POST_FIELDS, "supersedes"),
        asks_outside=True,
    ),
)
