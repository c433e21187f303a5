"""Options and fixtures for every test. tests/support/settings.py chooses the data folder."""

import gc

# Here, because importing it runs ldconfig, and a quick test may start nothing.
import ifaddr  # noqa: F401
import pytest
from django.conf import settings
from django.utils import translation
from hypothesis import HealthCheck, settings as hypothesis_settings

from games.tables import table_cache
from lougawou_common import rates
from lougawou_site.config import backends
from lougawou_site.config.translations import compile_translations
from tests.support.browser import browser, devices  # noqa: F401
from tests.support.engines import windows  # noqa: F401
from tests.support.postgres import postgres, postgres_cluster  # noqa: F401
from tests.support.redis import redis  # noqa: F401
from tests.support.server import make_server, prepared_data, server, workers  # noqa: F401
from tests.support.still_clock import still_server  # noqa: F401

# The same examples at every run. `--hypothesis-profile thorough` looks for new ones.
hypothesis_settings.register_profile(
    "quick",
    max_examples=50,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
hypothesis_settings.register_profile(
    "thorough", hypothesis_settings.get_profile("quick"), max_examples=2000, derandomize=False
)
hypothesis_settings.load_profile("quick")

for folder in settings.LOCALE_PATHS:
    compile_translations(folder)

ON_POSTGRESQL = settings.DATABASES["default"]["ENGINE"] == backends.POSTGRESQL
#: The fixtures that start another process.
SPAWNING = {"browser", "postgres", "prepared_data", "redis", "windows"}


def pytest_addoption(parser):
    parser.addoption(
        "--scenarios",
        metavar="DIR",
        help="play the .game files of this folder instead of those in tests/scenarios",
    )


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    for test in items:
        if SPAWNING.intersection(test.fixturenames):
            test.add_marker("spawns")
    yield
    if ON_POSTGRESQL:
        items[:] = filter(_uses_the_test_database, items)
    # The longest first, so that no worker is left alone with one at the end.
    items.sort(
        key=lambda test: (
            test.path.stem != "test_kills",
            not {"browser", "windows"}.intersection(test.fixturenames),
        )
    )
    # What is loaded by now stays, and need not be scanned at every collection.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _quick_tests_spawn_nothing(request, monkeypatch):
    def refuse(self, command, *arguments, **options):
        pytest.fail(f"This test starts {command}. Mark it with `spawns`.")

    if not request.node.get_closest_marker("spawns"):
        monkeypatch.setattr("subprocess.Popen.__init__", refuse)


def _uses_the_test_database(test):
    fixtures = {"db", "transactional_db"}.intersection(test.fixturenames)
    return fixtures or test.get_closest_marker("django_db")


@pytest.fixture(scope="session")
def django_db_modify_db_settings(request, django_db_modify_db_settings):
    if ON_POSTGRESQL:
        url = request.getfixturevalue("postgres_cluster").url
        settings.DATABASES["default"].update(backends.database(url, settings.DATA_FOLDER))


@pytest.fixture(autouse=True)
def _fresh_start():
    """Tests share their address and their ids, and a request leaves its language active."""
    rates.own_counts.storage.reset()
    translation.deactivate()
    table_cache.clear()
