"""Every setting comes from the environment and is optional. docs/operators.md lists them."""

import os
from pathlib import Path
from urllib.parse import urlsplit

from django.utils.functional import lazy

from cohao.runtime import data_folder, environment, https, sub_path
from cohao.runtime.database import database_settings

_env = environment.read()

DATA_DIR = _env.data_dir
DATABASES = {"default": database_settings(_env.DATABASE_URL, default_file=DATA_DIR / "cohao.sqlite3")}
REDIS_URL = _env.REDIS_URL
GIVEN_SECRET_KEY = _env.COHAO_SECRET_KEY
BACKUP_DIR = (_env.COHAO_BACKUP_DIR or DATA_DIR / "backups").expanduser().absolute()
STATUS_TOKEN = _env.COHAO_STATUS_TOKEN
DEFAULT_SITE_URL = "http://127.0.0.1:8000"
SITE_URL = _env.COHAO_URL or DEFAULT_SITE_URL
TIME_ZONE = _env.COHAO_TIME_ZONE
NODEBB_URL = _env.NODEBB_URL
NODEBB_CATEGORIES = _env.NODEBB_CATEGORIES
NODEBB_TOPICS = _env.NODEBB_TOPICS
NODEBB_TOKEN = _env.NODEBB_TOKEN
NODEBB_PLUGIN_SECRET = _env.NODEBB_PLUGIN_SECRET
POST_CATEGORIES = _env.COHAO_POST_CATEGORIES or NODEBB_CATEGORIES
AGENT_RATE = _env.COHAO_AGENT_RATE
AGENT_OPEN_DRAFTS = _env.COHAO_AGENT_OPEN_DRAFTS
PEOPLE_RATE = _env.COHAO_PEOPLE_RATE
TRUSTED_PROXY = _env.COHAO_BEHIND_PROXY
ONE_PERSON_TEAM = _env.COHAO_ONE_PERSON_TEAM
DATASET_LICENCE = _env.COHAO_LICENCE
FORUM_TERMS_COVER_LICENCE = _env.COHAO_FORUM_TERMS_COVER_LICENCE
CROSSREF_URL = _env.COHAO_CROSSREF_URL
ARXIV_URL = _env.COHAO_ARXIV_URL
SOURCE_CHECK_CONTACT = _env.COHAO_SOURCE_CHECK_CONTACT
MODEL_URL = _env.COHAO_MODEL_URL
MODEL = _env.COHAO_MODEL
MODEL_KEY = _env.COHAO_MODEL_KEY
MODEL_DAILY_CAP = _env.COHAO_MODEL_DAILY_CAP

# The mark lives with the data, so that no way of starting the service can show samples as real cases.
SAMPLE_MARK = "SAMPLE_DATA"
SAMPLE_DATA = os.access(DATA_DIR / SAMPLE_MARK, os.F_OK)

# Lazy, so that `cohao parse` and `cohao scan` leave nothing on disk.
SECRET_KEY = GIVEN_SECRET_KEY or lazy(data_folder.secret_key, str)(DATA_DIR)
DEBUG = False

_site = urlsplit(SITE_URL)
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]", _site.hostname or ""]
CSRF_TRUSTED_ORIGINS = [f"{_site.scheme}://{_site.netloc}"]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _site.scheme == "https"
CSRF_FAILURE_VIEW = "cohao.site.held_forms.csrf_failure"
globals().update(https.https_settings(SITE_URL, forum_url=NODEBB_URL))
# The forum may share the host name, and cookies ignore the port.
SESSION_COOKIE_NAME = "cohao_session"

INSTALLED_APPS = [
    "cohao",
    "cohao.accounts",
    "cohao.agents",
    "cohao.citations",
    "cohao.contributions",
    "cohao.forum_hooks",
    "cohao.monitoring",
    "cohao.rates",
    "cohao.runtime",
    "cohao.site",
    "reports",
    "reports.datasets",
    "reports.importing",
    "journal",
    "ledger",
    "nodebb_bridge",
    "nodebb_bridge.plugin",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "cohao.runtime.sub_path.take_off_prefix",
    "cohao.runtime.https.SchemeMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "cohao.middleware.content_security_policy",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "cohao.middleware.refuse_nul",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "cohao.site.held_forms.hold_unsent_forms",
]

ROOT_URLCONF = "cohao.urls"
WSGI_APPLICATION = "cohao.wsgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Each view names its own authentication and throttle.
REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "DEFAULT_PERMISSION_CLASSES": [],
    "DEFAULT_PARSER_CLASSES": ["cohao.api.formats.JsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["cohao.api.formats.JsonRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "cohao.api.formats.AlwaysJson",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "cohao.api.errors.exception_handler",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "COHAO API",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "POSTPROCESSING_HOOKS": [],
}

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # A wheel carries them inside the package, and a checkout beside it.
        "DIRS": [folder / "templates" for folder in Path(__file__).resolve().parents[:2]],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "cohao.site.context_processors.site_context",
            ]
        },
    }
]

# Each process keeps its own, and is told of no change: a case's text is kept under the case's stamp.
CACHES = {
    name: {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "LOCATION": name}
    for name in ("default", "template_fragments", "records", "lookups")
}

# An upload is not yet redacted, so none is ever spooled to disk.
FILE_UPLOAD_HANDLERS = ["django.core.files.uploadhandler.MemoryFileUploadHandler"]
# The largest trace, with the form around it.
FILE_UPLOAD_MAX_MEMORY_SIZE = 51 * 1024 * 1024

# Served straight from the installed packages: there is no collecting step to forget.
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True
globals().update(sub_path.path_settings(SITE_URL))

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = [
    "django.contrib.auth.backends.ModelBackend",
    "cohao.accounts.sessions.ForumBackend",
]
LOGIN_URL = "sign_in"
LOGIN_REDIRECT_URL = "my_submissions"
LOGOUT_REDIRECT_URL = "home"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]

USE_TZ = True
LANGUAGE_CODE = "zh-hans"
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
LANGUAGES = [("zh-hans", "简体中文"), ("en", "English")]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"outage": {"()": "cohao.runtime.logs.OutageIsWarning"}},
    "handlers": {"stderr": {"()": "cohao.runtime.logs.stderr_handler"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # A 4xx is the caller's matter, and its path may hold a sign-in link.
        "django.request": {"level": "ERROR", "filters": ["outage"]},
    },
}
