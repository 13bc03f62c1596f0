import pytest

from wikibot.wikitext.blocks import Item, Paragraph, Table, blocks


@pytest.mark.parametrize(
    ("wikitext", "found"),
    [
        ("a\nb\n\nc", [Paragraph("a\nb"), Paragraph("c")]),
        ("a\r\n\r\n* b\r\n", [Paragraph("a"), Item("b", 1)]),
        ("a:\n* b\n#* '''c'''\n*: d\ne", [Paragraph("a:"), Item("b", 1), Item("c", 2), Item("d", 2), Paragraph("e")]),
        (": a\n:* b\n----\n== c ==\nd", [Paragraph("a"), Item("b", 1), Paragraph("c"), Paragraph("d")]),
        ("a\n<!-- b -->\nc", [Paragraph("a\nc")]),
        ("* a <!--\n* b\n\n-->c\n<!-- d -->* e", [Item("a c", 1), Item("e", 1)]),
        ("a <s>b\n\n* c\n\nd</s> e", [Paragraph("a"), Paragraph("e")]),
        ("* <s>a\n* b</s>\n* c\n*\n</div>", [Item("c", 1)]),
        ("{{Note|a\n\n* b}}", [Paragraph("{{Note|a\n* b}}")]),
        ("<nowiki>*</nowiki> a", [Paragraph("* a")]),
        ("<del>\n{|\n| a\n|}\n</del>\nb", [Paragraph("b")]),
    ],
)
def test_paragraphs_and_items(wikitext, found):
    assert blocks(wikitext) == found


def test_a_table_keeps_its_place_and_its_cells_have_blocks():
    before, table, after = blocks("a\n{|\n| <s>x || b\n* c\n|\n{|\n| d\n|}\n|} e")
    assert (before, type(table), after) == (Paragraph("a"), Table, Paragraph("e"))
    assert blocks(table.grid[0][1].wikitext) == [Paragraph("b"), Item("c", 1)]
