import pytest

from tests.support.desk import Hall
from wikibot.desk import lookout


@pytest.fixture
def closed_hall(tmp_path, monkeypatch):
    # Every request reads the pages, and a busy machine does not pass for a slow wiki.
    monkeypatch.setattr(lookout, "FRESH_SECONDS", 0)
    monkeypatch.setattr(lookout, "WAIT_SECONDS", 50)
    hall = Hall(tmp_path)
    yield hall
    hall.close()


@pytest.fixture
def hall(closed_hall):
    return closed_hall.open()


@pytest.fixture
def cached(monkeypatch, closed_hall):
    """The cache never ages, so only a turn drops it."""
    monkeypatch.setattr(lookout, "FRESH_SECONDS", 3600)
