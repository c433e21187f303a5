"""The distinctions, and one's own games. The admin's user is often the host: no card is here."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.models import Distinction, Game
from games.wording import BOOKS, Words

admin.site.register(Distinction, list_display=("__str__", *Distinction.TEXT_FIELDS))


class RulesFilter(admin.SimpleListFilter):
    title = _("rules")
    parameter_name = "rules"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(key, Words(key).term(f"rules.{key}")) for key in BOOKS]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> QuerySet[Game]:
        return queryset.filter(rules=self.value()) if self.value() else queryset


@admin.register(Game)
class GameAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = fields = ("table", "rule_set", "started_at", "finished_at", "winning_side")
    list_filter = (RulesFilter,)
    ordering = ("-started_at",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return Game.objects.filter(table__host__username=request.user.get_username()).defer("state")

    @admin.display(description=_("rules"), ordering="rules")
    def rule_set(self, game: Game) -> str:
        return Words(game.rules).term(f"rules.{game.rules}")

    @admin.display(description=_("winner"), ordering="winner")
    def winning_side(self, game: Game) -> str:
        return game.winner and Words(game.rules).term(f"side.{game.winner}")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        return False
