"""The schema's forms as a member meets them, and the questions that go with every submission."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from django import forms
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from reports.cases.corrections import FOLLOWUP_KINDS
from reports.cases.sightings import tools_of
from reports.catalogue import current_catalogue
from reports.display import say
from reports.forms import ContentForm, content_form
from reports.schema import Problem, questions_of
from reports.schema.validation import NEEDED_TO_SUBMIT
from reports.schema.wording import label_of

# The schema's definitions speak to the dataset's readers. Where a question says it all, it has no hint.
_HINTS = {
    "occurred_on": gettext_lazy("Such as 2026-07-19."),
    "stack_description": gettext_lazy("The agent product, the model, and the version of each."),
    "runtime_environment": gettext_lazy("The operating system, and whether it ran locally or hosted."),
    "tool_permissions": gettext_lazy("One on each line."),
    "input_reference": gettext_lazy("The least that makes it happen, or a link to it."),
    "evidence_reference": gettext_lazy("Paste the log as text, or give a link."),
    "hypotheses": gettext_lazy("Readers see these marked as guesses."),
    "sensitivity": gettext_lazy("Tick nothing if you are not sure."),
}


class Declarations(forms.Form):
    ai_assisted = forms.TypedChoiceField(
        label=gettext_lazy("Did AI help you write this?"),
        help_text=gettext_lazy(
            "That is welcome, and readers are told. It is not about the agent that failed."
        ),
        choices=[("no", gettext_lazy("No, I wrote it myself")), ("yes", gettext_lazy("Yes, AI helped"))],
        coerce=lambda answer: answer == "yes",
        widget=forms.RadioSelect,
        error_messages={"required": gettext_lazy("Choose an answer.")},
    )
    sealed = forms.BooleanField(
        label=gettext_lazy("This is a security report"),
        help_text=gettext_lazy("Only moderators will see it. It stays off every public page and list."),
        required=False,
    )


class RevisionDeclarations(Declarations):
    note = forms.CharField(
        label=gettext_lazy("Reply to the moderator"),
        help_text=gettext_lazy("Only you and the moderators see it."),
        required=False,
        widget=forms.Textarea({"rows": 3}),
    )
    version = forms.IntegerField(widget=forms.HiddenInput, min_value=1, max_value=2**31 - 1)


class StoryForm(forms.Form):
    post = forms.CharField(
        label=gettext_lazy("What happened?"),
        help_text=gettext_lazy(
            "In your own words: what you asked for, which tool and model, and what it did. Paste logs, "
            "or a whole forum post. You check what we read from it before it is sent."
        ),
        required=False,
        strip=False,
        widget=forms.Textarea({"class": "tall", "rows": 10}),
    )


class NameInput(forms.TextInput):
    """Offers names, each with its other spellings, and takes any other too."""

    def __init__(self, names: Mapping[str, str]) -> None:
        super().__init__({"autocomplete": "off"})
        self.names = names

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        box = super().render(name, value, {**(attrs or {}), "list": f"{name}_names"}, renderer)
        options = format_html_join("", '<option value="{}">{}</option>', self.names.items())
        return format_html('{}<datalist id="{}_names">{}</datalist>', box, name, options)


def ask_as_member(form: ContentForm) -> None:
    for spec in questions_of(form.kind):
        form.fields[spec.name].label = say(spec.question or spec.label)
        if form.kind == "case":
            form.fields[spec.name].help_text = _HINTS.get(spec.name, "")


def member_form(kind: str, data: Mapping[str, Any] | None, content: Mapping[str, Any]) -> ContentForm:
    form = content_form(kind)(data, content=content, by_author=True)
    ask_as_member(form)
    if kind == "case":
        form.fields["recovery_action"].label = _("What worked?")
        form.fields["recovery_action"].help_text = _(
            "What fixed it, or got around it. Readers look for this first. Leave it empty if nothing has yet."
        )
    if kind in FOLLOWUP_KINDS:
        # The page's address names the case.
        del form.fields["case_id"]
    if kind == "workaround":
        # It holds the whole reply of one that came from the forum.
        del form.fields["notes"]
    if kind == "reproduction":
        form.fields["versions"].help_text = _(
            "The product with its version, and the model, such as “Dify 1.9.1, qwen-max”. "
            "Those that the catalogue knows are counted on their own pages."
        )
        form.fields["reproduced"].widget = forms.RadioSelect(
            choices=[("true", _("Yes, it failed the same way")), ("false", _("No, it did not"))]
        )
    if kind == "correction":
        form.fields["remove"].widget = forms.Select(choices=[("", _("No")), ("true", _("Yes"))])
    return form


def ask_for_tools(form: ContentForm, case: Mapping[str, Any]) -> None:
    """Asks for a new reproduction's `versions` in three parts, which `answered_in` joins."""
    catalogue = current_catalogue()
    own = tools_of(case, catalogue)
    for kind, label in (("product", _("Product or framework")), ("model", _("Model"))):
        # The case's own come first. A model's version is its id.
        names = {(kind == "model" and version) or tool.name: "" for tool, version in own if tool.kind == kind}
        initial = next(iter(names)) if kind == "product" and len(names) == 1 else ""
        for tool in sorted(catalogue.tools, key=lambda tool: tool.name.casefold()):
            if tool.kind == kind:
                names[tool.name] = " · ".join(tool.spellings)
        form.fields[kind] = forms.CharField(
            label=label, required=False, max_length=200, initial=initial, widget=NameInput(names)
        )
    form.fields["product"].help_text = _("Choose a name from the list, and it counts on that tool's page.")
    form.fields["model"].help_text = _("Its exact name, such as qwen-max.")
    form.fields["versions"].label = _("Its version")
    form.fields["versions"].help_text = _("Such as 1.9.1. If it shows none, say “web” or “cloud”.")
    form.fields["versions"].widget = forms.TextInput()
    form.order_fields(["reproduced", "product", "versions", "model"])


