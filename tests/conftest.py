import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support.mediawiki import MediaWiki, lacking

# The same examples on every run. For a longer search: pytest --hypothesis-profile=thorough
settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=50,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile("thorough", settings.get_profile("quick"), derandomize=False, max_examples=2000)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def mediawiki():
    """One real wiki for all the tests of a process, so each test should use page titles of its own."""
    if reason := lacking():
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)
    with MediaWiki() as wiki:
        yield wiki
