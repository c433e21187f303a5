"""Copies of a PostgreSQL database, through its own client programs."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from django.core.management import CommandError
from django.db import connection
from django.utils.translation import gettext as _

from lougawou_common.storage.releases import applied_migrations

COPY = re.compile(r"COPY \S+\.(\w+) \((.*)\) FROM stdin;")
LONGEST_ROW = 16 * 1024 * 1024


def has_data() -> bool:
    return bool(connection.introspection.table_names())


def dump(target: Path) -> list[str]:
    """Returns the copy's migrations."""
    _run_connected("pg_dump", "--format=custom", "--compress=0", f"--file={target}")
    return applied_migrations()


def rows(
    source: Path, columns: Mapping[str, Sequence[str]]
) -> Iterator[tuple[str, dict[str, str]]]:
    """Each row of those tables in a copy, with those columns as far as it has them, as text.

    Raises `ValueError` if the copy is damaged. Nothing in it is run.
    """
    table = None
    names: list[str] = []
    for line in _script_of(source):
        if table is None:
            if start := COPY.fullmatch(line):
                table, names = start[1], start[2].replace('"', "").split(", ")
        elif line == "\\.":
            table = None
        elif table in columns:
            row = dict(zip(names, line.split("\t"), strict=True))
            yield table, {name: row[name] for name in columns[table] if name in row}


def _script_of(source: Path) -> Iterator[str]:
    command = [_find("pg_restore"), "--file=-", str(source)]
    # `dump` compresses nothing, so a script much longer than its copy is none of ours.
    left = 2 * source.stat().st_size
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        assert process.stdout
        while left > 0 and (line := process.stdout.readline(LONGEST_ROW)):
            left -= len(line)
            yield line.decode(errors="replace").rstrip("\r\n")
    if process.returncode or left <= 0:
        raise ValueError(source)


def load(source: Path) -> None:
    """Replace the database with that copy. A failure leaves it as it was."""
    script = source.with_suffix(".sql")
    portable = ["--no-owner", "--no-privileges", "--no-comments", "--no-tablespaces"]
    _run("pg_restore", ["--clean", "--if-exists", *portable, f"--file={script}", str(source)])
    # --clean alone would leave the tables that later migrations added.
    tables = map(connection.ops.quote_name, connection.introspection.table_names())
    drops = "".join(f"DROP TABLE {table} CASCADE;" for table in tables)
    _run_connected(
        "psql",
        "--no-psqlrc",
        "--single-transaction",
        "--set=ON_ERROR_STOP=1",
        f"--command=SET client_min_messages = error; SET lock_timeout = '20s'; {drops}",
        f"--file={script}",
    )


def _run_connected(program: str, *options: str) -> None:
    # These take the same options as psql, and the password stays out of the process list.
    command, env = connection.client.settings_to_cmd_args_env(
        connection.settings_dict, ["--no-password", *options]
    )
    _run(program, list(command[1:]), env)


def _find(program: str) -> str:
    path = shutil.which(program)
    if path is None:
        reason = _("%(program)s is not on PATH. Install PostgreSQL’s client programs.")
        raise CommandError(reason % {"program": program})
    return path


def _run(program: str, arguments: list[str], env: dict[str, str] | None = None) -> None:
    result = subprocess.run(
        [_find(program), *arguments],
        env={**os.environ, **(env or {})},
        capture_output=True,
        text=True,
        errors="replace",
        check=False,
    )
    if result.returncode:
        reason = " ".join(result.stderr.split())
        raise CommandError(
            _("%(program)s failed: %(reason)s") % {"program": program, "reason": reason}
        )
