from fractions import Fraction
from itertools import product
from random import Random

import pytest

from gamelib.games.table import OFF_EDGE, ON_COIN, ON_HOLE, SHAPES, free_spots, has_room, refusal
from gamelib.ui.views.coin_table import Table


@pytest.mark.parametrize(
    ("shape", "spot", "reason"),
    [
        ("round", (118, 0), None),
        ("round", (118, 1), OFF_EDGE),
        ("round", (0, 90 - 64), None),
        ("round", (0, 90 - 63), ON_COIN),
        ("ring", (71, 0), ON_HOLE),
        ("rectangle", (148, -78), None),
        ("rectangle", (149, 0), OFF_EDGE),
    ],
)
def test_coins_may_touch_and_no_more(shape, spot, reason):
    assert refusal(shape, [(0, 90)], spot) == reason


def lattice_with_a_gap(squeeze):
    """The four coins around the centre are exactly a coin's width from it, less `squeeze`."""
    near = [(64 - squeeze, 0), (-64 + squeeze, 0), (0, 64 - squeeze), (0, -64 + squeeze)]
    return near + list(product((-128, -64, 64, 128), (-64, 64))) + [(128, 0), (-128, 0)]


def test_room_that_is_a_single_point_or_a_sliver_is_found():
    assert set(free_spots("rectangle", lattice_with_a_gap(0))) == {(0, 0)}
    assert not has_room("rectangle", lattice_with_a_gap(Fraction(1, 10**12)))
    coins = [(x + Fraction(1, 3), y) for x, y in lattice_with_a_gap(-Fraction(1, 10**9))]
    spots = free_spots("rectangle", coins)
    assert spots
    assert all(refusal("rectangle", coins, spot) is None for spot in spots)


@pytest.mark.parametrize(("shape", "seed"), list(product(SHAPES, range(4))))
def test_the_mirror_wins_and_the_table_really_is_full(shape, seed):
    random = Random(seed)
    table = Table(shape, computer_starts=shape != "ring", random=random)
    while has_room(shape, table.coins):
        spot = random.randint(-150, 150), random.randint(-150, 150)
        if refusal(shape, table.coins, spot):
            spot = random.choice(free_spots(shape, table.coins))
        table.lay(spot)
    assert table.is_yours(len(table.coins))
    assert all(
        refusal(shape, table.coins, spot) for spot in product(range(-150, 151, 12), repeat=2)
    )


def test_the_learner_can_win_with_the_mirror():
    table = Table("round", computer_starts=False, random=Random(1))
    while has_room("round", table.coins):
        table.lay(table.mirror_spot())
    assert not table.is_yours(len(table.coins))
