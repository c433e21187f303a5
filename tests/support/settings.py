"""The real settings, on a throwaway data folder.

pytest-django and mypy load settings before any conftest.py, so the folder is chosen here.
"""

import atexit
import os
import shutil
import tempfile

os.environ["LOUGAWOU_DATA"] = tempfile.mkdtemp(prefix="lougawou-tests-")
atexit.register(shutil.rmtree, os.environ["LOUGAWOU_DATA"], ignore_errors=True)

# A developer's shell may name the servers of another project.
for name in ("DEBUG", "URL", "PROXIES", "OPEN_SIGNUP"):
    os.environ.pop(f"LOUGAWOU_{name}", None)
for name in ("DATABASE_URL", "REDIS_URL"):
    os.environ.pop(name, None)
# No test, nor any server that one starts, may ask the developer's own desktop for anything.
os.environ["LOUGAWOU_STAY_AWAKE"] = "0"
os.environ["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={os.environ['LOUGAWOU_DATA']}/no-bus"

from lougawou_site.settings import *  # noqa: E402, F403
from lougawou_site.settings import DATA_FOLDER, DATABASES, MIDDLEWARE, STORAGES  # noqa: E402

# WhiteNoise reads every static file for each new client. The tests of a real server have it.
MIDDLEWARE = [each for each in MIDDLEWARE if not each.startswith("whitenoise")]
STORAGES = STORAGES | {
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
}

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

# A file, because threads that share an in-memory database fail instead of waiting for the lock.
DATABASES["default"]["TEST"] = {"NAME": str(DATA_FOLDER / "test.sqlite3")}
DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
