"""`pytest --ds tests.support.on_postgresql` runs the tests that use Django's test database.

tests/conftest.py starts the PostgreSQL and fills in its address.
"""

from lougawou_site.config.backends import POSTGRESQL
from tests.support.settings import *  # noqa: F403

DATABASES = {"default": {"ENGINE": POSTGRESQL, "NAME": "postgres"}}
