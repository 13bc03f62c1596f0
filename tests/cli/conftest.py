import pytest
from click.testing import CliRunner

from tests.support.table import Table
from wikibot.cli.main import main


@pytest.fixture
def table(tmp_path):
    return Table(tmp_path)


@pytest.fixture
def wikibot(table):
    def invoke(*words, exits=0, typed=None):
        arguments = ["--config", str(table.config.path), *map(str, words)]
        result = CliRunner().invoke(main, arguments, typed, catch_exceptions=False)
        assert result.exit_code == exits, result.output
        return result.output

    return invoke
