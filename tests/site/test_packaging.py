import gettext
import shutil
import subprocess
import sys
import zipfile

import pytest

from lougawou_site.config.folders import ASSETS
from lougawou_site.config.translations import compile_translations
from tests.support.programs import INSTALL, Program

pytestmark = pytest.mark.spawns


def write_catalogue(locale_folder, night):
    source = locale_folder / "fr" / "LC_MESSAGES" / "django.po"
    source.parent.mkdir(parents=True, exist_ok=True)
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n'
    source.write_text(f'{header}\nmsgid "Night"\nmsgstr "{night}"\n', encoding="utf-8")
    return source


def test_a_catalogue_is_compiled_again_when_it_changes(tmp_path):
    for night in ("Nuit", "Nuit étoilée"):
        source = write_catalogue(tmp_path, night)
        compile_translations(tmp_path)
        with source.with_suffix(".mo").open("rb") as compiled:
            assert gettext.GNUTranslations(compiled).gettext("Night") == night


def test_the_wheel_carries_the_assets_and_compiled_translations(tmp_path):
    for name in ("pyproject.toml", "hatch_build.py", ".gitignore", "README.md"):
        shutil.copy(ASSETS / name, tmp_path)
    for name in ("lougawou_site", "lougawou_common", "games", "quiz", "templates", "static"):
        shutil.copytree(ASSETS / name, tmp_path / name)
    write_catalogue(tmp_path / "locale", "Nuit")
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel"]
    subprocess.run(build, cwd=tmp_path, check=True)

    [path] = (tmp_path / "dist").glob("*.whl")
    with zipfile.ZipFile(path) as wheel:
        names = set(wheel.namelist())
    assert names >= {
        "games/urls.py",
        "lougawou_site/_data/templates/404.html",
        "lougawou_site/_data/static/vendor/idiomorph.min.js",
        "lougawou_site/_data/locale/fr/LC_MESSAGES/django.mo",
    }
    assert not [name for name in names if name.endswith((".po", ".pyc"))]


@pytest.mark.parametrize(
    ("ci", "outcome"), [("", pytest.skip.Exception), ("true", pytest.fail.Exception)]
)
def test_a_missing_program_skips_a_test_but_fails_it_in_ci(monkeypatch, ci, outcome):
    monkeypatch.setenv("CI", ci)
    with pytest.raises(outcome, match=f"To install it: {INSTALL}"):
        Program("Nothing", ("no-such-program",), "nothing", "no test").require()


def test_a_run_ends_by_naming_what_is_missing_and_how_to_install_it():
    def said(*arguments):
        command = [sys.executable, "-m", "tests.support.programs", *arguments]
        return subprocess.check_output(command, cwd=ASSETS, env={"PATH": ""}, text=True)

    lines = said().splitlines()
    assert "  Chromium is missing: every test in a browser" in lines
    assert "  Redis is missing: several workers" in lines
    assert lines[-1] == f"To install it all: {INSTALL}"
    assert {"chromium-headless-shell", "redis-server"} <= set(said("--packages").split())
