"""What learners write gets a right answer, or a sentence that says what to write."""

import copy
import pickle
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product

import pytest

from gamelib import (
    Counting,
    Euclid,
    Game,
    HeapGame,
    Multiplication,
    Nim,
    Octal,
    ScoringGame,
    Solver,
    Subtraction,
    Sum,
    TooLargeError,
    Wythoff,
    check_rule,
    check_strategy,
    loss_chances,
)
from gamelib.ui import play
from tests.helpers import assert_formula_matches_search, game_of

PAIRS = list(product(range(7), repeat=2))
BUILT_IN = [
    (Counting, (12,), range(13)),
    (Subtraction, ([1, 3, 4],), range(20)),
    (Euclid, (), PAIRS),
    (Multiplication, (40,), range(1, 45)),
    (Wythoff, (), PAIRS),
    (Nim, (), PAIRS),
    (Octal, (".77",), [(n,) for n in range(12)]),
    (Sum, (Subtraction([1, 2]), Subtraction([2])), PAIRS),
]


def take_up_to_three(n):
    for take in (1, 2, 3):
        if take <= n:
            yield n - take


class Takes(Game):
    def __init__(self, takes):
        self.takes = takes

    def moves(self, n):
        return [n - take for take in self.takes if take <= n]


@pytest.mark.parametrize(("kind", "arguments", "positions"), BUILT_IN)
@pytest.mark.parametrize("in_a_mixin", [False, True])
@pytest.mark.parametrize("change", ["misere", "normal", "moves", "ending"])
def test_a_changed_rule_is_obeyed(kind, arguments, positions, change, in_a_mixin):
    body = {
        "misere": {"misere": True},
        "normal": {"misere": False},
        "moves": {"moves": lambda self, position: list(kind.moves(self, position))[1:]},
        "ending": {"ending": lambda self, position: 1},
    }[change]
    bases = (type("Mixin", (), body), kind) if in_a_mixin else (kind,)
    game = type("Own", bases, {} if in_a_mixin else body)(*arguments)
    misere = change == "ending" or body.get("misere", kind is Counting)
    plain = game_of(game.moves, misere)
    for position in positions:
        assert game.mover_wins(position) == plain.mover_wins(position), position
        assert sorted(game.best_moves(position)) == sorted(plain.best_moves(position))
    assert_formula_matches_search(game, positions)


def test_a_setting_can_be_written_in_the_class():
    class K(Counting):
        last = 20

    @dataclass(frozen=True)
    class Decorated(Counting):
        last = 20

    class WithInit(K):
        def __init__(self):
            super().__init__(most=2)

    class Evens(Subtraction):
        takes = [4, 2]  # noqa: RUF012

    assert [game.last for game in (K(), Decorated(), WithInit(), K(25))] == [20, 20, 20, 25]
    assert (K().winning_moves(0), Evens().takes) == ([3], (2, 4))


def test_a_formula_outlives_changes_that_it_covers():
    class Named(Nim):
        misere = True

    class Plain(Octal):
        misere = False

    assert Named().mover_wins((10**18, 1))
    assert Plain(".77").period().proved


def test_misere_set_on_the_game_itself():
    class M(Octal):
        def __init__(self):
            super().__init__(".77")
            self.misere = True

    assert [n for n in range(13) if not M().mover_wins((n,))] == [1, 4, 9, 12]


def test_a_learners_formula_is_used_and_ends_with_its_rules():
    class Fours(Game):
        moves = staticmethod(take_up_to_three)

        def mover_wins(self, n):
            return n % 4 != 0

    class Threes(Fours):
        def moves(self, n):
            return [n - take for take in (1, 2) if take <= n]

    class ByOutcome(Threes):
        def outcome(self, n):
            return 1 if n % 3 else -1

    assert (Fours().outcome(10**18), Fours().best_moves(10**18 + 1)) == (-1, [10**18])
    assert (Threes().mover_wins(3), Threes().mover_wins(4)) == (False, True)
    assert ByOutcome().mover_wins(10**18)


