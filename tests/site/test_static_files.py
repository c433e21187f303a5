"""Collecting the static files, alone and beside a running server."""

import pytest
from django.contrib.staticfiles.storage import staticfiles_storage

from lougawou_site import settings as real_settings
from lougawou_site.server.static_files import collect_static_files


@pytest.fixture
def source(settings, tmp_path):
    """The only static file, not yet written."""
    source = tmp_path / "sources" / "look.css"
    source.parent.mkdir()
    settings.STORAGES = real_settings.STORAGES
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATICFILES_DIRS = [source.parent]
    settings.STATIC_ROOT = tmp_path / "collected"
    return source


def writings(folder):
    """Each file that pages link to, with what changes when it is written again."""
    return {
        path: (path.stat().st_ino, path.stat().st_mtime_ns)
        for path in folder.rglob("*")
        if path.is_file() and path.name != "staticfiles.json"
    }


def test_a_changed_static_file_is_collected_again(settings, source):
    for rule in ("p { color: red }", "p { color: green }"):
        source.write_text(rule)
        collect_static_files(clear=True)
        [collected] = settings.STATIC_ROOT.glob("*.css")
        assert collected.read_text() == rule
        assert staticfiles_storage.url("look.css") == f"/static/{collected.name}"


def test_a_changed_file_is_added_beside_the_one_that_a_running_server_serves(settings, source):
    source.write_text("p { color: red }")
    collect_static_files(clear=True)
    before = writings(settings.STATIC_ROOT)
    source.write_text("p { color: green }")
    collect_static_files()
    [added] = writings(settings.STATIC_ROOT).keys() - before.keys()
    assert before.items() < writings(settings.STATIC_ROOT).items()
    assert added.read_text() == "p { color: green }"
    assert staticfiles_storage.url("look.css") == f"/static/{added.name}"
    assert added.name in (settings.STATIC_ROOT / "staticfiles.json").read_text()


@pytest.mark.parametrize("folder", ["collected", "collected-new"])
def test_a_manifest_cut_short_by_a_crash_is_replaced(settings, source, tmp_path, folder):
    source.write_text("p { color: red }")
    (tmp_path / folder).mkdir()
    (tmp_path / folder / "staticfiles.json").write_text('{"paths": {"lo')
    collect_static_files(clear=True)
    assert not (tmp_path / "collected-new").exists()
    [collected] = settings.STATIC_ROOT.glob("*.css")
    assert staticfiles_storage.url("look.css") == f"/static/{collected.name}"


def test_a_starting_worker_rewrites_no_file_that_another_is_serving(server, make_server):
    before = writings(server.data / "static")
    assert {".css", ".js", ".gz"} <= {path.suffix for path in before}
    make_server(beside=server)
    assert writings(server.data / "static") == before
