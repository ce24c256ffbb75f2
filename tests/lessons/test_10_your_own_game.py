import re

from gamelib import (
    Octal,
    check_rule,
)
from gamelib.course import check
from tests.lessons import cells, run
from tests.lessons.shared import EveryLesson


class TestLesson(EveryLesson):
    mistakes = {
        "rule-for-squares": {
            "lambda coins: coins % 5 != 0": "the mover wins at 2",
        },
        "least-period": {
            "66": "but also sooner",
            "132": "but also sooner",
            "9": "plus the greatest",
            "11": "heap 0 has the value 0, but heap 11 has 3",
            "21": "heap 21 has 2",
            "(0, 22)": "whole number",
        },
        "octal-code": {
            "'.707'": "never leaves two rows",
            "'.37'": "need the third",
            "'.207'": "stands alone",
            "'.303'": "row of 5",
            "'.30700001'": "row of 8",
            "'.307' + '0' * 50 + '4'": "row of 56",
            "'4.307'": "row of 2",
            "0.307": "must be text",
        },
        "chomp-two-rows": {
            "lambda rows: rows[0] != rows[1]": "at (1, 0)",
        },
        "fibonacci-moves": {
            "lambda p: [(p[0] - take, 2 * take) for take in range(1, p[1] + 1)]": "more coins than are left",
            "lambda p: [(p[0] - take, 2 * take) for take in range(1, min(p))]": "largest take is missing",
            "lambda p: [(p[0] - take, 2 * p[1]) for take in range(1, min(p) + 1)]": "twice what was taken",
        },
        "grundys-moves": {
            "lambda h: [(cut, h[0] - cut) for cut in range(1, (h[0] + 1) // 2)]": "((1, 5)) gave []",
            "lambda h: [sorted([*h[:i], *h[i + 1 :], c, n - c]) for i, n in enumerate(h) for c in range(1, n)]": "different sizes",
        },
        "square-chomp": {
            "lambda rows: list(Chomp().moves(rows))[-1]": "(6, 1, 1, 1, 1, 1)",
        },
        "divisor-rule": {
            "lambda n: n > 1": "the mover wins at 3",
        },
    }


def test_the_figures_that_the_lesson_states(lesson):
    Chomp, kayles, one = lesson.Chomp, lesson.kayles, lesson.one
    other, period, squares = lesson.other, lesson.period, lesson.squares
    assert [n for n in range(35) if not squares.mover_wins(n)] == [
        0,
        2,
        5,
        7,
        10,
        12,
        15,
        17,
        20,
        22,
        34,
    ]
    assert check_rule(squares, lambda n: n % 5 not in (0, 2), range(99)).counterexample == 25
    assert [period(takes)[1] for takes in ([1, 2], [1, 3], [1, 3, 4], [2, 5, 7])] == [3, 2, 7, 22]
    assert [Octal(code).period() for code in (".77", ".07", ".45")] == [
        (71, 12),
        (53, 34),
        (498, 20),
    ]
    assert (one != other).argmax() == 519 and Chomp().winning_moves((5, 5, 5)) == [(5, 5, 3)]
    late = Octal(".45").grundy_values(2000)
    assert [n for n in range(397, 1000) if late[n] != late[n + 1000]] == [397, 476, 497]
    assert kayles.grundy((104,)) == kayles.grundy((116,)) and 2 * 71 + 12 + 2 - 1 == 155
    assert (50, 116) in kayles.moves((168,)) and (50, 104) in kayles.moves((156,))
    values = []
    for heap in range(51):
        splits = {values[cut] ^ values[heap - cut] for cut in range(1, (heap + 1) // 2)}
        values.append(min(set(range(heap + 1)) - splits))
    assert [heap for heap in range(51) if values[heap] == 0] == [0, 1, 2, 4, 7, 10, 20, 23, 26, 50]


def test_a_code_may_be_written_with_zeros():
    assert check("octal-code", "0.307") and check("octal-code", ".30700")


def test_run_all_survives_the_change_that_the_lesson_suggests(notebook, capsys):
    names, verdicts = {}, []
    for cell in cells(notebook):
        if cell.cell_type == "code" and re.search(r"[Ss]quares|progress", cell.source):
            code = cell.source.replace("Squares(Game):", "Squares(Game):\n    misere = True")
            verdicts.append(run(code, names))
    assert names["squares"].mover_wins(0)
    assert "does not count" in capsys.readouterr().out
    assert any("does not count" in getattr(verdict, "message", "") for verdict in verdicts)
