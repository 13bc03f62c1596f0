from wikibot.pages.stamp import shows, stamp, stamped

OLD, NEW, FORGED = (stamp("Sands of the Hourglass January 5 2024", nonce) for nonce in ("aaa", "bbb", "ccc"))


def test_the_first_stamp_is_a_line_at_the_top_in_the_pages_own_style():
    assert stamped("{|\n|}", NEW) == f"{NEW}\n{{|\n|}}"
    assert stamped("\ufeffa\r\nb", NEW) == f"\ufeff{NEW}\r\na\r\nb"


def test_a_stamp_is_replaced_where_it_is_and_words_beside_it_stay():
    assert stamped(f"a\n{OLD} Well played!\nb", NEW) == f"a\n{NEW} Well played!\nb"


def test_the_last_turns_stamp_is_preferred_to_a_forged_one():
    assert stamped(f"{FORGED}\n{OLD}", NEW, "aaa") == f"{FORGED}\n{NEW}"


def test_a_stamp_that_someone_has_written_in_is_theirs():
    theirs = OLD.replace("</div>", " (I won)</div>")
    assert stamped(theirs, NEW, "aaa") == f"{NEW}\n{theirs}"


def test_an_undone_turn_does_not_show_as_standing():
    undone = stamp("Report", "aaa", undone=True)
    assert shows(OLD, "aaa") and not shows(OLD, "bbb") and not shows(undone, "aaa")
    assert stamped(undone, NEW) == NEW
