from itertools import product
from random import Random

import pytest

from gamelib.games.table import SHAPES, free_spots, has_room, refusal
from gamelib.ui import play_table
from gamelib.ui.views.coin_table import Table
from gamelib.ui.widget import Widget
from tests.ui.driving import click, problem, targets, text

AROUND = list(product((-9, 0, 9), repeat=2))


def marks(panel):
    return [label for label in targets(panel) if "gap" in label]


def test_a_ring_that_six_coins_all_but_fill_shows_its_gaps():
    panel = play_table("ring", computer_starts=False)
    for spot in (-105, 15), (-39, 85), (50, 78):
        panel._press("table", spot)
    assert "Your turn." in text(panel)
    click(panel, marks(panel)[0])
    assert (len(panel.view.coins), problem(panel)) == (8, "")


@pytest.mark.parametrize(("shape", "seed"), list(product(SHAPES, range(4))))
def test_on_your_turn_a_gap_is_marked_or_the_room_is_wide_open(shape, seed):
    random = Random(seed)
    table = Table(shape, computer_starts=seed % 2 == 0, random=random)
    panel, grid = Widget(table), list(product(range(-150, 151, 10), repeat=2))
    while has_room(shape, table.coins):
        random.shuffle(grid)
        free = (spot for spot in grid if not refusal(shape, table.coins, spot))
        assert marks(panel) or any(
            not any(refusal(shape, table.coins, (x + dx, y + dy)) for dx, dy in AROUND)
            for x, y in free
        )
        table.lay(next(free, None) or free_spots(shape, table.coins)[0])
        panel.redraw()


def test_a_refused_coin_is_told_why():
    panel = play_table()
    panel._press("table", (5, 5))
    assert "overlap another coin" in problem(panel)
    assert len(panel.view.coins) == 1
