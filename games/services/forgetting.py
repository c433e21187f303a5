"""Deleting a game or a table. Whoever is left with no game and no table goes too."""

from django.db import transaction

from games.models import Game, Regular, Table

from .changes import changing
from .counting import count_again
from .dealing import clear_game
from .roster import drop_unused


def delete_game(game: Game) -> None:
    with changing(game.table_id) as loaded:
        if loaded.table.game_id == game.pk:
            clear_game(loaded)
        players = list(game.seats.values_list("regular", flat=True))
        Game.objects.filter(pk=game.pk).delete()
        _after_losing_games(players)


@transaction.atomic
def delete_table(table: Table) -> None:
    doomed = list(Table.objects.select_for_update().filter(pk=table.pk))
    players = {
        *Regular.objects.filter(places__table__in=doomed).values_list("pk", flat=True),
        *Regular.objects.filter(seats__game__table__in=doomed).values_list("pk", flat=True),
    }
    Table.objects.filter(pk=table.pk).delete()
    _after_losing_games(list(players))


def _after_losing_games(regular_ids: list[int]) -> None:
    drop_unused(regular_ids)
    count_again(Regular.objects.filter(pk__in=regular_ids))
