import pytest

from wikibot.store import Store


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path / "wikibot.sqlite3") as store:
        yield store
