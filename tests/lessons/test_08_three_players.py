from fractions import Fraction
from functools import cache

from gamelib import Counting, loss_chances
from gamelib.course import check
from gamelib.multiplayer import Seats
from tests.lessons.shared import EveryLesson


class TestLesson(EveryLesson):
    mistakes = {
        "worst-stop": {
            "28": "The risk on 28 is 1/2",
            "25": "from 26 to 30",
        },
        "stop-on-25": {
            "Fraction(1, 3)": "One is worse for B",
            "Fraction(2, 3)": "B's own risks",
            "0": "C may stop on 30",
            "1": "C may stop on 29",
            "Fraction(1, 4)": "Do as for 28",
        },
        "label-of-25": {
            "loss_chances(game, 28, 3)": "Now rotate it",
            "[0.5, 0.5, 0]": "the other way",
            "(Fraction(2, 3), 0, Fraction(1, 3))": "averaged all three",
            "Fraction(1, 2)": "three chances",
        },
        "three-to-100": {
            "55": "stop for two players",
            "3": "not how many numbers",
            "57": "four numbers away",
            "54": "24 and 23",
        },
        "count-to-7": {
            "Fraction(1, 4)": "a player who waits",
            "Fraction(1, 3)": "not equal",
            "chances(0)[0]": "whole game of 31",
            "1": "Counting to 3",
        },
        "safe-seat": {
            "0": "That is the chance",
            "1": "counts a list from 0",
            "3": "five games in 12",
            "4": "half of the games",
            "5": "seats are 1, 2, 3 and 4",
        },
        "averaging-fades": {
            "(2, 17)": "changes none",
            "(3, 17)": "every eight",
            "(1, 20)": "no tie",
            "(1, 31)": "no tie",
            "(1, 28)": "from 1 to 1/2",
        },
        "any-table": {
            "lambda said, players: chances(said)[-1]": "Use players",
            "lambda said, players: loss_chances(game, said, players)[0]": "mover's chance",
            "lambda said, players: float(loss_chances(game, said, players)[-1])": "Give a Fraction",
        },
    }


def test_the_figures_that_the_lesson_states(lesson):
    chances, game, plotter_b = lesson.chances, lesson.game, lesson.plotter_b
    plotter_c = lesson.plotter_c

    @cache
    def safe(stop):
        return all(
            any(mine < 31 and safe(mine) for mine in game.moves(theirs))
            for theirs in range(stop + 2, min(stop + 6, 30) + 1)
        )

    assert all([*chances(said)] == loss_chances(game, said, 3) for said in range(32))
    assert [chances(30), chances(29)] == [(1, 0, 0), (0, 1, 0)]
    assert chances(28) == (0, Fraction(1, 2), Fraction(1, 2))
    risks = {said: chances(said)[-1] for said in range(31)}
    stated = {30: "0", 29: "0", 28: "1/2", 27: "1/2", 26: "1", 25: "1/2", 24: "1/4", 23: "1/4"}
    stated |= {20: "1/2", 17: "5/16", 14: "3/8"}
    assert {said: str(risks[said]) for said in stated} == stated
    for top in range(30, 11, -6):
        lap = [risks[said] for said in range(top - 5, top + 1)]
        assert risks[top - 1] == min(lap) and risks[top - 4] == max(lap)
    assert [*map(str, loss_chances(game, 0, 3))] == ["171/512", "341/1024", "341/1024"]
    assert [*map(str, loss_chances(game, 0, 4))] == ["1/12", "0", "5/12", "1/2"]
    assert [stop for stop in range(1, 31) if safe(stop)] == [29, 30]
    assert all(plotter_c(plotter_b(stop)) in (30, stop + 2) for stop in range(29))
    assert all(plotter_c(plotter_b(stop)) == 30 for stop in range(24, 29))
    assert loss_chances(Counting(7), 0, 3)[0] == chances(24)[0] == Fraction(1, 2)


def test_the_figures_in_the_replies(lesson):
    assert loss_chances(Counting(3), 0, 3)[0] == lesson.chances(28)[0] == 0
    assert sum(lesson.chances(stop)[-1] for stop in (26, 27, 28)) / 3 == Fraction(2, 3)


def test_the_labels_that_the_lesson_prints(lesson):
    stated = {27: "0 1/2 1/2", 26: "0 0 1", 20: "1/4 1/4 1/2", 14: "5/16 5/16 3/8"}
    assert {said: " ".join(map(str, lesson.chances(said))) for said in stated} == stated
    above = [lesson.chances(said)[-1] - Fraction(1, 3) for said in (26, 20, 14)]
    assert [*map(str, above)] == ["2/3", "1/6", "1/24"]


def test_three_players_fade_by_a_quarter_every_six_numbers(lesson):
    labels = [tuple(loss_chances(Counting(100), said, 3)) for said in range(100)]
    assert all(labels[said - 6] == lesson.shrunk(labels[said]) for said in range(6, 100))
    assert labels[56][-1] == labels[57][-1] < min(labels[54][-1], labels[55][-1])


def test_four_players_tie_only_between_equal_labels_below_22():
    seats = Seats(Counting(), 4)
    ties = {said: seats.best_moves(said) for said in range(31) if len(seats.best_moves(said)) > 1}
    assert [said for said in ties if len({*map(seats.chances, ties[said])}) > 1] == [22, 26, 27, 28]
    assert ties[17] == [18, 19, 20] and all({*range(n, n + 8)} & {*ties} for n in range(24))
    label = (0, Fraction(5, 12), Fraction(1, 2), Fraction(1, 12))
    assert {*map(seats.chances, range(23))} == {label[n:] + label[:n] for n in range(4)}
    accepted = [said for said in range(32) if check("averaging-fades", (1, said))]
    assert accepted == [said for said in ties if said <= 22]
