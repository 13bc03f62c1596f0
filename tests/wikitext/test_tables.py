import json
import random
from html.parser import HTMLParser
from pathlib import Path

import pytest

from wikibot.wikitext.tables import tables

SHARED = Path(__file__).parents[3] / "shared" / "tables"


def texts(table):
    return [[cell.text for cell in row] for row in table.grid]


def first(*lines):
    return tables("\n".join(["{|", *lines, "|}"]))[0]


@pytest.mark.parametrize(
    ("lines", "grid"),
    [
        (["! a !! b || c", "|-", "| d !! e || f"], [["a", "b", "c"], ["d !! e", "f"]]),
        (["|+ Title", "|-", "|-----", "| a", "", "| b", "|-"], [["a", "b"]]),
        (["! a !! id=b|!! c"], [["a", "id=b", "c"]]),
        (["| a", "b || c", "* d"], [["a b || c d"]]),
        (["| align=left | a || [[b|c]] || {{d|e||f}} || <nowiki>||</nowiki>"], [["a", "c", "{{d|e||f}}", "||"]]),
        (["<!-- x -->| a <!-- || b --> || c", "<!--", "|-", "| d", "-->"], [["a", "c"]]),
        (["| a {{!}}{{!}} b", "{{!}}-", "{{!}} c"], [["a", "b"], ["c"]]),
        (["| a", "|-1", "| -1 ||-1"], [["a"], ["-1", "-1"]]),
        (["| rowspan=9 | a || colspan='2' | b", "|-", "| c || d"], [["a", "b", "b"], ["a", "c", "d"]]),
        (["| a || b || rowspan=2 | c", "|-", "| d"], [["a", "b", "c"], ["d"]]),
        (["| a", ":{|", "| b || c", "|}", "d", "| e"], [["a b c d", "e"]]),
        (["| ''a || b'' || <b>c || <span title='||'>d</span>"], [["a", "b", "c", "d"]]),
        (["|", "{{box|a|red}}", "{{box|b}}"], [["{{box|a|red}} {{box|b}}"]]),
    ],
)
def test_the_grid(lines, grid):
    table = first(*lines)
    assert (texts(table), table.problem) == (grid, None)


def test_a_cell_knows_its_place_and_state():
    page = "x\r\n{|\r\n|+ Title\r\n| id=a | <s>a</s> || colspan=2 | b \r\n\r\n|}\r\ny"
    [table] = tables(page)
    one, two, _ = table.grid[0]
    assert (page[one.start : one.end], two.wikitext, table.caption) == (" <s>a</s> ", " b ", "Title")
    assert (one.text, one.struck, one.spanned, two.struck, two.spanned) == ("", True, False, False, True)
    assert (page[: table.start], page[table.end :]) == ("x\r\n", "\r\ny")


def test_a_two_row_header():
    table = first("! rowspan=2 | a !! colspan=2 | b", "|-", "! c !! d", "|-", "! e || f || g")
    assert (table.columns, len(table.body)) == (["a", "c", "d"], 1)


def test_an_unclosed_table_ends_at_the_next_heading():
    one, two = tables("{|\n| a\n\n== B ==\n{{c}}\n{|\n| d\n|}")
    assert (texts(one), one.problem, two.depth) == ([["a"]], None, 0)


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (["| a", "{{Row|b}}"], "{{Row|b}}"),
        (["| a", "|-", "{{Row|b}}", "| c"], "{{Row|b}}"),
        (["| {{box|a", "|-", "| b}}"], "holds rows"),
        (["| a <td>b</td>"], "HTML"),
        (["| a", "|- b || c"], "outside any row"),
        (["| a || rowspan=2 | b", "|-", "| colspan=2 | c"], "overlap"),
        (["| colspan=999999999999 | a"], "columns wide"),
        (["| rowspan=0 colspan=150 | a", *["|-", "| b"] * 2000], "cells"),
        (["|", "{|"] * 5000, "nested"),
    ],
)
def test_what_cannot_be_trusted_says_why(lines, said):
    assert said in first(*lines).problem


