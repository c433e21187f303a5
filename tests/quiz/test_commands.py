import io

import pytest
from django.core.management import CommandError, call_command

from quiz.models import Question
from tests.quiz.samples import PELEE, as_csv, bank, make_question, table
from tests.support.server import run_lougawou


def run(*arguments):
    output = io.StringIO()
    call_command(*arguments, stdout=output)
    return output.getvalue()


@pytest.mark.django_db
@pytest.mark.parametrize("name", ["bank.csv", "mes questions.XLSX"])
def test_export_then_import(tmp_path, name):
    make_question()
    assert run("quiz_export", tmp_path / name) == "Questions exported: 1.\n"
    Question.objects.all().delete()
    assert run("quiz_import", "--dry-run", tmp_path / name).startswith("New: 1.")
    assert bank() == []
    assert run("quiz_import", tmp_path / name) == "New: 1. Changed: 0. Unchanged: 0.\n"
    assert bank() == [PELEE]


@pytest.mark.django_db
def test_mistakes_are_explained(tmp_path):
    (tmp_path / "bad.csv").write_bytes(as_csv(table(PELEE | {"status": "soon"})))
    for command, name, message in [
        ("quiz_import", "bad.csv", "Nothing was imported.\nRow 2, status: “soon”"),
        ("quiz_import", "absent.csv", "Cannot read .*absent.csv"),
        ("quiz_export", "bank.pdf", "must end in .csv or .xlsx"),
        ("quiz_export", "absent/bank.csv", "Cannot write"),
    ]:
        with pytest.raises(CommandError, match=message):
            run(command, tmp_path / name)


def test_standard_output_is_utf8_csv_whatever_the_terminal(server, tmp_path):
    (tmp_path / "new.csv").write_bytes(as_csv(table(PELEE)))
    assert server.run("quiz_import", str(tmp_path / "new.csv")).returncode == 0
    result = run_lougawou("quiz_export", data=server.data, env={"PYTHONIOENCODING": "ascii"})
    header, row = as_csv(table(PELEE)).decode().splitlines()
    lines = result.stdout.splitlines()
    assert (lines[0], len(lines)) == (header, 202)
    assert row in lines


@pytest.mark.spawns
def test_an_import_can_be_the_first_thing_run_on_a_machine(tmp_path):
    (tmp_path / "new.csv").write_bytes(as_csv(table(PELEE)))
    result = run_lougawou("quiz_import", str(tmp_path / "new.csv"), data=tmp_path / "data")
    assert result.stdout == "New: 1. Changed: 0. Unchanged: 0.\n"
    assert len(run_lougawou("quiz_export", data=tmp_path / "data").stdout.splitlines()) == 202
