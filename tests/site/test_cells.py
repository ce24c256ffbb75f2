"""What a page's Python does with a cell, here in this Python."""

import re
import sys
from functools import cache
from html import unescape

import pytest

from gamelib.browser import cells as page
from gamelib.browser import screens
from gamelib.course import record
from gamelib.site.pages.cells import described
from gamelib.text.language import speaking
from tests.lessons import BY_NAME, NAMES, cells

HOW = {"width": 340, "seed": 0}


@pytest.fixture(autouse=True)
def afresh(monkeypatch, tmp_path, printed):
    record.start(tmp_path)
    monkeypatch.chdir(tmp_path)
    limit = sys.getrecursionlimit()
    page.restart()
    [*page._plots()]  # Another test's.
    yield
    sys.setrecursionlimit(limit)


@cache
def form_at(lesson, index):
    above = [cell for cell in cells(lesson)[:index] if cell.cell_type == "code"]
    return described(cells(lesson)[index], above)


def words(done):
    shown = (
        it.get("text") or it.get("note") or re.sub("<[^>]*>", "", it["html"])
        for it in done["shown"]
    )
    return unescape("\n".join(shown))


def own(code, cell="own"):
    return page.run(cell, code, **HOW)


def answer(name, code=None, fields=None):
    exercise = BY_NAME[name]
    form = form_at(exercise.lesson, exercise.index)
    if fields:
        return words(page.answer(name, exercise.code, form["question"], fields, **HOW))
    done = own(code, name)
    return words(
        done if done["failed"] else page.hand_in(name, form["question"], form["asks"], **HOW)
    )


@pytest.mark.slow
@pytest.mark.parametrize("lesson", NAMES[1:])
def test_each_worked_cell_shows_what_it_does_in_the_notebook(lesson, printed):
    """After the cells above it, as the page passes them."""
    for index, cell in enumerate(cells(lesson)):
        if cell.cell_type != "code" or re.search(r"progress\(\S+\)$|interact|pyplot", cell.source):
            continue
        form = form_at(lesson, index)
        if "question" in form:
            assert form["pieces"] or not own(form["own"], cell.id)["failed"]
            continue
        before = page._now.names.copy()
        printed.clear()
        shown = own(cell.source, cell.id)["shown"]
        assert "".join(printed) == "".join(output.get("text", "") for output in cell.outputs)
        saved = [output.data for output in cell.outputs if "data" in output]
        assert len(shown) == len(saved), cell.source
        for output, data in zip(shown, saved, strict=True):
            if "board" in output:
                assert (
                    screens.screens[output["board"]].view.still()["text/plain"]
                    == data["text/plain"]
                )
            else:
                assert output in ({"text": data["text/plain"]}, {"html": data.get("text/html")})
        page._now.names.update(before)
        assert not own(form["quiet"], cell.id)["failed"]


def test_a_function_gets_the_notebooks_reply_and_is_recorded_as_written():
    code = "def my_rule(said):\n    print(said)\n    return said % 4 != 0"
    assert "Play this position" in answer("rule-for-31", code)
    assert record.current().results["rule-for-31"].last.answer == code


SLIPS = [
    ("return said +", "invalid syntax\nIt happened on line 2: return said +"),
    ("return sad", "'sad' is not defined\nIt happened on line 2"),
    ("return sad", "Did you mean said?"),
    ("return true", "Did you mean True?"),
    ("return xyzzy", "give it a value first"),
    ("return True\nprnit(1)", "Did you mean print?"),
    ("return said % 4 = 2", "write =="),
    ("if said = 2:\n        return True", "line 2: if said = 2:\nTo compare two values"),
    ("if said % 4 = 2:\n        return True", "write =="),
    ("return bool(said % 4 = 2)", "write =="),
    ("return (said % 4", "needs its partner"),
    ("return said % 4)", "needs its partner"),
    ("return (said % 4]", "needs its partner"),
    ("if said\n        return True", "ends with a colon"),
    ("return int(input())", "no input to read"),
    ("return True\nn = input()", "no input to read"),
    ("print(“hello”)", "curly quote"),
    ("return\u00a0True", "non-breaking space"),
    ("return said × 2", "a character that Python does not know"),
    ("pass\nprint(1 / 0)", "ZeroDivisionError: division by zero\nIt happened on line 3"),
    ("pass\nreturn True", "four spaces further in"),
    ("if said:\n    return True", "four spaces further in"),
    ("pass\nexit()", "SystemExit"),
]


