"""The example runs, and the manual names only what exists."""

import re
import runpy
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
FOLDERS = "games|quiz|lougawou_site|lougawou_common|tests|templates|scripts|examples|deploy|locale"


def test_the_example_of_the_engine(capsys):
    runpy.run_path(str(ROOT / "examples" / "one_game.py"))
    assert capsys.readouterr().out.splitlines() == [
        "Ben has seen: ['lougawou']",
        "Chloé has seen: []",
        "The pack cannot choose itself: refused.target",
        "Dead at dawn: ['Chloé']",
        "Winners: town ['Ben', 'Chloé', 'Dédé', 'Élie']",
    ]


def headings(page):
    titles = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_its_paths_and_links_lead_somewhere(page):
    text = page.read_text(encoding="utf-8")
    # A path with a capital letter stands for one that the reader chooses.
    paths = re.findall(rf"`((?:{FOLDERS})/[a-z0-9_./]*)`", text)
    assert [path for path in paths if not (ROOT / path).exists()] == []
    for name, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not heading or heading in headings(target), heading
