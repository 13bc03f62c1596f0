import html
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wikibot.names import printable
from wikibot.wikitext.escape import escape
from wikibot.wikitext.tables import tables

MARKUP = [
    *("a|b", "a||b", "a!!b", "{{subst:x}}", "~~~~", "<script>alert(1)</script>", "[[Category:X]]", "''x''", "'x'"),
    *("__TOC__", "https://example.org", "mailto:a@example.org", "* a", "# a", ": a", "; a", "= a =", "----", "-{a}-"),
    *("&amp;", "<!--", "ISBN 0306406152", "RFC 1", "{|", "#REDIRECT [[X]]", "</nowiki>"),
]


@pytest.mark.parametrize("name", ["O'Rook", "Zoë", "mr.moth_2", "Pale Rider", "Smoke & Mirrors", "Note: a-b, c!"])
def test_ordinary_text_is_unchanged(name):
    assert escape(name) == name


def test_control_codes_are_spelled_out_on_one_line():
    assert escape(" a\n\x1b\u202eb") == r"a \x1b\u202eb"


@given(st.lists(st.sampled_from([*MARKUP, " ", "\n", "\x1b", "'", "!", "_"]), min_size=1, max_size=5).map("".join))
def test_it_reads_back_from_any_cell(text):
    [table] = tables(f"{{|\n!{escape(text)} !!'''{escape(text)}'''\n|}}")
    assert [cell.text for cell in table.grid[0]] == [" ".join(printable(text).split())] * 2


def test_a_real_wiki_saves_and_shows_it_as_text(mediawiki):
    page = "\n\n".join(map(escape, MARKUP))
    shown = mediawiki.admin.api(action="parse", text=page, pst=1, contentmodel="wikitext", prop="text")["parse"]["text"]
    assert [html.unescape(line).strip() for line in re.findall(r"<p>([^<]*)</p>", shown)] == MARKUP
