from itertools import combinations, product
from random import Random

import pytest

from gamelib import CoinRow, Euclid, Nim, Ring, TicTacToe, UmulGonu
from gamelib.ui import explore, graph
from gamelib.ui.svg import LEAST_TEXT, text_width
from gamelib.ui.views.graph import SHAPES, drawings
from gamelib.ui.views.graph.steps import Survey
from tests.helpers import game_of
from tests.ui.driving import text
from tests.ui.measuring import PHONE, badges, labels, losing, on_a_phone, pictures, set_to, size

OPENING = ((0, 1), (2, 3))


def assert_readable(picture):
    found = badges(picture)
    assert found
    for _, _, width, _, words, font in found:
        assert font >= LEAST_TEXT and text_width(words, font) <= width
    for (x, y, w, h, *_), (a, b, c, d, *_) in combinations(found, 2):
        assert x + w <= a or a + c <= x or y + h <= b or b + d <= y


@pytest.mark.parametrize(("shape", "nodes"), [(0, 68), (1, 9), (2, 4)])
def test_tree(shape, nodes):
    panel = set_to(explore.tree(), shape=shape)
    assert losing(panel) == []
    assert f"Nodes: {nodes}." in text(set_to(panel, step=99))
    assert set(losing(panel)) == {"10,12", "0,2"}


def test_the_tree_is_drawn_at_every_setting():
    game = Euclid()
    for a, b in product(range(1, 41), repeat=2):
        tree = drawings(game, (a, b))("tree")
        assert len(tree.root.children) == max(a, b) // min(a, b)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("start", [(26, 12), (35, 12), (34, 21), (38, 37), (1, 40), (39, 4)])
def test_the_widest_and_the_deepest_can_be_read(start, shape):
    picture = drawings(Euclid(), start)(shape).picture(860, [])
    assert picture.height <= 420
    assert_readable(picture.svg())


@pytest.mark.parametrize(("a", "b", "nodes"), [(35, 12, 2 * 2050), (40, 1, 2**40)])
def test_a_tree_that_does_not_fit_says_how_big_it_is(a, b, nodes):
    panel = set_to(explore.tree(), a=a, b=b, step=999)
    assert f"The full tree has {nodes:,} nodes, and only its top fits." in text(panel)
    assert labels(panel)[f"{a},{b}"] == Euclid().outcome((a, b))


def test_a_ring_is_labelled_in_the_order_of_the_queue():
    panel, order = graph(Ring(), 1), {}
    assert "shape" not in panel.screen.controls.actions
    for step in range(1, 7):
        order |= labels(set_to(panel, step=step))
    assert "".join(order) in ("078523", "078532", "087523", "087532")
    assert "5 comes off the queue, and is losing." in text(panel)
    assert "The queue is empty" in text(set_to(panel, step=7))
    assert "".join("ldw"[labels(panel)[str(n)] + 1] for n in range(10)) == "ldwwdldwwd"


def test_the_queue_agrees_with_the_solver_on_random_graphs():
    for seed in range(60):
        random = Random(seed)
        moves = {n: random.sample(range(9), random.randrange(4)) for n in range(9)}
        game = game_of(moves.get)
        game.loops = True
        survey = Survey(game, 0)
        found = {p: label for step in survey.queue() for p, label in step.labels.items()}
        assert found == {position: game.outcome(position) for position in survey.moves}
        assert_readable(*pictures(graph(game, 0)))


def test_umul_gonu_reads_on_a_slide_and_on_a_phone():
    every = [(a, b) for a, b in product(combinations(range(5), 2), repeat=2) if not {*a} & {*b}]
    panel = graph(UmulGonu(), OPENING, also=every)
    assert_readable(*pictures(panel))
    assert size(*pictures(panel))[1] <= 460
    assert_readable(*pictures(on_a_phone(panel)))
    assert size(*pictures(panel))[0] <= PHONE
    outcomes = list(labels(set_to(panel, step=99)).values())
    assert [outcomes.count(outcome) for outcome in (-1, 0, 1)] == [2, 24, 4]


def test_leads_are_numbers():
    panel = set_to(graph(CoinRow(), (8, 15, 3, 7)), step=99)
    assert "8,15,3,7 +11" in text(panel)
    assert "the mover ends ahead" in text(panel)


def test_a_pruned_tree_of_a_draw_keeps_one_move_that_holds():
    start = "XOX.O..X."
    assert TicTacToe().outcome(start) == 0
    tree = drawings(TicTacToe(), start)("pruned")
    assert [child.position for child in tree.root.children] == TicTacToe().best_moves(start)[:1]


def test_what_is_too_big_is_said_and_a_loop_by_mistake_is_an_error():
    assert "too big to draw" in text(graph(Nim(), (10**18,)))
    assert "The full tree has 549,946 nodes" in text(graph(TicTacToe(), "." * 9))
    with pytest.raises(ValueError, match="0 -> 1 -> 0"):
        graph(game_of(lambda n: [1 - n]), 0)
