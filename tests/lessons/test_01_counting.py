from gamelib import Counting
from tests.lessons.shared import EveryLesson


class TestLesson(EveryLesson):
    mistakes = {
        "rule-for-31": {
            "lambda said: said % 4 != 0": "not the multiples of 4",
            "lambda said: said % 4 != 3": "if saying 31 won",
            "lambda said: said % 4 == 2": "exactly backwards",
            "lambda said: said % 5 != 4": "the mover wins at 30",
            "lambda said: said % 4": "True or False",
        },
        "count-to-100": {
            "45": "if saying 100 won",
            "39": "more than 10 apart",
            "99": "a lap at a time",
            "43": "the move to 44 wins",
            "7": "size",
        },
        "saying-31-wins": {
            "lambda said: said % 4 != 2": "31 is the number to stop on",
            "lambda said: said % 4 == 2": "does not turn every label round",
            "lambda said: said % 4 == 3": "exactly backwards",
        },
        "minus-o": {
            "4": "calls 4 losing, and so it is. Every move from 4",
            "6": "calls 6 winning, and so it is. From 6 the move to 9",
        },
        "player-for-31": {
            "lambda said: min(said + 2, 31)": "can be beaten",
            "lambda said: said + 4": "gave 4",
        },
        "second-player-games": {
            "10**18 // 7 * 2": "left over",
            "10**18 // 7 * 2 + 2": "too short to hold two",
            "10**18 // 7": "one value a lap",
            "10**18 // 7 + 1": "one value a lap",
            "10**18 // 7 * 5": "the first player wins",
            "int(10**18 / 7) * 2 + 1": "Use //",
            "10**18 / 7 * 2 + 1": "Floats are rounded",
            "42": "1, 2, 8, 9 and 15",
        },
    }


def test_the_figures_that_the_lesson_states(lesson):
    chance, game, stops = lesson.chance, lesson.game, lesson.stops
    assert (
        stops(1, 31, 1, 3) == [n for n in range(32) if not game.mover_wins(n)] == [*range(2, 31, 4)]
    )
    assert stops(2, 31, 2, 3) == [
        n for n in range(2, 32) if not Counting(31, 2, 2, 3).mover_wins(n)
    ]
    assert stops(2, 31, 2, 3) == [n + o for n in range(4, 30, 5) for o in (0, 1)]
    assert [last for last in range(11, 22) if not Counting(last).mover_wins(0)] == [13, 17, 21]
    assert [n for n in range(1, 13) if not Counting(n, 1, 2, 3).mover_wins(0)] == [
        1,
        2,
        6,
        7,
        11,
        12,
    ]
    assert stops(1, 22, 2, 4) == [2, 3, 8, 9, 14, 15, 20, 21]
    assert stops(1, 22, 2, 4) == [
        n for n in range(1, 23) if not Counting(22, 1, 2, 4).mover_wins(n)
    ]
    assert [n for n in range(32) if not Counting(misere=False).mover_wins(n)] == [*range(3, 32, 4)]
    assert stops(1, 100, 1, 10) == [*range(11, 100, 11)] and 10**18 % 7 == 1
    assert [round(1000 * chance(0, True, n)) for n in (10, 20, 25)] == [998, 971, 875]


def test_the_small_case_in_a_reply():
    lost = [last for last in range(1, 16) if not Counting(last, least=2, most=5).mover_wins(0)]
    assert lost == [1, 2, 8, 9, 15]
