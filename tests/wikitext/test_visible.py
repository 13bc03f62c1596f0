import pytest
from hypothesis import given
from hypothesis import strategies as st

from wikibot.wikitext.visible import shown, visible


@pytest.mark.parametrize(
    ("wikitext", "text"),
    [
        ("  gain   1 Mana ", "gain 1 Mana"),
        ("[[Ruleset#Cards|a '''Card''']] and [[Corpse]]s", "a Card and Corpses"),
        ("[https://example.org the blog] [1]", "the blog [1]"),
        ("'''''loud''' and ''stray", "loud and stray"),
        ("'''Ash''''s and O'Rook's", "Ash's and O'Rook's"),
        ("''Ash'''s", "Ash's"),
        ("Zo&euml;&nbsp;&amp;lt; &#x41; &bogus; &notit;", "Zoë &lt; A &bogus; &notit;"),
        ("<nowiki>[[a]] ''b'' <!-- c --> <s>d</s></nowiki>", "[[a]] ''b'' <!-- c --> <s>d</s>"),
        ('<span title="a|b">x</span><small>y', "xy"),
        ("one<BR />two<br>", "one\ntwo"),
        ("a<!-- b\n\nc -->d<!-- never closed\ne", "ad"),
        ("a <s>b <s>c</s> d</s> <del>e</del><strike>f</strike>g", "a g"),
        ('a <span style="color:red; text-decoration:line-through">b <span>c</span> d</span> e', "a e"),
        ("a [[Category:Rules]][[File:X.png|thumb|a [[b]]]] __NOTOC__ [[:Category:Rules]]", "a Category:Rules"),
        ("gain {{Num|''1''<!-- x -->}} Mana", "gain {{Num|''1''}} Mana"),
        ("a <s>b<s> c", "a <s>b<s> c"),
        ("10<sup>2</sup> on the 1<sup>st</sup>", "10^2 on the 1st"),
        ("1 < 2 <blink>x</blink> [[a<b]] {{open", "1 < 2 <blink>x</blink> [[a<b]] {{open"),
        ("* a\r\n** b", "a\nb"),
    ],
)
def test_what_a_reader_sees(wikitext, text):
    assert visible(wikitext) == text


SCRAPS = [*"a |:\n\r\x01", "[[", "]]", "[//a ", "]", "{{", "}}", "''", "'''", "<s>", "</s>", "<!--", "-->", "&amp;"]


@given(st.lists(st.sampled_from([*SCRAPS, "<nowiki>", "</nowiki>", "<br>", "{{!}}"]), max_size=25).map("".join))
def test_shown_keeps_every_offset(wikitext):
    assert len(shown(wikitext)) == len(shown(wikitext, cell=True, keep_struck=True)) == len(wikitext)


@pytest.mark.parametrize("opener", ["{{", "[[", "<nowiki>", "<span ", "[//a "])
def test_thousands_of_openers_that_never_close_are_text(opener):
    assert visible(opener * 20_000 + "x") == opener * 20_000 + "x"
