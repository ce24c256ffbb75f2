from collections.abc import Iterator
from functools import partial
from itertools import combinations, combinations_with_replacement, pairwise, product
from random import Random
from typing import Any

from gamelib import Game, Octal, Subtraction
from gamelib.checking.asking import Case, singles
from gamelib.course.cases import HUGE, any_size, both_ways, few_sizes, sizes
from gamelib.course.exercises import Clicked, Function, Judged, Lesson, Move, Player, Value
from gamelib.course.puzzles import race_lengths
from gamelib.course.shapes import NimValue
from gamelib.games.nim import nim_sum
from gamelib.positions import Heaps, Pair, brief, heaps, replaced
from gamelib.text.language import later, say

RUNS = Octal(".07")
LONGEST_ROW, LONGEST_RACE = 300, 2000


class Walk(Game[str]):
    def moves(self, position: str) -> Iterator[str]:
        here, down, left = position.index("@"), position.index("/") + 1, position.replace("@", "#")
        for there in (here - down, here - 1, here + 1, here + down):
            if there >= 0 and position[there : there + 1] == ".":
                yield f"{left[:there]}@{left[there + 1 :]}"


def wins_the_walk(rows: int, columns: int, row: int, column: int) -> bool:
    return rows * columns % 2 == 0 or (row + column) % 2 == 1


def starts() -> list[Case]:
    random, sides = Random(0), sorted(product(range(1, 6), repeat=2), key=sum)
    small = [(*side, *spot) for side in sides for spot in product(*map(range, side))]
    large = (
        (rows + i, columns + j, any_size(random, 0, rows - 1), any_size(random, 0, columns - 1))
        for n in sizes(random, 6, HUGE - 1)
        for rows, columns in [(n, any_size(random, 6, HUGE - 1)), (n, n)]
        for i, j in product((0, 1), repeat=2)
    )
    return [*small, *large]


class Strip(Game[Heaps]):
    def as_position(self, value: Any) -> Heaps:
        if any(a >= b for a, b in pairwise((0, *heaps(value)))):
            sentence = later("List the coins' squares from the left, each once, not {value}.")
            raise ValueError(say(sentence, value=brief(value)))
        return heaps(value)

    def moves(self, position: Heaps) -> Iterator[Heaps]:
        for i, (left, coin) in enumerate(pairwise((0, *position))):
            yield from (replaced(position, i, square) for square in range(left + 1, coin))

    def draw(self, position: Heaps, canvas: Any) -> None:
        """As in the lesson, so that a wrong move is played on where it was made."""
        moves = {min({*move} - {*position}): move for move in self.moves(position)}
        for square in range(1, position[-1] + 1):
            y, x = divmod(square - 1, canvas.columns)
            if square in position:
                canvas.circle(x, y, "yellow", square)
            else:
                canvas.square(x, y, "white", square, move=moves[square])


def wins_the_strip(coins: Heaps, less: int = 1, wall: int = 0) -> bool:
    gaps = [right - left - less for left, right in pairwise((wall, *coins))]
    return nim_sum(gaps[::-2]) != 0


def strips() -> list[Case]:
    random, found = Random(0), [c for n in range(1, 6) for c in combinations(range(1, 9), n)]
    for bits, count in [
        *product(range(1, 59), (3, 4, 5)),
        *product(range(1, 54, 4), (20, 99, 100)),
    ]:
        gaps = [random.getrandbits(bits - 1) for _ in range(count)]
        for spoil in (0, 2 ** (bits - 1)):
            gaps[-1] = nim_sum(gaps[-3::-2]) ^ spoil
            found.append(tuple(sum(gaps[:n]) + n for n in range(1, count + 1)))
    return singles(*found)


def runs_in(row: str) -> Heaps:
    return tuple(map(len, row.split("-")))


def wins_the_row(row: str) -> bool:
    return RUNS.mover_wins(runs_in(row))


def rows() -> list[Case]:
    random = Random(0)
    found = singles(*("".join(row) for n in range(1, 8) for row in product("+-", repeat=n)))
    found += singles(*("+" * n for n in range(8, 44)))
    # The values repeat after 34, but for a few runs. The last two are 69 and 86, worth 8 and 9.
    found += singles(*("+" * n + "-" + "+" * (n - 34) for n in range(35, 90)), "+" * 69)
    found += singles("+" * 69 + "-" + "+" * 86)
    for length in (*few_sizes(random, 20, LONGEST_ROW), 50, 90, LONGEST_ROW):
        for odds in (5, 20, length):
            drawn = ("".join(random.choices("+-", (odds, 1), k=length)) for _ in range(100))
            found += both_ways(wins_the_row, singles(*drawn))
    return found


class Race(Game[Pair]):
    def moves(self, position: Pair) -> Iterator[Pair]:
        a, b = position
        return ((a - x, b - y) for x, y in product((1, 3, 4), repeat=2) if x <= a and y <= b)


def races() -> list[Case]:
    random = Random(0)
    small = [(n, takes) for n in range(16) for takes in ((1,), (1, 2), (1, 3, 4), (5, 2))]
    large = (
        (n, tuple(random.sample(range(1, 21), random.randint(1, 5))))
        for n in sizes(random, 16, LONGEST_RACE)
    )
    return [*small, *large, (LONGEST_RACE, (9, 2, 30, 14, 7, 101, 3))]


