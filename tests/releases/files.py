from pathlib import Path

import pytest


def of_each_release(name):
    """Runs the test with the `path` of that file, in each release's folder that has it."""
    paths = sorted(Path(__file__).parent.glob(f"*/{name}"))
    assert paths
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.parent.name)
