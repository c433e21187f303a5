"""Django's pages for users and groups, with the names that it keeps in English translated."""

from typing import Any

from django.contrib.admin import RelatedFieldListFilter, display
from django.contrib.auth.admin import GroupAdmin, UserAdmin
from django.contrib.auth.models import Group, Permission
from django.db.models import Model
from django.http import HttpRequest
from django.utils.translation import gettext, gettext_lazy as _, gettext_noop

#: The groups that Lougawou makes. They are stored under these English names.
OWN_GROUPS = (gettext_noop("Hosts"), gettext_noop("Quiz editors"))
VERBS = {
    "add": _("can add"),
    "change": _("can change"),
    "delete": _("can delete"),
    "view": _("can view"),
}


def _group_name(name: str) -> str:
    return gettext(name) if name in OWN_GROUPS else name


def _label(choice: Model) -> str:
    if isinstance(choice, Permission) and (verb := VERBS.get(choice.codename.partition("_")[0])):
        return f"{choice.content_type} | {verb}"
    return _group_name(str(choice))


def _translated(field: Any) -> Any:
    field.label_from_instance = _label
    return field


class GroupFilter(RelatedFieldListFilter):
    def field_choices(self, *args: Any, **kwargs: Any) -> Any:
        return [(pk, _group_name(str(name))) for pk, name in super().field_choices(*args, **kwargs)]


class AccountAdmin(UserAdmin):  # type: ignore[type-arg]
    list_filter = ("is_staff", "is_superuser", "is_active", ("groups", GroupFilter))

    def formfield_for_manytomany(self, *args: Any, **kwargs: Any) -> Any:
        return _translated(super().formfield_for_manytomany(*args, **kwargs))


class GroupOfAccountsAdmin(GroupAdmin):
    list_display = ("title",)
    readonly_fields = ("title",)

    def get_fields(self, request: HttpRequest, obj: Group | None = None) -> tuple[str, ...]:
        # Our groups are found by their names: renaming Hosts would lock every host out.
        return ("title" if obj and obj.name in OWN_GROUPS else "name", "permissions")

    def formfield_for_manytomany(self, *args: Any, **kwargs: Any) -> Any:
        return _translated(super().formfield_for_manytomany(*args, **kwargs))

    @display(description=_("name"), ordering="name")
    def title(self, group: Group) -> str:
        return _group_name(group.name)