@pytest.mark.parametrize("body, said", SLIPS)
def test_a_slip_is_shown_with_its_line_and_explained_in_the_pages_language(body, said):
    code = f"def my_rule(said):\n    {body}"
    assert said in answer("rule-for-31", code)
    with speaking("ko"):
        _, *ours = answer("rule-for-31", code).split("\n")
    assert all(re.search("[가-힣]", line) for line in ours) and ours


@pytest.mark.parametrize(
    "code", ["row = (1, 2)\nrow[0] = 3", "word = 'ab'\nword[0] = 'c'", "\nexit()"]
)
def test_a_slip_outside_any_function_gets_no_advice_about_one(code):
    assert words(own(code)).endswith(f"It happened on line 2: {code.splitlines()[1]}")


def test_a_cells_own_recursion_is_not_blamed_on_the_length_of_a_game():
    said = words(own("def down(n):\n    return down(n - 1)\ndown(3)"))
    assert "base case" in said and "too long" not in said


def test_a_gap_waits_and_a_function_that_is_no_longer_shown_is_not_checked():
    assert "This is waiting" in answer("rule-for-31", "def my_rule(said):\n    return ...")
    assert "The check looks for my_rule" in answer("rule-for-31", "def rule(said):\n    return 1")


def test_a_name_that_a_cell_no_longer_makes_is_forgotten_and_the_rest_stay():
    own("seen = []", "above")
    assert own("sum = 0\nseen.append(1)\nsum(seen)")["failed"]
    assert words(own("seen.append(2)\nsum(seen)")) == "3"


@pytest.mark.parametrize("typed", ["forty", "45=44", "44, 45", "(44"])
def test_a_value_that_cannot_be_read_is_not_called_wrong_and_is_no_try(typed):
    said = answer("count-to-100", fields=[typed])
    assert "Type one whole number" in said and "Wrong" not in said
    assert not record.current().results


def test_a_value_is_checked_as_it_was_read():
    assert re.match(
        r"(?s).*read as 1,000,000,000.*Right", answer("count-the-work", fields=["10^9"])
    )
    assert record.current().results["count-the-work"].count == 1


def test_the_question_stays_the_lessons_but_the_learners_own_names_are_there():
    own("from gamelib import Counting\ngame = Counting(last=21)\ndef lap():\n    return 4")
    code = "check = from_the_end = None\ndef my_rule(said):\n    return said % lap() != 2"
    assert "Right" in answer("rule-for-31", code)
    assert record.current().passed("rule-for-31")


def test_a_flood_is_cut_and_what_is_shown_stays_text(printed):
    done = own("for n in range(10**5):\n    print(n)\n'<b>' * 10**5")
    assert len("".join(printed)) < 7000 and printed[-1].endswith("left out.)\n")
    assert done["shown"][0]["text"].startswith("'<b><b>") and len(words(done)) < 7000
    assert "<b>x" not in own("raise ValueError('<b>x')")["shown"][0]["html"]


def test_a_plot_of_the_learners_is_shown_once():
    plot = "import matplotlib.pyplot as plt\nplt.switch_backend('agg')\nlines = plt.plot([1, 2])"
    assert ["data:image/png" in output["html"] for output in own(plot)["shown"]] == [True]
    assert own("len(lines)", "below")["shown"] == [{"text": "1"}]


def test_the_same_seed_plays_the_same_game():
    code = "from gamelib import Nim\nfrom gamelib.ui import play\nplay(Nim(), (1, 9, 9), SEATS)"
    code = code.replace("SEATS", "['fallible', 'person']")

    def game(seed):
        [board] = page.run("seeded", code, width=340, seed=seed)["shown"]
        return page.press(board["board"], [{"key": "restart"}])["html"]

    assert game(1) == game(1) and len({*map(game, range(30))}) > 1


def test_marks_from_version_1_1_go_into_the_record_and_count_if_they_are_right():
    source = "\n".join(cell.source for cell in cells(NAMES[1])[1:5:3])
    screens.wake("grid", source, 340, {"lose": ["18", "22", "26", "30"]}, "mark-31")
    assert record.current().passed("mark-31")
    screens.wake("grid", source, 340, {"lose": ["17"]}, "mark-31")  # The record has the later ones.
    assert record.kept("mark-31")["lose"] == ["18", "22", "26", "30"]
    top = f"{cells(NAMES[6])[1].source}\n{BY_NAME['nim-ladder'].code}"
    screens.wake("ladder", top, 340, 7, "nim-ladder")
    assert record.current().passed("nim-ladder")
