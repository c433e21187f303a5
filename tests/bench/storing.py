"""A long history, made quickly: one table of demo games, copied and given to regulars."""

import sqlite3
from contextlib import closing

GAMES_A_TABLE = 10
#: Each column that names a row, and so moves with each copy.
KEYS = ("id", "table_id", "game_id", "seat_id")
STRIDE = 100_000
SHARED = ("games_distinction", "games_regular")
#: The demo's own regulars, who have the ids from 1.
PLAYERS = 12
#: One regular in this many has the name of the one before, and is suggested as a double.
NAMESAKE_EVERY = 25


def grow_history(server, games, regulars):
    """All of them are the owner's, at `GAMES_A_TABLE` a table and a table a day until today.

    The first regular has played in every game, and the others take turns.
    """
    server.run("demo", "--games", str(GAMES_A_TABLE)).check_returncode()
    with closing(sqlite3.connect(server.data / "lougawou.sqlite3")) as database, database:
        database.execute("UPDATE games_table SET code = '', purpose = 'play'")
        _copy_table(database, games // GAMES_A_TABLE)
        _fill_roster(database, regulars)
        for table in ("games_person", "games_seat"):
            turn = f"(id / {STRIDE}) * {PLAYERS - 1} + regular_id - 2"
            database.execute(
                f"UPDATE {table} SET regular_id = 2 + ({turn}) % ? WHERE regular_id > 1",
                [regulars - 1],
            )
        database.execute("UPDATE games_seat SET borrowed_device = ''")
        earlier = f"datetime(finished_at, -(id / {STRIDE}) || ' days')"
        database.execute(f"UPDATE games_game SET finished_at = {earlier}")


def _copy_table(database, tables):
    listed = "SELECT name FROM sqlite_master WHERE type = 'table' AND name LIKE 'games_%'"
    for (table,) in database.execute(f"{listed} AND name NOT IN {SHARED}").fetchall():
        columns = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
        values = ", ".join(f'"{name}" + :by' if name in KEYS else f'"{name}"' for name in columns)
        database.executemany(
            f"INSERT INTO {table} SELECT {values} FROM {table} WHERE id < {STRIDE}",
            [{"by": copy * STRIDE} for copy in range(1, tables)],
        )


def _fill_roster(database, regulars):
    database.execute("UPDATE games_regular SET practice = 0")
    for pk in range(PLAYERS + 1, regulars + 1):
        number = pk - (pk % NAMESAKE_EVERY == 0)
        database.execute(
            "INSERT INTO games_regular"
            " (id, name, search_key, former_names, practice, erased, seen_at, counted, host_id)"
            " SELECT ?, ?, ?, '[]', 0, 0, seen_at, 1, host_id FROM games_regular WHERE id = 1",
            [pk, f"Guest {number}", f"guest{number}"],
        )
    database.execute(
        "INSERT INTO games_knownphone (regular_id, device, own) SELECT id, id, 1 FROM games_regular"
    )
