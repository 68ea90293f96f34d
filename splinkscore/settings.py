"""Django's settings. What an operator may change comes from the environment."""

import hashlib
from datetime import timedelta
from pathlib import Path

import django_stubs_ext
from csp.constants import NONE, SELF

from splinkscore import environment, logs

django_stubs_ext.monkeypatch()

PACKAGE_DIR = Path(__file__).parent
DATA_DIR = environment.data_dir()
DEBUG = environment.switch("DEBUG")
SECRET_KEY = environment.secret_key(DATA_DIR)
DATABASES = {"default": environment.database(DATA_DIR)}
REDIS_URL = environment.redis_url()
# Whether other servers may be writing too, so that rooms and live pages must look for changes.
SEVERAL_PROCESSES = bool(REDIS_URL) or "postgresql" in DATABASES["default"]["ENGINE"]
BACKUP_DIR = environment.backup_dir(DATA_DIR)
BACKUP_MINUTES = environment.number("BACKUP_MINUTES", 5, 0, 1440)
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

PUBLIC_URL = environment.origin("PUBLIC_URL")
# `serve` adds this computer's own addresses to the list, as it learns them.
ALLOWED_HOSTS = [
    *("localhost", "127.0.0.1", "[::1]"),
    *environment.hosts("ALLOWED_HOSTS"),
    *environment.host_of(PUBLIC_URL),
]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []

_https = PUBLIC_URL.startswith("https:")
TRUSTED_PROXIES = environment.networks("TRUSTED_PROXIES", "127.0.0.1,::1" if _https else "")
SECURE_SSL_REDIRECT = _https
SECURE_SSL_HOST = PUBLIC_URL.removeprefix("https://") if _https else None
SECURE_REDIRECT_EXEMPT = ["^healthz$"]
SECURE_HSTS_SECONDS = 180 * 24 * 3600 if _https else 0
# HSTS for subdomains, and preloading, bind other sites. That is for the domain's owner to choose.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

INSTALLED_APPS = [
    "splinkscore",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "axes",
    "csp",
    "django_htmx",
    "ninja",
    "servestatic",
    "template_partials",
]

MIDDLEWARE = [
    "servestatic.middleware.ServeStaticMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "splinkscore.web.middleware.submissions.SubmissionMiddleware",
    "splinkscore.web.middleware.outages.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "axes.middleware.AxesMiddleware",
    "splinkscore.web.middleware.refusals.RefusalMiddleware",
]

ROOT_URLCONF = "splinkscore.urls"
ASGI_APPLICATION = "splinkscore.asgi.application"

# A wheel carries the templates inside the package; a checkout has them beside it.
_packaged = PACKAGE_DIR / "templates"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_packaged if _packaged.is_dir() else PACKAGE_DIR.parent / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.contrib.humanize.templatetags.humanize",
                "django.templatetags.i18n",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "splinkscore.web.tags",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
FORM_RENDERER = "splinkscore.web.forms.Renderer"

# Browser modules import each other by relative path, so the cache-busting hash is in the folder's
# name and not in each file's.
_digest = hashlib.sha256()
for _path in sorted((PACKAGE_DIR / "static").rglob("*.*")):
    _digest.update(_path.read_bytes())
STATIC_URL = "/static/" if DEBUG else f"/static/{_digest.hexdigest()[:10]}/"
SERVESTATIC_USE_FINDERS = True
SERVESTATIC_MAX_AGE = 0 if DEBUG else 7 * 24 * 3600

AUTH_USER_MODEL = "splinkscore.User"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "NumericPassword", "UserAttributeSimilarity")
]
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = "dashboard"
LOGOUT_REDIRECT_URL = "home"

# A whole venue shares one address, so one person's mistakes must not lock out the others.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=10)
# Otherwise a wrong password every few minutes would keep an organiser locked out for good.
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_LOCKOUT_TEMPLATE = "accounts/locked_out.html"

SESSION_ENGINE = "splinkscore.web.sessions"
# Cookies ignore ports, so default names would clash with other apps on localhost.
SESSION_COOKIE_NAME = "splinkscore_session"
CSRF_COOKIE_NAME = "splinkscore_csrf"
SESSION_COOKIE_AGE = 180 * 24 * 3600
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _https

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

DATA_UPLOAD_MAX_MEMORY_SIZE = 2 * 1024 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 2500  # a form can say who each of the largest event's players is
# The cache holds the rate limits' counts. It is large because a full cache forgets some of them.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 50_000},
    }
}

LANGUAGE_CODE = "en-gb"
TIME_ZONE = environment.time_zone()

LOG_REQUESTS = environment.switch("LOG_REQUESTS")
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "splinkscore.logs.SecretlessFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "splinkscore": {"level": "INFO"},
        "uvicorn.access": {"level": "INFO"},
        "uvicorn.error": {"filters": [logs.is_not_cancellation]},
    },
}
