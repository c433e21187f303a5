"""Settings for every way of running. docs/running.md lists the environment variables."""

from urllib.parse import urlsplit

import environ

from lougawou_site.config import backends, public
from lougawou_site.config.folders import ASSETS, open_data_folder, secret_key_in

env = environ.Env()

DATA_FOLDER = open_data_folder()
SECRET_KEY = secret_key_in(DATA_FOLDER)
DEBUG = env.bool("LOUGAWOU_DEBUG", default=False)

# A laptop is reached by whatever address or name tonight's network gives it.
ALLOWED_HOSTS = ["*"]
# Browsers ignore this header on plain HTTP, and Chromium logs an error to say so.
SECURE_CROSS_ORIGIN_OPENER_POLICY: str | None = None

PUBLIC_URL = public.origin(env.str("LOUGAWOU_URL", default=""))
TRUSTED_PROXIES = public.proxies(
    env.str("LOUGAWOU_PROXIES", default="127.0.0.1 ::1" if PUBLIC_URL else "")
)
OPEN_SIGNUP = env.bool("LOUGAWOU_OPEN_SIGNUP", default=False)

if PUBLIC_URL:
    # A supervisor asks each worker for /healthz directly.
    ALLOWED_HOSTS = [str(urlsplit(PUBLIC_URL).hostname), "localhost", "127.0.0.1", "[::1]"]
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
    SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin"

INSTALLED_APPS = [
    "lougawou_site",
    "games",
    "quiz",
    # The admin's pages are loaded with the URLs, so that a command need not import them.
    "django.contrib.admin.apps.SimpleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "lougawou_site.server.headers.PageHeadersMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    # It comes before the CSRF check, which reads the body.
    "lougawou_site.server.sizes.BodyLimitMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "lougawou_site.admin.queries.AdminQueriesMiddleware",
    "lougawou_site.server.database_away.DatabaseAwayMiddleware",
]

ROOT_URLCONF = "lougawou_site.urls"
ASGI_APPLICATION = "lougawou_site.asgi.application"

DATABASES = {"default": backends.database(env.str("DATABASE_URL", default=""), DATA_FOLDER)}
# Each thread keeps a connection, and PostgreSQL has only so many for all the workers.
PAGE_THREADS = 32 if DATABASES["default"]["ENGINE"] == backends.SQLITE else 8
REDIS_URL = env.str("REDIS_URL", default="")
CHANNEL_LAYERS = {"default": backends.channel_layer(REDIS_URL)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
FIXTURE_DIRS = [ASSETS / "fixtures"]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        # With no loaders named, Django wraps its own in the cached loader.
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

LOGIN_URL = "login"
LOGIN_REDIRECT_URL = "dashboard"
LOGOUT_REDIRECT_URL = "login"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("fr", "Français")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
LANGUAGE_COOKIE_SAMESITE = "Lax"
LOCALE_PATHS = [ASSETS / "locale"]
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATIC_ROOT = DATA_FOLDER / "static"
STATICFILES_DIRS = [ASSETS / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "lougawou_site.server.bundles.BundlingStorage"},
}
# Hashed names come from STATIC_ROOT and plain names from their sources.
WHITENOISE_KEEP_ONLY_HASHED_FILES = True
WHITENOISE_USE_FINDERS = True
WHITENOISE_ALLOW_ALL_ORIGINS = False

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "filters": {
        "short": {"()": "lougawou_site.config.logs.WithoutTraceback"},
        "once": {"()": "lougawou_site.config.logs.WithoutRepeats"},
    },
    "handlers": {"terminal": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["terminal"], "level": "WARNING"},
    "loggers": {
        "channels_redis.pubsub": {"filters": ["short"]},
        "lougawou_common.outage": {"filters": ["once"]},
        # Django's own handlers show nothing when DEBUG is off. Its warnings are refused requests,
        # which would scroll the QR code away and print the secrets that some paths hold.
        "django": {"handlers": [], "level": "INFO" if DEBUG else "ERROR"},
        # A malformed or foreign Host header is the visitor's mistake, and needs no traceback.
        "django.security.DisallowedHost": {"level": "CRITICAL"},
    },
}
