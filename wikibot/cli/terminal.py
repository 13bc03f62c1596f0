"""The one way to the terminal, so that text from the wiki or a player stays text."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wikibot.names import printable

if TYPE_CHECKING:
    from wikibot.reaper.office import Office


def say(text: str = "", *, colour: str | None = None, bold: bool = False, error: bool = False) -> None:
    text = printable(text)
    if (colour or bold) and not os.environ.get("NO_COLOR"):
        text = click.style(text, fg=colour, bold=bold)
    click.echo(text, err=error)


def open_office(config: Path) -> "Office":
    from wikibot.config import load_config
    from wikibot.reaper.office import Office

    return Office(load_config(config))
