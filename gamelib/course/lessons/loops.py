from functools import cache
from itertools import pairwise, product
from random import Random
from typing import Any

from gamelib import Chopsticks, Ring, UmulGonu
from gamelib.checking.asking import singles
from gamelib.course.cases import few_sizes
from gamelib.course.exercises import Clicked, Example, Function, Lesson, Player, Rule, Value
from gamelib.course.proofs import Flaw
from gamelib.course.puzzles import Graph, lengths, outcomes, reverse
from gamelib.positions import shaped
from gamelib.text.language import later, say

MOST_NODES = 100_000


def tangle(random: Random, size: int) -> Graph:
    counts = random.choices([0, 1, 2, 2, 3], k=size)
    return [sorted(random.sample(range(size), count)) for count in counts]


def one_long_game(size: int) -> Graph:
    return [[node - 1] if node else [] for node in range(size)]


@cache
def graphs() -> list[tuple[Graph]]:
    random = Random(14)
    found: list[Graph] = [[[1], []], [[1, 2], [2], []], [[1], [0]], [[], [0], [1], [3]]]
    found += (tangle(random, size) for size in sorted([*range(3, 13)] * 12))
    # A ring, with its squares scattered so that no sweep in order labels more than a few.
    node = [square * 61_803 % MOST_NODES for square in range(MOST_NODES)]
    ring: Graph = [[] for _ in node]
    for square in range(1, MOST_NODES):
        ring[node[square]] = [node[(square + 2) % MOST_NODES], node[(square + 3) % MOST_NODES]]
    found += [one_long_game(MOST_NODES), ring]
    for size in few_sizes(random, 13, 10_000):
        found += [tangle(random, size), one_long_game(size)]
        # The last node has a move to each of the others but the end, and they all have one to it.
        found.append([[], *([0, size - 1] for _ in range(size - 2)), [*range(1, size - 1)]])
    return singles(*found)


def can_slip(answer: Any) -> str | None:
    game = UmulGonu()
    position = game.as_position(answer)
    if game.outcome(position):
        return say("{position} is not a draw. Look among the grey hexagons.", position=position)
    if not any(map(game.mover_wins, game.moves(position))):
        return say("{position} is a draw, but every move from it is safe.", position=position)
    return None


def goes_round(answer: Any) -> str | None:
    game = Ring(9)
    sentence = later("Give a list of squares in square brackets, not {value}.")
    line = [game.as_position(square) for square in shaped(answer, None, sentence)]
    if not line or not game.mover_wins(line[0]):
        return say("Start on a square that is winning on the ring of nine.")
    for turn, (before, after) in enumerate(pairwise(line)):
        if after not in game.moves(before):
            return say("No move leads from {before} to {after}.", before=before, after=after)
        if turn % 2 == 0 and game.mover_wins(after):
            sentence = later("That plan would not move to {after}, which is a winning square.")
            return say(sentence, after=after)
    if line[-1] == 0:
        return say("The first player wins that game. Did another move keep the win too?")
    if len(set(line)) == len(line):
        return say("So far, so good. Go on until a square comes back.")
    return None


def starts_on_different_colours() -> int:
    return sum(sum(both) % 2 for both in product(range(4), repeat=4))


LESSON = Lesson(
    "14_loops.ipynb",
    later("Games that go round"),
    later("Who wins a game that need never end?"),
    "contest",
    main=[
        Clicked("mark-the-ring", "mark", Ring(), range(10)),
        Function(
            "turn-the-arrows",
            reverse,
            graphs,
            replies={
                lambda moves: moves: later(
                    "Those arrows still point forwards. An arrow from node to move belongs in the "
                    "list of move."
                ),
                lambda moves: [[] for _ in moves]: later(
                    "The lists are still empty. Append to one of them for each arrow."
                ),
            },
            otherwise=later("Each list holds the nodes that have a move to this one, in order."),
        ),
        Function(
            "backward-queue",
            outcomes,
            graphs,
            replies={
                lambda moves: outcomes(moves, counts_hopes=False): later(
                    "You call a node losing as soon as one move fails. Count its hopes, and wait "
                    "until none is left."
                ),
                lambda moves: [outcome or -1 for outcome in outcomes(moves)]: later(
                    "A node that never gets a label is a draw. Leave its outcome at 0."
                ),
                lambda moves: [{0: -1, 1: 1}.get(n, 0) for n in lengths(moves)]: later(
                    "You find only the ends, and the wins in one move. Does each new label join "
                    "the queue? Does a node with no hope left become losing?"
                ),
                lambda moves: [0] * len(moves): later(
                    "Nothing gets a label. Start with the ends: the nodes that have no move."
                ),
            },
            otherwise=later(
                "Try a small graph on paper. Every node that gets a label, winning or losing, "
                "must join the queue, and at most once."
            ),
        ),
    ],
    extras=[
        Example("slip-at-the-well", can_slip, shape=((int, int), (int, int))),
        Flaw(
            "any-winning-move",
            {
                1: later("A position is labelled winning only when it has such a move."),
                2: later("A position is labelled losing only when all its moves are like that."),
                3: later("By steps 1 and 2, the first player has a move at every turn."),
                4: goes_round,
            },
            shape=[int],
        ),
        Function(
            "how-long",
            lengths,
            graphs,
            replies={
                lambda moves: lengths(moves, counts_hopes=False): later(
                    "That is the shortest way to an end, as if both players hurried. "
                    "The loser will not help."
                ),
                lambda moves: [max(n, 0) for n in lengths(moves)]: later(
                    "Give -1 for a draw. Only an end gets 0."
                ),
            },
            otherwise=later(
                "A node's game is one move longer than that of the node which gave it its label."
            ),
        ),
        Player("win-at-chopsticks", Chopsticks(splits=True), ((1, 2), (1, 1))),
        Value(
            "cat-and-mouse",
            starts_on_different_colours,
            replies={
                48: later("Those are the wins in one move. The cat can also corner the mouse."),
                112: later("That many starts are draws. Count the cat's wins."),
                240: later("Put them on opposite corners of a 2 by 2 board. Is the mouse caught?"),
            },
            otherwise=later("Try your program on a 2 by 2 board, where the cat wins 8 of 12."),
        ),
        Rule(
            "thousand-squares",
            Ring(1000),
            range(1000),
            as_number=True,
            otherwise=later("Give 1, 0 or -1. The ring of ten is a good place to look."),
        ),
    ],
    unstarred=[Clicked("ladder-ring", "ladder", Ring(15, steps=[2, 3]), [3, 5])],
)
