"""Sheets to print, each with its own positions, and the teacher's key."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from random import Random
from typing import Any

from markupsafe import Markup

from gamelib import Counting, Euclid, Game, Multiplication, Nim, Solver, Subtraction, Wythoff
from gamelib.teaching.pages import page
from gamelib.ui.boards import board_for
from gamelib.ui.boards.board import Scene
from gamelib.ui.layouts import grid, labelled, strip
from gamelib.ui.svg import Picture, join, tag

MOST_COPIES = 200
EACH = 6
BLANK = labelled(lambda _: None)


@dataclass(frozen=True)
class Plan:
    title: str
    game: Game[Any]
    meaning: str
    pencil: str
    start: Any
    table: Sequence[Any]
    pool: Sequence[Any]  # Beyond the table, and of like difficulty.
    games: int = 1  # How many boards there is room for.
    board: Callable[[], Picture] | None = None  # Where the screen's board is no use to a pencil.


def _squared_paper(width: int, height: int) -> Picture:
    return grid(list(product(range(1, width + 1), range(1, height + 1))), BLANK)


PLANS = {
    1: Plan(
        "Counting to 31", Counting(), "A position is the last number said.",
        "Cross out the numbers as you say them.", 0, range(21, 31), range(21), games=2,
    ),
    2: Plan(
        "Taking coins", Subtraction(range(1, 6)), "A position is the number of coins left.",
        "Cross out coins from the high end.", 40, range(15), range(20, 76), games=3,
    ),
    3: Plan(
        "Euclid's game", Euclid(), "A position is the two sides of a rectangle.",
        "This rectangle is 34 by 12. On your turn, shade one or more of the largest squares that "
        "fit (12 by 12 at first), from one end of what is left. Whoever shades the last one wins.",
        (34, 12), [(a, b) for a in range(2, 7) for b in range(2, a + 1)],
        [(a, b) for b in range(7, 20) for a in range(b + 1, 3 * b)],
        board=lambda: _squared_paper(34, 12),
    ),
    4: Plan(
        "Multiplication", Multiplication(400), "A position is the product so far.",
        "Start from 1. Write each product beside the track, and mark where it falls.",
        1, [40, 43, 44, 45, 46, 50, 100, 200, 399, 400], range(3, 40), games=2,
    ),
    5: Plan(
        "Wythoff's game", Wythoff(), "A position is the coins on the two plates.",
        "Mark the queen's square after each move: left, down, or diagonally towards (0, 0).",
        (14, 9), list(product(range(8), range(6))),
        [(a, b) for a in range(6, 17) for b in range(a + 3, min(a + 12, 27))],
    ),
    6: Plan(
        "Nim", Nim(), "A position is the coins on each plate.", "Cross out coins from the right.",
        (5, 7, 9), [(1, b, c) for b in range(1, 5) for c in range(b, 6)],
        list(combinations(range(2, 16), 3)), games=2,
    ),
}  # fmt: skip


def worksheets(lesson: int, copies: int, seed: int) -> dict[str, str]:
    """The sheets and the key, by file name."""
    plan = PLANS[lesson]
    solver, sets = Solver(plan.game), deal(plan, copies, seed)
    title = f"Lesson {lesson}: {plan.title}"
    sheets = [_sheet(plan, title, f"Sheet {n} · set {seed}", own) for n, own in enumerate(sets, 1)]
    losing = ", ".join(str(p) for p in plan.table if not solver.mover_wins(p))
    key = [
        tag("h1", f"{title}. Teacher's key, set {seed}"),
        tag("p", f"Part 1, from {plan.start}: {_answer(solver, plan.start)}."),
        tag("p", f"Part 2, the losing positions: {losing}."),
        tag("p", "Part 3, sheet by sheet. Every winning move is given, as the position it leaves."),
        tag("div", *(_key(solver, n, own) for n, own in enumerate(sets, 1)), class_="keys"),
    ]
    return {
        f"lesson-{lesson}-sheets.html": page(title, "worksheet.css", *sheets),
        f"lesson-{lesson}-key.html": page(f"{title}: key", "worksheet.css", *key),
    }


def deal(plan: Plan, copies: int, seed: int) -> list[list[Any]]:
    """No two sheets are alike, and asking for more copies does not change the earlier ones."""
    random = Random(str(seed))  # As text, or -1 would deal the same sheets as 1.
    won = [position for position in plan.pool if plan.game.mover_wins(position)]
    lost = [position for position in plan.pool if position not in won]
    sets: dict[frozenset[Any], list[Any]] = {}
    while len(sets) < copies:
        losses = random.choice([2, 3])
        own = random.sample(lost, losses) + random.sample(won, EACH - losses)
        random.shuffle(own)
        sets.setdefault(frozenset(own), own)
    return list(sets.values())


def _sheet(plan: Plan, title: str, number: str, own: list[Any]) -> Markup:
    board = board_for(plan.game)
    drawn = plan.board() if plan.board else board.draw(Scene([plan.start]))
    heads = ("Position", "Winning or losing?", "If winning, move to")
    rows = (tag("tr", tag("td", str(position)), tag("td"), tag("td")) for position in own)
    return tag(
        "section",
        tag(
            "header", tag("h1", title), tag("span", "Name: ____________________"), tag("b", number)
        ),
        tag("p", tag("b", "Rules. "), f"Two players take turns. {board.rules()} {plan.meaning}"),
        tag("h2", "1. Play a partner"),
        tag("p", plan.pencil),
        tag("div", *[drawn.svg()] * plan.games, class_="board"),
        tag("h2", "2. Work backwards"),
        tag(
            "p",
            "Start near the end of the game. Shade each position that is losing for the player "
            "about to move: one from which every move leads to a winning position.",
        ),
        tag(
            "div",
            (strip if len(plan.table) <= 20 else grid)(plan.table, BLANK).svg(),
            class_="table",
        ),
        tag("h2", "3. Your own positions: it is your move"),
        tag("table", tag("tr", *(tag("th", head) for head in heads)), *rows),
        tag("h2", "4. Your rule"),
        tag("p", "A position is losing exactly when ...", class_="rule"),
    )


def _answer(solver: Solver[Any], position: Any) -> str:
    moves = solver.winning_moves(position)
    return f"winning, to {' or '.join(map(str, moves))}" if moves else "losing"


def _key(solver: Solver[Any], number: int, own: list[Any]) -> Markup:
    lines = (tag("li", tag("b", str(p)), f": {_answer(solver, p)}") for p in own)
    return tag("div", tag("h2", f"Sheet {number}"), tag("ul", join(lines)))
