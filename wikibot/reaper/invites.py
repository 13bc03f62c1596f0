"""Personal links to the order desk."""

from wikibot.errors import Refused
from wikibot.names import Names
from wikibot.reaper.intake import Intake
from wikibot.reaper.office import Office


def invite(office: Office, typed: str | None) -> dict[str, str]:
    """A new link for one player, or with None for each who is not Idle."""
    desk = office.config.desk
    if desk is None:
        raise Refused(f"There is no order desk. Set desk.listen in {office.config.path}, such as 127.0.0.1:8080.")
    intake = Intake(office.store, office.look())
    players = list(intake.game.state.players) if typed is None else [intake.player(typed)]
    # The token is in the query because the web server's own log lines give a request's path.
    with office.store.transaction():
        return {player: f"{desk.url}/join?token={office.store.tokens.invite(player)}" for player in players}


def revoke(office: Office, typed: str | None) -> list[str]:
    """Shuts one player out, or with None everyone, and says whom. It needs no wiki."""
    players = office.store.tokens.holders()
    if typed is not None:
        holders = Names(players)
        if not (player := holders.find(typed)):
            raise Refused(f"No one named “{typed}” has a link or is signed in. {holders.hint(typed)}")
        players = [player]
    with office.store.transaction():
        for player in players:
            office.store.tokens.revoke(player)
    return players
