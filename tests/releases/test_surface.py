"""Each release's routes, commands and flags are still there."""

import json
import re

import pytest
from django.core.management import get_commands
from django.urls import get_resolver

from games.live.routing import websocket_urlpatterns
from tests.releases.files import of_each_release
from tests.support.server import run_lougawou

FLAGS = """
import json
from django.core.management import get_commands, load_command_class
usages = {{
    name: load_command_class(get_commands()[name], name).create_parser("", name).format_usage()
    for name in {names}
}}
print(json.dumps(usages))
"""


def routes(patterns, prefix=""):
    for each in patterns:
        route = prefix + str(each.pattern)
        yield from routes(each.url_patterns, route) if hasattr(each, "url_patterns") else [route]


def one_for_each_app(listed):
    """The admin has one route for all its apps, which it names in no fixed order."""
    found = set()
    for route in listed:
        apps = re.search(r"app_label>([\w|]+)", route)
        found |= {f"admin/{app}/" for app in apps[1].split("|")} if apps else {route}
    return found


@of_each_release("surface.json")
def test_its_routes_and_commands_are_still_there(path):
    released = json.loads(path.read_text())
    present = routes([*get_resolver().url_patterns, *websocket_urlpatterns])
    assert one_for_each_app(released["routes"]) - one_for_each_app(present) == set()
    assert set(released["commands"]) - get_commands().keys() == set()


@pytest.mark.spawns
@of_each_release("surface.json")
def test_its_flags_are_still_there(path, tmp_path):
    """In a process of its own, because loading `runserver` installs Twisted's reactor."""
    released = json.loads(path.read_text())["flags"]
    script = f"exec({FLAGS.format(names=list(released))!r}, {{}})"
    usages = json.loads(run_lougawou("shell", "--no-imports", "-c", script, data=tmp_path).stdout)
    for name, flags in released.items():
        assert set(flags) - set(re.findall(r"--[a-z-]+", usages[name])) == set(), name
