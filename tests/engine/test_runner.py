"""The scenario runner fails when it should."""

import subprocess
import sys

import pytest

from games.engine import Refused
from tests.support.scenarios import BadScenario, played

DEAL = "deal lougawou Ana:lougawou Ben:manman_dlo Cy:resident Dee:resident"


@pytest.mark.parametrize(
    ("lines", "error"),
    [
        ("dance", BadScenario),
        ("refuse dance", BadScenario),
        ("night; refuse pack Zoe", BadScenario),
        ("expect rain", BadScenario),
        ("pack Ben", Refused),
        ("night; refuse pack Ben", AssertionError),
        ("expect dead Ben", AssertionError),
        ("expect winners", AssertionError),
        ("expect mayor Ana", AssertionError),
        ("expect seen Ana nothing", AssertionError),
        ("leave Ana; expect playing", AssertionError),
    ],
)
def test_a_wrong_line_fails_the_case(lines, error):
    with pytest.raises(error):
        played(f"{DEAL}; {lines}")


def test_a_refused_line_leaves_the_game_where_it_was():
    assert played(f"{DEAL}; night; refuse pack Ana").step == "look"


@pytest.mark.spawns
def test_another_folder_can_be_played(tmp_path, pytestconfig):
    cases = f"## it holds\n{DEAL}  # four\n\nexpect playing\n## it fails\n{DEAL}\nexpect dead Ana\n"
    (tmp_path / "other.game").write_text(cases)
    command = ["-m", "pytest", "-v", "tests/test_scenarios.py", "--scenarios", str(tmp_path)]
    run = subprocess.run(
        [sys.executable, *command], cwd=pytestconfig.rootpath, capture_output=True, check=False
    )
    assert b"it holds] PASSED" in run.stdout
    assert b"1 failed, 1 passed" in run.stdout