def answered_in(form: ContentForm) -> dict[str, Any]:
    content = form.cleaned_content
    if "product" not in form.fields:
        return content
    product, version, model = form.cleaned_data["product"], content["versions"], form.cleaned_data["model"]
    # Some will write the product beside its version all the same.
    is_named = any(each.tool.kind == "product" for each in current_catalogue().find(version))
    if not is_named and product.casefold() not in version.casefold():
        version = f"{product} {version}"
    return content | {"versions": ", ".join(filter(None, (version, model)))}


def layout(form: ContentForm, first: tuple[str, ...] = (), last: tuple[str, ...] = ()) -> dict[str, Any]:
    """The questions, and the folded groups. One that holds an answer or an error lies open.

    With questions to ask `first`, the others lie open only for an error. The `last` are never folded.
    """
    groups = list(form.groups()) if questions_of(form.kind) else [("", list(form))]
    groups = [(heading, [each for each in fields if each.name not in last]) for heading, fields in groups]
    folded = [
        {
            "heading": heading,
            "fields": fields,
            "is_open": any(field.errors or _is_filled(field.value()) for field in fields),
        }
        for heading, fields in groups[1:]
    ]
    return {
        "first": [form[name] for name in first],
        "last": [form[name] for name in last],
        "questions": [field for field in groups[0][1] if field.name not in first],
        "folded": folded,
        "has_answers": any(
            field.name not in (*first, *last) and (field.errors or (not first and _is_filled(field.value())))
            for field in form
        ),
        "needed": [group[0] for group in NEEDED_TO_SUBMIT[form.kind]],
    }


def add_unanswered(form: ContentForm) -> None:
    """Names what is missing together with what is wrong, so that one round mends both."""
    for group in NEEDED_TO_SUBMIT[form.kind]:
        if group[0] in form.fields and not any(_is_filled(form[name].value()) for name in group):
            form.add_error(group[0], _("Please answer this."))


def add_problems(form: ContentForm, problems: Iterable[Problem]) -> None:
    for problem in problems:
        form.add_error(problem.field if problem.field in form.fields else None, advice(problem))


def advice(problem: Problem) -> str:
    message = say(problem.wording)
    if all(each in problem.message.en for each in problem.suggestions):
        return message
    nearest = _(", ").join(say(label_of(each, field=problem.field)) for each in problem.suggestions)
    return _("%(message)s Did you mean: %(nearest)s") % {"message": message, "nearest": nearest}


def error_summary(*sent: forms.Form | None) -> Iterator[dict[str, str]]:
    for form in filter(None, sent):
        yield from ({"text": str(error)} for error in form.non_field_errors())
        for field in form:
            target = f"{field.auto_id}_group" if field.use_fieldset else field.auto_id
            yield from (
                {"label": str(field.label), "text": str(error), "target": target} for error in field.errors
            )


def _is_filled(value: Any) -> bool:
    if isinstance(value, dict | list):
        return any(map(_is_filled, value.values() if isinstance(value, dict) else value))
    return bool(value and str(value).strip())
