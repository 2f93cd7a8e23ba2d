from contextlib import closing

import pytest
from django.core.cache import caches
from django.utils import translation
from hypothesis import settings as hypothesis_settings

from tests.install import POSTGRES_URL, Install

pytest_plugins = ["tests.forum.fixtures", "tests.ledger.fixtures"]

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


# These test packages that cannot import Django, so no database can change their results.
WITHOUT_DATABASE = (
    "tests/reports/parsing/",
    "tests/scanner/",
    "tests/reports/schema/",
    "tests/reports/suggesting/",
    "tests/reports/traces/",
)


def pytest_collection_modifyitems(config, items):
    def is_repeat(item):
        return item.get_closest_marker("one_engine") or item.nodeid.startswith(WITHOUT_DATABASE)

    if POSTGRES_URL:
        config.hook.pytest_deselected(items=[item for item in items if is_repeat(item)])
        items[:] = [item for item in items if not is_repeat(item)]


@pytest.fixture
def new_install(tmp_path):
    """The `cohao` command where it has never run."""
    with closing(Install(tmp_path / "data")) as install:
        yield install


@pytest.fixture(scope="session")
def _migrated(tmp_path_factory):
    with closing(Install(tmp_path_factory.mktemp("migrated") / "data")) as install:
        install.ok("queue")
        yield install


@pytest.fixture
def cohao(tmp_path, _migrated):
    """The `cohao` command, on an empty database of its own."""
    with closing(Install(tmp_path / "data", copy_of=_migrated)) as install:
        yield install


@pytest.fixture(autouse=True)
def _forget_language():
    """A request leaves its language active in the thread that served it."""
    yield
    translation.deactivate()


@pytest.fixture(autouse=True)
def _empty_cache():
    """Parts of pages are kept under keys that leave the settings out."""
    for cache in caches.all():
        cache.clear()


@pytest.fixture
def moderator(db):
    from tests.factories import ModeratorFactory

    return ModeratorFactory(name="moderator")


@pytest.fixture
def desk(client, moderator):
    """The moderator's browser, in English."""
    client.force_login(moderator)
    client.cookies["django_language"] = "en"
    return client
