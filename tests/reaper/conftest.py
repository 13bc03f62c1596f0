from datetime import timedelta
from itertools import count

import pytest

from tests.support.proxy import Proxy
from tests.support.table import DAY, Table

# Games on one wiki would share their dated pages.
_DAYS = (DAY + timedelta(days=5 * number) for number in count(1000))


@pytest.fixture
def table(tmp_path):
    """A game in a folder, with the usual orders sent."""
    return Table(tmp_path / "folder").send()


@pytest.fixture
def proxy(mediawiki):
    with Proxy(mediawiki.address) as proxy:
        yield proxy


@pytest.fixture
def live(tmp_path, mediawiki, proxy):
    """The same game on the real wiki, which the bot reaches through `proxy`."""
    return Table(tmp_path / "live", mediawiki, proxy.url, next(_DAYS)).send()
