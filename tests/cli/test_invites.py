import re

import pytest
from click.testing import CliRunner

from tests.support.desk import Hall
from tests.support.games import NAMES
from wikibot.cli.main import main


@pytest.fixture
def hall(tmp_path):
    hall = Hall(tmp_path)
    yield hall
    hall.close()


@pytest.fixture
def wikibot(hall):
    def invoke(*words, exits=0):
        result = CliRunner().invoke(main, ["--config", str(hall.config.path), *words], catch_exceptions=False)
        assert result.exit_code == exits, result.output
        return result.stderr if exits else result.stdout

    return invoke


def test_invite_prints_the_link_alone(wikibot, hall):
    token = re.fullmatch(r"http://127\.0\.0\.1:8080/join\?token=(\w+)\n", wikibot("invite", "ash"))[1]
    assert hall.store.tokens.invitation(token) == ("Ash", False)


def test_everyone_who_is_not_idle_gets_a_link_at_the_public_address(wikibot, hall):
    hall.config.path.write_text("wiki: {folder: pages}\ndesk: {url: 'https://example.org/orders/'}\nidle: Fang\n")
    links = re.findall(r"(\w+): https://example\.org/orders/join\?token=(\w+)", wikibot("invite", "--all"))
    assert (
        [name for name, _ in links] == [hall.store.tokens.invitation(token).player for _, token in links] == NAMES[:-1]
    )
    assert "Idle" in wikibot("invite", "Fang", exits=1)


def test_revoke_takes_one_or_all_and_needs_no_wiki(wikibot, hall):
    wikibot("invite", "--all")
    hall.pages.write("Ruleset", "")
    assert "of Ash." in wikibot("revoke", "ash") and hall.store.tokens.holders() == NAMES[1:]
    assert "Did you mean Bone?" in wikibot("revoke", "Bon", exits=1)
    wikibot("revoke", "--all")
    assert "No one has a link" in wikibot("revoke", "--all")


def test_mistakes_name_their_fix(wikibot, hall):
    assert "Did you mean Crow?" in wikibot("invite", "Crowe", exits=1)
    assert "either a PLAYER or --all" in wikibot("invite", exits=2)
    assert "either a PLAYER or --all" in wikibot("revoke", "Ash", "--all", exits=2)
    hall.config.path.write_text("wiki: {folder: pages}\n")
    assert "Set desk.listen" in wikibot("invite", "Ash", exits=1)


def test_status_names_those_who_said_nothing_today_until_the_turn(wikibot, hall):
    bone = hall.open().seat("Bone")
    bone.submit(bone.get().form(to="/pass"))
    assert "Passing:    Bone" in wikibot("status")
    hall.run()
    assert "Passing" not in wikibot("status")