def test_super_still_reaches_the_parents_formula():
    class Doubled(Nim):
        def moves(self, plates):
            return (move for move in super().moves(plates) if sum(move) % 2 == sum(plates) % 2)

        def grundy(self, plates):
            return super().grundy([heap // 2 for heap in plates])

    assert Doubled().grundy((2 * 10**18, 0)) == 10**18


def test_two_formulas_that_each_fall_back_on_super_do_not_ask_each_other_for_ever():
    class Both(Takes):
        def outcome(self, n):
            return -1 if n == 0 else super().outcome(n)

        def mover_wins(self, n):
            return n == 1 or super().mover_wins(n)

    game = Both([1, 2])
    assert (game.outcome(6), game.mover_wins(7), game.best_moves(7)) == (-1, True, [6])


def test_values_and_periods_follow_the_new_moves():
    class Own(Subtraction):
        def moves(self, n):
            return take_up_to_three(n)

    class NoSplits(Octal):
        def leaves(self, heap):
            return [(left,) for left in take_up_to_three(heap)]

    for game in (Own([1, 3, 4]), NoSplits(".77")):
        assert game.grundy_values(6).tolist() == [0, 1, 2, 3, 0, 1]
        assert (game.period(), game.period().proved) == ((0, 4), False)
        assert "not proved" in repr(game.period())


class CachedMethod(Game):
    @cache  # noqa: B019
    def moves(self, n):
        yield from take_up_to_three(n)


class CachedExpression(Game):
    @staticmethod
    @lru_cache
    def moves(n):
        return (n - take for take in (1, 2, 3) if take <= n)


@pytest.mark.parametrize(
    "kind", [CachedMethod, CachedExpression, type("Child", (CachedMethod,), {})]
)
def test_a_cached_generator_does_not_run_dry(kind):
    game = kind()
    assert (game.mover_wins(6), game.winning_moves(6)) == (True, [4])
    assert list(game.moves(6)) == [5, 4, 3]
    assert kind.moves.cache_info().hits


def test_a_cached_generator_further_in_is_refused_each_time():
    helper = cache(take_up_to_three)

    class Hidden(Game):
        def moves(self, n):
            yield from helper(n)

    for _ in range(3):
        with pytest.raises(ValueError, match=r"moves\(6\).*take the @cache off"):
            Hidden().mover_wins(6)
    helper = take_up_to_three
    assert Hidden().winning_moves(6) == [4]


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_has_its_own_answers(duplicate):
    game = Takes([1, 2])
    assert not game.mover_wins(3)
    other = duplicate(game)
    other.takes = [1, 2, 3]
    assert (other.mover_wins(3), game.mover_wins(3)) == (True, False)


def test_answers_follow_a_change_to_the_game():
    class Own(Takes):
        pass

    game = Own([1, 2])
    answers = [game.winning_moves(5)]
    game.takes.append(3)
    answers.append(game.winning_moves(5))
    Own.misere = True
    assert [*answers, game.winning_moves(6)] == [[3], [4], [5]]


def test_a_game_that_counts_its_calls_keeps_its_answers():
    class Counted(Game):
        calls = 0

        def moves(self, n):
            self.calls += 1
            return [n - 1] if n else []

    game = Counted()
    assert [game.mover_wins(n) for n in range(300)] == [False, True] * 150
    assert game.calls < 320


ASKERS = [
    lambda game: play(game, 3),
    lambda game: check_strategy(game, lambda n: n - 1, 3),
    lambda game: check_rule(game, lambda n: True, [3]),
    lambda game: loss_chances(game, 3, 3),
    lambda game: Solver(game).winning_moves(3),
    lambda game: Sum(game).mover_wins((3,)),
]


class Forgetful:
    def moves(self, n):
        return []


@pytest.mark.parametrize("ask", ASKERS)
@pytest.mark.parametrize(
    ("game", "sentence"),
    [
        (game_of(lambda n: [[n - 1]]), r"\[2\] is not. Use a tuple"),
        (game_of(lambda n: None), r"moves\(3\) gave None"),
        (Forgetful(), r"class Forgetful\(Game\):"),
        (Takes, "with brackets"),
        (Solver(Nim()), "search_limit"),
    ],
)
def test_slips_get_a_sentence_everywhere(ask, game, sentence):
    with pytest.raises(TypeError, match=sentence):
        ask(game)


def test_the_advice_on_the_limit_can_be_followed():
    class Long(Takes):
        search_limit = 10_000

    with pytest.raises(TooLargeError, match="search_limit = 40_000 in the game's class"):
        check_rule(Long([1]), lambda n: n % 2 == 1, [1000])
    Long.search_limit = 40_000
    assert check_rule(Long([1]), lambda n: n % 2 == 1, [1000])


def own(base, **methods):
    return type("Own", (base,), {"moves": staticmethod(take_up_to_three)} | methods)()


@pytest.mark.parametrize(
    ("game", "sentence"),
    [
        (own(Game, ending=lambda self, n: None), r"ending\(0\) gave None"),
        (own(Game, ending=lambda self, n: False), "1 for a win, 0 for a draw"),
        (own(Game, ending=lambda self, n: 5), "gave 5"),
        (own(ScoringGame), "needs a method points"),
        (own(ScoringGame, points=lambda self, n, move: 0.5), "whole number.*0.5"),
        (own(ScoringGame, loops=True), "must end"),
        (own(ScoringGame, misere=True), "Leave loops and misere out"),
    ],
)
def test_slips_in_an_ending_or_points(game, sentence):
    with pytest.raises((TypeError, ValueError, NotImplementedError), match=sentence):
        game.outcome(3)


@pytest.mark.parametrize(
    ("leaves", "named"),
    [
        (lambda heap: [heap - 1] if heap else [], "gave 0"),
        (lambda heap: [(heap - 2, 0)] if heap else [], r"gave \(-1, 0\)"),
        (lambda heap: [(heap, 0)] if heap else [], r"gave \(1, 0\)"),
        (lambda heap: None if heap else [], "gave None"),
    ],
)
def test_slips_in_leaves(leaves, named):
    game = type("Own", (HeapGame,), {"leaves": staticmethod(leaves)})()
    with pytest.raises(ValueError, match=rf"leaves\(1\) {named}.*tuple of smaller heaps"):
        game.mover_wins((1,))
