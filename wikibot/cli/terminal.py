"""The one way to the terminal, so that text from the wiki or a player stays text."""

import os

import click

from wikibot.names import printable


def say(text: str = "", *, colour: str | None = None, bold: bool = False, error: bool = False) -> None:
    text = printable(text)
    if (colour or bold) and not os.environ.get("NO_COLOR"):
        text = click.style(text, fg=colour, bold=bold)
    click.echo(text, err=error)
