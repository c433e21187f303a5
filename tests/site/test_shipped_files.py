"""The server has all that the checkout holds. scripts/check-install runs these on an install."""

import csv
import json
from html import unescape

from babel.messages.pofile import read_po

from tests.support.server import CHECKOUT, INSTALLED
from tests.support.visitor import Visitor

FRENCH = CHECKOUT / "locale" / "fr" / "LC_MESSAGES" / "django.po"


def files_in(folder):
    paths = [path for path in (CHECKOUT / folder).rglob("[!.]*") if path.is_file()]
    assert paths
    return {path.relative_to(CHECKOUT / folder).as_posix(): path for path in paths}


def evaluate(server, setup, expression, given=None):
    """In the server's own Python, where `given` has that name."""
    file = server.data / "given.json"
    file.write_text(json.dumps(given))
    script = f"import json\ngiven = json.load(open({str(file)!r}))\n{setup}\n"
    result = server.run("shell", "--no-imports", "-c", f"{script}print(json.dumps({expression}))")
    assert result.stderr == ""
    return json.loads(result.stdout)


def test_it_runs_the_code_under_test(server):
    folder = evaluate(server, "from lougawou_site.config.folders import ASSETS", "str(ASSETS)")
    assert folder.endswith("_data") if INSTALLED else folder == str(CHECKOUT.resolve())


def test_every_static_file_is_served(server):
    visitor = Visitor(server.loopback)
    for name, path in files_in("static").items():
        assert visitor.get(f"/static/{name}").content == path.read_bytes(), name


def test_every_template_loads(server):
    templates = files_in("templates")
    setup = "from django.template.loader import get_template"
    found = evaluate(
        server, setup, "[get_template(x).template.source for x in given]", [*templates]
    )
    assert found == [path.read_text(encoding="utf-8") for path in templates.values()]


def test_the_questions_are_loaded(server):
    with (CHECKOUT / "fixtures" / "questions.csv").open(encoding="utf-8-sig") as file:
        shipped = {row["key"] for row in csv.DictReader(file)}
    loaded = {row["key"] for row in csv.DictReader(server.run("quiz_export").stdout.splitlines())}
    assert loaded == shipped


def test_it_speaks_french(server):
    with FRENCH.open("rb") as file:
        plain = [each for each in read_po(file) if not (each.pluralizable or each.context)]
    french = {each.id: each.string for each in plain if each.id and each.string and not each.fuzzy}
    setup = "from django.utils.translation import activate, gettext\nactivate('fr')"
    assert evaluate(server, setup, "{x: gettext(x) for x in given}", [*french]) == french
    page = Visitor(server.loopback).get("/accounts/login/", {"Accept-Language": "fr"}).text
    assert french["Host sign-in"] in unescape(page)
