from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamelib import Game, Octal, Subtraction
from gamelib.course.lessons import disguises
from gamelib.ui import play
from tests.lessons import BY_NAME, run_all
from tests.lessons.shared import EveryLesson, example_is_right, slipped

JUDGED = ["plate-stacks", "three-in-a-row", "card-chain", "necklace", "fireworks"]


class TestLesson(EveryLesson):
    # Subtler slips in the judged problems, and slow ideas, are in tests/course/contest/slips.py.
    mistakes = {
        "pairing-second": {"lambda grid: Walk().moves(grid)[-1]": "take the other"},
        "any-start": {
            "lambda rows, columns, row, column: rows * columns % 2 == 0": "from a corner",
            "lambda rows, columns, row, column: (row + column) % 2 == 1": "cover all of it",
            "lambda rows, columns, row, column: rows % 2 == 0": "even boards first",
        },
        "six-coins": {"(1, 7, 9, 15, 17, 20)": "inside each pair", "(7, 2)": "from the left"},
        "strip-rule": {
            slipped("strip-rule", " - 1", ""): "only the empty squares",
            slipped("strip-rule", "(0,)", "(1,)"): "on square 0",
            slipped("strip-rule", "(0,) + coins", "coins[1:]"): "paired with the wall",
        },
        "value-of-a-row": {"9": "not by adding", "12": "of the lengths", "1": "each of them worth"},
        "flip-rows": {
            slipped("flip-rows", "values[len(run)]", "len(run)"): "each run's length",
            slipped("flip-rows", "left] ^ values", "left] + values"): "print(values",
            slipped("flip-rows", "(value)", "(value if n < 68 else values[n - 34])"): "(values",
            slipped("flip-rows", "(value)", "(value if n < 86 else values[n - 34])"): "(values",
            slipped("flip-rows", "(value)", "(min(value, 8))"): "print(values",
        },
        "length-of-seven": {"2": "quickest", "3": "as well", "5": "odd or even"},
        "race-lengths": {
            slipped("race-lengths", "min(even)", "max(even)"): "should hurry",
            slipped("race-lengths", "max(after)", "min(after)"): "should delay",
            slipped("race-lengths", "1 + min", "min"): "Then add 1",
            slipped("race-lengths", "in takes", "in takes[:5]"): "Then add 1",
            slipped("race-lengths", "<= heap", "<= min(heap, 20)"): "Then add 1",
        },
        "necklace": {"lambda n, k: n % (k + 1) != 0": "small case"},
        "plate-stacks": {"lambda stacks: sum(stacks) % 2": "small case"},
        "three-in-a-row": {"lambda strip: strip.count('.') % 2 == 1": "small case"},
        "card-chain": {"lambda cards: len(cards) % 2 == 1": "small case"},
        "fireworks": {"lambda cuts, fuses: max(fuses) % 2 == 1": "small case"},
        "moores-nim": {
            slipped("moores-nim", "(k + 1)", "2"): "plain Nim",
            slipped("moores-nim", "(k + 1)", "k"): "heaps of one coin",
        },
    }


@pytest.mark.parametrize("name", JUDGED)
def test_each_example_agrees_with_the_rules(name):
    assert example_is_right(BY_NAME[name])


def test_the_rule_for_the_walk_agrees_with_search(lesson):
    for rows, columns in product(range(1, 6), repeat=2):
        for y, x in product(range(rows), range(columns)):
            start = lesson.Walk().step(("." * columns + "/") * rows, y * (columns + 1) + x)
            assert lesson.Walk().mover_wins(start) == disguises.wins_the_walk(rows, columns, y, x)


@given(st.text("..#", min_size=20, max_size=20), st.integers(0, 19))
def test_a_largest_matching_decides_a_board_with_holes(cells, start):
    *_, (_, names) = run_all("18_disguises.ipynb").values()
    cells = f"{cells[:start]}@{cells[start + 1 :]}"
    grid = "".join(f"{cells[i : i + 5]}/" for i in range(0, 20, 5))
    assert names["wins_with_holes"](grid) == names["Walk"]().mover_wins(grid)


def test_the_strip(lesson):
    strip = lesson.Strip()
    for coins in (c for n in range(1, 6) for c in combinations(range(1, 12), n)):
        assert strip.mover_wins(coins) == disguises.wins_the_strip(coins)
        assert {*strip.moves(coins)} == {*disguises.Strip().moves(coins)}
    assert not strip.mover_wins((2, 5, 7, 10)) and not strip.mover_wins((4, 6, 10))
    assert strip.winning_moves((3, 6, 8, 12)) == [(2, 6, 8, 12), (3, 6, 8, 11)]
    both = [(2, 7, 8, 15, 17, 20), (2, 7, 9, 15, 17, 19)]
    assert strip.winning_moves((2, 7, 9, 15, 17, 20)) == both


def test_a_wrong_move_is_shown_on_the_lessons_own_strip(lesson):
    coins = (2, 7, 9, 15, 17, 20)
    assert play(disguises.Strip(), coins)._html == play(lesson.Strip(), coins)._html


def test_the_signs(lesson):
    flip = lesson.Flip()
    for row in map("".join, product("+-", repeat=10)):
        assert flip.mover_wins(row) == disguises.wins_the_row(row)
        assert flip.grundy(row) == lesson.Pieces().grundy((row,))
    assert [n for n in range(22) if not Octal(".07").mover_wins((n,))] == [0, 1, 5, 9, 15, 21]
    assert [flip.grundy("+" * n) for n in (4, 6, 14)] == [2, 3, 4]
    assert flip.grundy("++++++--++++-++++") == 3
    assert flip.mover_wins("++++++-+++") and 300 * 299 // 2 == 44_850


def test_the_race(lesson):
    lengths = disguises.race_lengths(30, (1, 3, 4))
    assert lengths[:15] == [0, 1, 2, 1, 1, 3, 3, 4, 5, 6, 5, 5, 7, 7, 8]
    assert lengths == [*map(Subtraction([1, 3, 4]).remoteness, range(31))]
    race = lesson.Race()
    for a, b in product(range(31), repeat=2):
        assert race.mover_wins((a, b)) == (min(lengths[a], lengths[b]) % 2 == 1)
    assert lesson.by_nim_sum((2, 5)) and not race.mover_wins((2, 5))


@pytest.mark.parametrize("k", [1, 2, 3])
def test_moores_rule_agrees_with_search(k):
    class Moore(Game):
        def moves(self, heaps):
            for left in product(*(range(heap + 1) for heap in heaps)):
                if 1 <= sum(a != b for a, b in zip(left, heaps, strict=True)) <= k:
                    yield tuple(sorted(left))

    game = Moore()
    for heaps in combinations(range(8), 4):
        assert game.mover_wins(heaps) == disguises.wins_moore(heaps, k)
    assert k != 2 or (game.mover_wins((1, 2, 3)) and not game.mover_wins((3, 5, 6, 7)))
