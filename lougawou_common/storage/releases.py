"""Which release a database is from. Its applied migrations tell."""

from collections.abc import Iterable

from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder


def applied_migrations() -> list[str]:
    return sorted(map(".".join, MigrationRecorder(connection).applied_migrations()))


def from_the_future(migrations: Iterable[str]) -> list[str]:
    """Those of these migrations that this release has never heard of."""
    known: set[str] = set()
    for key, migration in MigrationLoader(None).disk_migrations.items():
        known.update(map(".".join, [key, *migration.replaces]))
    return sorted(set(migrations) - known)


def needs_migrating() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))