def wins_moore(row: Heaps, k: int) -> bool:
    return any(
        sum(heap >> bit & 1 for heap in row) % (k + 1) for bit in range(max(row).bit_length())
    )


def moore_cases() -> list[Case]:
    random = Random(0)
    small = (c for n in range(1, 5) for c in combinations_with_replacement(range(1, 8), n))
    found: list[Case] = [(row, k) for row in small for k in (1, 2, 3)]
    for bit in range(59):
        k = random.randint(1, 10)
        row = [1] * (k + 1) * random.randint(2, 4)
        for column in range(1, bit + 1):
            for i in random.sample(range(len(row)), k + 1):
                row[i] += 2**column
        found += [(tuple(row), k), ((*row, *[2**bit] * random.randint(1, k)), k)]
    full = (HUGE,) * 99
    return [*found, (full, 2), ((*full, 1), 2), ((*full, 2**59), 10), ((*full, HUGE), 9)]


LESSON = Lesson(
    "18_disguises.ipynb",
    later("Games in disguise"),
    later("Can you recognise an old friend in a new costume?"),
    "contest",
    main=[
        Player(
            "pairing-second",
            Walk(),
            "@..../...../...../",
            second=True,
            otherwise=later("Whichever half of a domino your opponent steps on, take the other."),
            unaided=True,
        ),
        Function(
            "any-start",
            wins_the_walk,
            starts,
            replies={
                lambda rows, columns, row, column: rows * columns % 2 == 0: later(
                    "That is right from a corner. On an odd board, the start matters too."
                ),
                lambda rows, columns, row, column: (row + column) % 2 == 1: later(
                    "That is right on an odd board. What if dominoes can cover all of it?"
                ),
            },
            otherwise=later("Deal with even boards first. On an odd one, look at row + column."),
            unaided=True,
        ),
        Clicked("mark-two-coins", "mark", Strip(), [*combinations(range(1, 7), 2)]),
        Move(
            "six-coins",
            Strip(),
            (2, 7, 9, 15, 17, 20),
            otherwise=later("Count the empty squares inside each pair, and take their nim-sum."),
        ),
        Function(
            "strip-rule",
            wins_the_strip,
            strips,
            replies={
                partial(wins_the_strip, less=0): later(
                    "Count only the empty squares. Coins on 4 and 5 have none between them."
                ),
                partial(wins_the_strip, wall=1): later(
                    "The wall stands on square 0, since a coin may slide to square 1."
                ),
            },
            otherwise=later("With an odd number of coins, the leftmost is paired with the wall."),
            unaided=True,
        ),
        Value(
            "value-of-a-row",
            lambda: RUNS.grundy((4, 6, 14)),
            shape=NimValue,
            replies={
                9: later("Values side by side are joined by their nim-sum, and not by adding."),
                12: later("That is the nim-sum of the lengths. Look up each run's value first."),
            },
            otherwise=later("The runs have 4, 6 and 14 plus signs. What is each of them worth?"),
        ),
        Function(
            "flip-rows",
            wins_the_row,
            rows,
            replies={
                lambda row: nim_sum(runs_in(row)) != 0: later(
                    "You have used each run's length. It is worth its Grundy value."
                ),
            },
            otherwise=later("Add print(values[:7]) after your table. It should end 2, 0, 3."),
            unaided=True,
        ),
        Value(
            "length-of-seven",
            lambda: Subtraction([1, 3, 4]).remoteness(7),
            replies={
                2: later("Every move from 7 loses. Would the loser choose the quickest way?"),
                3: later("Count the move from 7 as well."),
            },
            otherwise=later("From 7 you can leave 6, 4 or 3. Are their lengths odd or even?"),
        ),
        Function(
            "race-lengths",
            race_lengths,
            races,
            replies={
                partial(race_lengths, winner=max): later("Your winner delays. They should hurry."),
                partial(race_lengths, loser=min): later("Your loser hurries. They should delay."),
            },
            otherwise=later("The winner picks an even length, and the loser any. Then add 1."),
            unaided=True,
        ),
        Judged("necklace", unaided=True),
        Judged("plate-stacks", unaided=True),
        Judged("three-in-a-row", unaided=True),
    ],
    extras=[
        Judged("card-chain", unaided=True),
        Judged("fireworks", unaided=True),
        Function(
            "moores-nim",
            wins_moore,
            moore_cases,
            replies={
                lambda row, k: nim_sum(row) != 0: later(
                    "That is plain Nim, where k is 1. Who wins from (1, 1) when k is 2?"
                ),
            },
            otherwise=later("Start with heaps of one coin. Which numbers of them are losing?"),
            unaided=True,
        ),
    ],
    unstarred=[
        Clicked("ladder-walk", "ladder", Walk(), ["..../.@../..../", "...../..@../...../"]),
        Clicked("ladder-strip", "ladder", Strip(), [(3, 6, 8, 12), (4, 6, 10)]),
        Clicked("ladder-lengths", "ladder", Race(), [(9, 10), (9, 13)]),
    ],
)
