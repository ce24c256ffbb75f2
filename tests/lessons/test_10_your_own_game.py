import re

from gamelib import GrundysGame, Octal, check_rule
from gamelib.course import check
from gamelib.ui.canvas import Canvas
from tests.lessons import cells, run
from tests.lessons.shared import EveryLesson


def splitting(cuts):
    leaves = f"lambda self, heap: [(cut, heap - cut) for cut in {cuts}]"
    return f"type('Splitting', (HeapGame,), dict(leaves={leaves}))()"


class TestLesson(EveryLesson):
    mistakes = {
        "rule-for-squares": {
            "lambda coins: coins % 5 != 0": "the mover wins at 2",
        },
        "flaw-in-squares": {
            "(1, 0)": "no move",
            "(3, 25)": "Step 3 is sound",
            "(4, 4)": "Step 4 is sound",
            "(2, 5)": "the square itself",
            "(2, 36)": "does have remainder 1",
        },
        "kayles-five": {
            "0": "not with +",
            "1": "not its length",
            "3": "two pins",
            "5": "least number",
            "2": "five different moves",
        },
        "grundys-leaves": {
            splitting("range(1, heap // 2 + 1)"): "different sizes",
            splitting("range((heap + 1) // 2)"): "Neither is 0",
            splitting("range(heap // 2 + 1, heap)"): "(smaller, larger)",
            "Squares()": "(HeapGame)",
        },
        "chomp-proof": {
            "'DBFAE'": "supposed yet",
            "'BFDAE'": "Only a winning position",
            "'BDAFE'": "Which bite",
            "'BDFEA'": "no corner",
            "'BDFAC'": "row of three",
            "'G'": "no such mirror",
        },
        "least-period": {
            "66": "but also sooner",
            "132": "but also sooner",
            "9": "plus the greatest",
            "11": "heap 0 has the value 0, but heap 11 has 3",
            "21": "heap 21 has 2",
            "(0, 22)": "whole number",
        },
        "divisor-rule": {
            "lambda n: n > 1": "the mover wins at 3",
        },
        "chomp-two-rows": {
            "lambda rows: rows[0] != rows[1]": "at (1, 0)",
        },
        "fibonacci-moves": {
            "lambda p: [(p[0] - take, 2 * take) for take in range(1, p[1] + 1)]": "more coins than are left",
            "lambda p: [(p[0] - take, 2 * take) for take in range(1, min(p))]": "largest take is missing",
            "lambda p: [(p[0] - take, 2 * p[1]) for take in range(1, min(p) + 1)]": "twice what was taken",
        },
        "square-chomp": {
            "lambda rows: list(Chomp().moves(rows))[-1]": "(6, 1, 1, 1, 1, 1)",
        },
        "octal-code": {
            "'.707'": "never leaves two rows",
            "'.37'": "need the third",
            "'.207'": "stands alone",
            "'.303'": "row of 5",
            "'.304'": "can leave [(0, 2)]. The game can leave [(0, 0), (0, 2)]",
            "'.30700001'": "row of 8",
            "'.307' + '0' * 50 + '4'": "row of 56",
            "'4.307'": "row of 2",
            "307": "must be text",
        },
    }


def test_the_figures_that_the_lesson_states(lesson):
    Chomp, kayles, one = lesson.Chomp, Octal(".77"), lesson.one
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
    assert lesson.values == kayles.grundy_values(13).tolist() and lesson.values[1:5] == [1, 2, 3, 1]
    assert lesson.Kayles().mover_wins((4, 7)) and lesson.Kayles().period() == (71, 12)
    assert not lesson.Kayles().period().proved and Chomp().mover_wins((2,))
    values = GrundysGame().grundy_values(5001).tolist()
    losing = [heap for heap, value in enumerate(values) if value == 0]
    assert values[:14] == [0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3]
    assert losing[:10] == [0, 1, 2, 4, 7, 10, 20, 23, 26, 50]
    assert (len(losing), losing[-1]) == (42, 1222)


def test_the_worked_project_and_the_bite(lesson):
    digits = lesson.Digits()
    assert sorted(digits.moves(27)) == [20, 25] and lesson.bite((5, 5, 5), 2, 1) == (5, 2, 2)
    assert all(digits.mover_wins(n) == (n % 10 != 0) for n in range(10_000))
    assert [max(map(digits.grundy, range(10**k))) for k in range(1, 5)] == [1, 2, 3, 4]
    assert [n for n in range(34, 41) if not lesson.squares.mover_wins(n)] == [34, 39]
    assert [*lesson.squares.moves(10)] == [9, 6, 1]


def test_the_printed_drawing_makes_each_move_a_coin(lesson, notebook):
    [fold] = [c.source for c in cells(notebook) if "Answer" in c.source and "Drawn" in c.source]
    run(re.search(r"```python\n(.*?)```", fold, re.DOTALL)[1], names := vars(lesson).copy())
    names["Drawn"]().draw(12, canvas := Canvas(0, 2, 6))
    assert {shape.move for shape in canvas._shapes} == {None, *lesson.MyGame().moves(12)}


def test_a_code_may_be_written_with_zeros():
    assert check("octal-code", "0.307") and check("octal-code", ".30700")
    assert check("octal-code", 0.307)


def test_run_all_survives_the_change_that_the_lesson_suggests(notebook, capsys):
    names, verdicts = {}, []
    for cell in cells(notebook):
        if cell.cell_type == "code":
            code = cell.source.replace("Squares(Game):", "Squares(Game):\n    misere = True")
            verdicts.append(run(code, names))
    assert names["squares"].mover_wins(0)
    assert "does not count" in capsys.readouterr().out
    assert any("does not count" in getattr(verdict, "message", "") for verdict in verdicts)
