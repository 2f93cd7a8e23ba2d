"""The catalogue of tools and models, which moderators extend."""

from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _

from reports.catalogue import current_catalogue, list_shipped_tools, spelt
from reports.models import Tool
from reports.moderation.suggestions import follow_catalogue
from reports.parsing import clean
from reports.suggesting import catalogue
from scanner import redact

MOST_SPELLINGS = 50
MOST_SPELLING_CHARS = 60


class ToolForm(forms.ModelForm):
    class Meta:
        model = Tool
        fields = ["name", "kind", "spellings", "is_retired"]
        widgets = {"spellings": forms.Textarea({"rows": 6})}

    def clean_name(self) -> str:
        return self._usable(self.cleaned_data["name"])

    def clean_spellings(self) -> str:
        lines = self.cleaned_data["spellings"].translate(str.maketrans(",，、", "\n\n\n")).splitlines()
        if len(spellings := list(filter(str.strip, lines))) > MOST_SPELLINGS:
            raise forms.ValidationError(_("Give at most %(most)s spellings.") % {"most": MOST_SPELLINGS})
        return "\n".join(dict.fromkeys(map(self._usable, spellings)))

    def _usable(self, typed: str) -> str:
        spelling = " ".join(clean(typed).split())
        if redact(spelling).findings:
            raise forms.ValidationError(_("This seems to hold a secret or personal data."))
        alone = catalogue.Catalogue([catalogue.Tool("", "product", (spelling,))])
        if len(spelling) > MOST_SPELLING_CHARS or not spelt(alone, spelling):
            message = _(
                "“%(spelling)s” needs a Latin letter or a Chinese character, and at most %(most)s characters."
            )
            raise forms.ValidationError(message % {"spelling": spelling, "most": MOST_SPELLING_CHARS})
        if (other := spelt(current_catalogue(), spelling)) and other.slug != self.instance.slug:
            message = _("“%(spelling)s” already stands for %(name)s. Edit that entry first.")
            raise forms.ValidationError(message % {"spelling": spelling, "name": other.name})
        return spelling


@admin.register(Tool)
class ToolAdmin(admin.ModelAdmin):
    form = ToolForm
    list_display = ["name", "other_spellings"]
    list_filter = ["kind", "is_edited", "is_retired"]
    search_fields = ["name", "spellings"]
    actions = None

    @admin.display(description=_("other spellings"))
    def other_spellings(self, tool: Tool) -> str:
        return str(_("Not in use")) if tool.is_retired else " · ".join(tool.spellings.splitlines())

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """A shipped one would come back. It is retired instead."""
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        list_shipped_tools()
        return super().changelist_view(request, {"title": _("Tools and models")})

    def save_model(self, request: HttpRequest, obj: Tool, form: Any, change: bool) -> None:
        if not change:
            list_shipped_tools()
            obj.slug = _free_slug(obj)
        obj.is_edited = True
        obj.save()
        follow_catalogue(
            obj, [form.initial["name"], *form.initial["spellings"].splitlines()] if change else []
        )


def _free_slug(tool: Tool) -> str:
    latin = next(filter(str.isascii, [tool.name, *tool.spellings.splitlines()]), tool.name)
    slug = stem = slugify(latin, allow_unicode=True)
    taken = {
        *Tool.objects.values_list("slug", flat=True),
        *(each.slug for each in catalogue.shipped_catalogue().tools),
    }
    number = 1
    while slug in taken:
        number += 1
        slug = f"{stem}-{number}"
    return slug
