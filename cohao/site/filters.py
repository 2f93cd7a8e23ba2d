"""The search and the filters, which the list of cases and the API share."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _

from reports.cases.selection import Selection
from reports.cases.traits import CONTENT_TRAITS
from reports.catalogue import tool_named
from reports.display import say
from reports.models import Case
from reports.schema import fields_of

# Longer than any error message that someone would paste to look for.
MOST_QUERY_CHARS = 2000


def _choice(label: Any, choices: Iterable[tuple[str, Any]]) -> forms.ChoiceField:
    offered = dict(choices)
    known = lazy(lambda: _("Use one of these: %(values)s.") % {"values": ", ".join(offered)}, str)()
    return forms.ChoiceField(
        label=label,
        required=False,
        # Django would copy a list for each request.
        choices=lambda: [("", _("Any")), *offered.items()],
        error_messages={"invalid_choice": known},
    )


def _trait(name: str) -> forms.ChoiceField:
    spec, say_lazily = fields_of("case")[name], lazy(say, str)
    return _choice(say_lazily(spec.label), ((each.slug, say_lazily(each.label)) for each in spec.choices))


class CaseFilter(forms.Form):
    q = forms.CharField(
        label=_("Search the cases"),
        required=False,
        max_length=MOST_QUERY_CHARS,
        widget=forms.SearchInput({"placeholder": _("A symptom, an error or a tool")}),
    )
    tool = forms.CharField(label=_("Tool or model"), required=False, max_length=200)
    task_category = _trait("task_category")
    failure_stage = _trait("failure_stage")
    error_class = _trait("error_class")  # type: ignore[assignment]
    actual_status = _trait("actual_status")
    root_cause_status = _trait("root_cause_status")
    fix_status = _choice(_("Fix status"), Case.FixStatus.choices)
    due = _choice(_("Due for re-checking"), [("true", _("Yes")), ("false", _("No"))])

    def clean_tool(self) -> str:
        if not (name := self.cleaned_data["tool"]):
            return ""
        if tool := tool_named(name):
            return tool.slug
        raise forms.ValidationError(_("No tool or model of this name is known. Try it in the search box."))

    @property
    def choices(self) -> list[forms.BoundField]:
        return [self[name] for name in ("tool", *CONTENT_TRAITS, "fix_status", "due")]

    @property
    def chosen(self) -> dict[str, tuple[str, bool]]:
        """Each filter that was given, with its value and whether that is valid."""
        given = (field for field in self.choices if field.data)
        return {field.name: (field.data, field.name in self.cleaned_data) for field in given}

    @property
    def selection(self) -> Selection:
        given = self.cleaned_data
        return Selection(
            traits={name: given[name] for name in (*CONTENT_TRAITS, "fix_status") if given[name]},
            tool=given["tool"],
            due=given["due"] == "true" if given["due"] else None,
        )