@pytest.mark.skipif(not SHARED.is_dir(), reason="../shared/tables is not beside this checkout")
def test_the_shared_tables():
    refused = []
    for file in sorted(SHARED.glob("*.wiki")):
        table = tables(file.read_text(encoding="utf-8"))[0]
        wanted = json.loads(file.with_suffix(".json").read_text(encoding="utf-8"))
        if table.problem:
            refused.append(file.stem)
        elif "{{" not in str(texts(table)):
            assert (texts(table), table.caption) == (wanted["grid"], " ".join(wanted["captions"])), file.name
    assert refused == ["42_row_from_template"]


WORDS = [
    *(
        "a",
        "Zoë",
        "12",
        "-1",
        "+1",
        "",
        "",
        " ",
        "'''b'''",
        "''c''",
        "[[d]]",
        "[[e|f]]",
        "g<br>h",
        "&amp;",
        "i!",
        "j!!k",
    ),
    *("<!-- l || m -->", "<!--\n|-\n| n\n-->", "<nowiki>o|p||q</nowiki>", '<span title="r|s">t</span>', "<small>u"),
    *(
        "v | w",
        "x {{!}} y",
        "[https://example.org z]",
        "\n* aa\n* bb",
        "\ncc || dd",
        "\n{|\n| ee || ff\n|}\n",
        "O'Rook",
    ),
]
ATTRIBUTES = [*[""] * 12, " align=right |", 'style="color:red"|', " rowspan=2 |", ' colspan="2" |', "ROWSPAN = '3'|"]


def generated(dice):
    pick = dice.choice
    text = pick(["", ":", "  ", ":: "]) + "{|" + pick(["", ' class="wikitable"']) + pick(["", "", "\n|+ Title"])
    for row in range(dice.randint(1, 4)):
        text += pick(["\n|-", "\n|----", "\n |- id=a", "\n|-\n\n|-", "\n<!-- x -->\n|-", *[""] * (row == 0)])
        for column in range(dice.randint(1, 4)):
            text += pick(["\n|", "\n|", "\n!", "\n  |", "\n<!-- x -->|", *["||", "||", "||", "!!"] * (column > 0)])
            text += pick(ATTRIBUTES) + pick(["", " ", " "]) + " ".join(dice.choices(WORDS, k=pick([1, 1, 2])))
    return text + "\n|}"


class Rendering(HTMLParser):
    """The outer table's grid, as a browser lays it out."""

    def __init__(self, html):
        super().__init__()
        self.depth, self.rows, self.cell = 0, [], None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.depth += tag == "table"
        if self.depth == 1 and tag == "tr":
            self.rows.append([])
        elif self.depth == 1 and tag in ("td", "th"):
            self.cell = {"text": "", "rowspan": 1, "colspan": 1, **dict(attrs)}
            self.rows[-1].append(self.cell)
        elif tag in ("br", "p", "li", "td"):
            self.handle_data(" ")

    def handle_endtag(self, tag):
        self.depth -= tag == "table"
        if self.depth == 1 and tag in ("td", "th"):
            self.cell = None

    def handle_data(self, data):
        if self.cell:
            self.cell["text"] += data

    def grid(self):
        rows = [row for row in self.rows if row]
        places = [{} for _ in rows]
        for top, row in enumerate(rows):
            for cell in row:
                left = next(column for column in range(99) if column not in places[top])
                for line in places[top : top + int(cell["rowspan"])]:
                    line.update(dict.fromkeys(range(left, left + int(cell["colspan"])), " ".join(cell["text"].split())))
        return [[line[n] for n in range(next(n for n in range(99) if n not in line))] for line in places]


def test_generated_tables_match_a_real_wikis_rendering(mediawiki):
    dice, refused = random.Random(1), 0
    for _ in range(6):
        batch = [generated(dice) for _ in range(50)]
        page = "\n\nNEXT\n\n".join(batch)
        html = mediawiki.admin.api(action="parse", text=page, contentmodel="wikitext", prop="text")["parse"]["text"]
        for wikitext, rendered in zip(batch, html.split("NEXT"), strict=True):
            table = tables(wikitext)[0]
            refused += bool(table.problem)
            assert table.problem or texts(table) == Rendering(rendered).grid(), wikitext
    assert refused < 30
