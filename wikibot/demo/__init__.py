"""A bundled game, for the demo and for starting out on an empty wiki."""

from importlib.resources import files


def bundled(name: str) -> str:
    return files(__name__).joinpath(name).read_text(encoding="utf-8")


def starter_ruleset(gamestate_title: str) -> str:
    return bundled("ruleset.wiki").replace("[[The Graveyard]]", f"[[{gamestate_title}]]")
