"""Release 0.1.0 kept a name at each table, and knew a player only by their phone."""

import json

import pytest

from tests.support.server import run_lougawou

AS_IN_THE_FIRST_RELEASE = """
from datetime import timedelta
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone
executor = MigrationExecutor(connection)
apps = executor.migrate([("games", "0002_distinctions")]).apps
users = apps.get_model("auth", "User").objects
ours, theirs = (users.create(username=name, last_login=timezone.now()) for name in "ab")
evenings = [
    (ours, "play", [("Emma", "e"), ("Jean-Pierre", ""), ("Fred", "f"), ("Lætitia", "l")]),
    (ours, "play", [("Emma", "e"), ("jean pierre", ""), ("Kevin", "f"), ("Lætitia", "m")]),
    (ours, "rehearsal", [("Colibri", "e")]),
    (theirs, "play", [("Emma", "e")]),
]
for day, (host, purpose, people) in enumerate(evenings):
    when = timezone.now() - timedelta(days=30 - day)
    table = apps.get_model("games", "Table").objects.create(
        host=host, purpose=purpose, rules="lougawou", active_at=when
    )
    game = table.games.create(host=host, rules="lougawou", finished_at=when, winner="town")
    for number, (name, device) in enumerate(people):
        person = table.people.create(name=name, device=device, position=number, removed=number == 2)
        game.seats.create(
            person=person, number=number, dealt="resident", card="resident", won=True
        )
"""
AS_IT_OPENS_NOW = """
import json
from games.history.listing import games_played_on
from games.history.standings import kept_standings
from games.models import Regular, Seat
from games.services.counting import catch_up
from games.tables.names import search_key
from games.tables.roster import known_on, suggested_merges
catch_up(1)
found = {}
found["seats"] = list(Seat.objects.order_by("pk").values_list("regular__name", flat=True))
found["wins"] = sorted([each.regular.name, each.sums.wins] for each in kept_standings(1, None, ""))
found["suggested"] = sorted([one.name, other.name] for one, [other] in suggested_merges(1, 9))
found["again"] = [each.name for each in known_on(1, "f")]
found["games"] = [game.pk for game in games_played_on("f")]
for regular in Regular.objects.all():
    assert regular.search_key == search_key(regular.name)
print(json.dumps(found))
"""


@pytest.mark.spawns
@pytest.mark.parametrize("database", ["sqlite", "postgres"])
def test_one_name_on_one_phone_is_one_regular_and_other_merges_are_suggested(
    database, request, tmp_path
):
    env = request.getfixturevalue("postgres").env if database == "postgres" else None

    def run(*arguments):
        result = run_lougawou(*arguments, data=tmp_path, env=env)
        assert result.returncode == 0, result.stderr
        return result.stdout

    run("migrate", "auth")
    run("shell", "--no-imports", "-c", AS_IN_THE_FIRST_RELEASE)
    run("migrate")
    assert json.loads(run("shell", "--no-imports", "-c", AS_IT_OPENS_NOW)) == {
        "seats": [
            *("Emma", "Jean-Pierre", "Fred", "Lætitia"),
            *("Emma", "jean pierre", "Kevin", "Lætitia"),
            *("Colibri", "Emma"),
        ],
        "wins": [
            *(["Emma", 2], ["Fred", 1], ["Jean-Pierre", 1], ["Kevin", 1]),
            *(["Lætitia", 1], ["Lætitia", 1], ["jean pierre", 1]),
        ],
        "suggested": [["Fred", "Kevin"], ["Jean-Pierre", "jean pierre"], ["Lætitia", "Lætitia"]],
        "again": ["Kevin", "Fred"],
        "games": [2, 1],
    }
