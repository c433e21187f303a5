"""What a backup holds, and what the server holds now, counted alike."""

from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from django.contrib.auth.models import User

from games.models import Game, Regular, Table
from lougawou_common.storage.releases import from_the_future
from lougawou_site.backups import actions, archive
from quiz.models import Question

#: These names are stored, so every release's backup has them, or lacks the table.
COLUMNS = {
    "django_migrations": ("app", "name"),
    "auth_user": ("username", "is_superuser", "is_active"),
    "games_table": (),
    "games_game": (),
    "quiz_question": (),
    "games_regular": ("practice", "erased"),
}
ROSTER_MIGRATION = "games.0010_fill_roster"
#: As SQLite and PostgreSQL write it.
TRUE = {"1", "t"}
#: A database packs about six times smaller. One that claims more than this would fill the disk.
MOST_SWELLING = 100


@dataclass(frozen=True)
class Contents:
    accounts: int
    tables: int
    games: int
    questions: int
    #: None for a backup from before there were any, whose players become regulars.
    regulars: int | None
    owners: list[str]


def of_the_server() -> Contents:
    owners = User.objects.filter(is_superuser=True, is_active=True)
    return Contents(
        accounts=User.objects.count(),
        tables=Table.objects.count(),
        games=Game.objects.count(),
        questions=Question.objects.count(),
        regulars=Regular.objects.filter(practice=False, erased=False).count(),
        owners=sorted(owners.values_list("username", flat=True)),
    )


def of_a_backup(path: Path, name: str) -> tuple[datetime, Contents]:
    """When it was made and what it holds. Refuses one that could not be restored here."""
    with actions.unpacked(path, name, MOST_SWELLING * path.stat().st_size) as backup:
        try:
            made_at = datetime.strptime(backup.manifest.made_at, archive.TIME).replace(tzinfo=UTC)
            if not 2000 < made_at.year < 9000:  # Beyond, a time zone can take it out of range.
                raise archive.NotABackup(name)
            return made_at, _read(backup.database, name)
        except (KeyError, TypeError, ValueError) as error:
            raise archive.NotABackup(name) from error


def _read(database: Path, name: str) -> Contents:
    counts: Counter[str] = Counter()
    migrations, owners = [], []
    for table, row in actions.engine().rows(database, COLUMNS):
        if table == "django_migrations":
            migrations.append(f"{row['app']}.{row['name']}")
        elif table == "auth_user" and {row["is_superuser"], row["is_active"]} <= TRUE:
            owners.append(row["username"])
        counts[table] += table != "games_regular" or TRUE.isdisjoint(row.values())
    # The manifest is not believed here: it is the database that the next start must run on.
    if "lougawou_site.0001_initial" not in migrations:
        raise archive.NotABackup(name)
    if from_the_future(migrations):
        raise archive.TooNew(name)
    predates_regulars = ROSTER_MIGRATION not in migrations
    return Contents(
        accounts=counts["auth_user"],
        tables=counts["games_table"],
        games=counts["games_game"],
        questions=counts["quiz_question"],
        regulars=None if predates_regulars else counts["games_regular"],
        owners=sorted(owners),
    )
