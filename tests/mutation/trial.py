"""Find the mutants of one exercise's solution that are wrong, and hand each of them in."""

import ast
import io
import time
from collections import defaultdict
from contextlib import redirect_stdout
from copy import deepcopy
from random import Random
from typing import NamedTuple

from gamelib.checking.asking import same, singles
from gamelib.checking.guard import SECONDS, Slip, guarded
from gamelib.course.contest.feeding import WholeProgram, feed
from gamelib.course.contest.judging import judge
from gamelib.course.contest.problem import input_text
from gamelib.course.exercises import Function, Judged, Player, Rule
from gamelib.course.lessons import EXERCISES as CHECKS
from gamelib.course.own_games import OwnGame
from gamelib.positions import brief, plain
from tests.lessons import EXERCISES, last_call, run, run_all
from tests.mutation.inputs import INPUTS
from tests.mutation.mutants import HELPERS, mutants, watched

KINDS = Function | Judged | OwnGame | Player | Rule | WholeProgram
PRINTED = {each.name: each for each in EXERCISES if isinstance(CHECKS[each.name], KINDS)}
FRESH = 400


class Report(NamedTuple):
    name: str
    mutants: int
    wrong: int
    survivors: list[str]  # Wrong, and yet accepted.


def trial(name, count=FRESH, seed=0):
    with redirect_stdout(io.StringIO()):  # Lessons print, and so do checks.
        return _trial(name, count, seed)


def _trial(name, count, seed):
    printed, check = PRINTED[name], CHECKS[name]
    inputs = sorted(fresh(check, count, Random(f"{name} {seed}")), key=lambda c: len(repr(c)))
    right, slowest = [], 0
    solution = asking(check, built(printed, printed.solution))
    for case in inputs:
        began = time.process_time()
        right.append(plain(solution(*deepcopy(case))))
        slowest = max(slowest, time.process_time() - began)
    made, wrong, survivors = [*mutants(printed.solution, sizes(printed, inputs))], 0, []
    for change, source in made:
        try:
            answer = built(printed, source)
        except Exception:  # The cell fails before it reaches its check.
            continue
        slip = first_slip(asking(check, answer), inputs, right, min(SECONDS, 0.1 + 10 * slowest))
        if slip is None:
            continue
        answer = built(printed, source)  # Afresh, in case it remembers.
        accepted = judge(name, answer) if isinstance(check, Judged) else check.test(answer)
        if accepted and slip.kind == "too slow":
            continue  # Slower than the printed one, but in time.
        wrong += 1
        if accepted:
            survivors.append(f"{change}\n      {slip}")
    return Report(name, len(made), wrong, survivors)


def fresh(check, count, random):
    if isinstance(check, Player):
        return singles(*range(count))  # The seed of an opponent.
    if isinstance(check, Rule) and check.name not in INPUTS:
        return singles(*check.positions)  # The question names them.
    return [tuple(INPUTS[check.name](random)) for _ in range(count)]


def built(printed, source, **more):
    """What the exercise's cell would hand in."""
    names = run_all(printed.lesson)[printed.index][1] | HELPERS | more
    run(source, names)
    return run(ast.unparse(last_call(printed.code).args[1]), names)


def sizes(printed, inputs):
    found = defaultdict(lambda: (0, 0))

    def see(site, value):
        largest, longest = found[site]
        if type(value) is int and value > largest:
            found[site] = value, longest
        elif type(value) in (tuple, list) and len(value) > longest:
            found[site] = largest, len(value)
        return value

    solution = asking(CHECKS[printed.name], built(printed, watched(printed.solution), _see=see))
    for case in inputs:
        solution(*deepcopy(case))
    return found


def asking(check, answer):
    """A function from an input to all that the question wants of `answer` there."""

    def plays(seed):
        game, position, random = check.game, check.start, Random(seed)
        for turn in range(check.second, 1000):
            if not (moves := sorted(game.moves(position))):
                return game.ending(position) * (-1) ** turn
            position = random.choice(moves) if turn % 2 else game.as_position(answer(position))
            assert position in moves
        return 0

    def prints(*cases):
        with redirect_stdout(io.StringIO()) as printed:
            feed(answer, input_text(cases))
        return printed.getvalue()

    def rules(position):
        methods = [method.name for method in check.methods]
        moves = set(getattr(answer, methods[0])(position))
        points = {answer.points(position, move) for move in moves} if "points" in methods else ()
        return moves, points, answer.ending(position) if "ending" in methods and not moves else ()

    if check.name == "smaller-sizes":
        return lambda heap: [*answer(heap)]
    if check.name == "fibonacci-moves":
        return lambda position: set(answer(position))
    return {Player: plays, WholeProgram: prints, OwnGame: rules}.get(type(check), answer)


def first_slip(function, inputs, right, seconds):
    try:
        with guarded(function, seconds) as guard:
            for case, expected in zip(inputs, right, strict=True):
                ask = guard.truth if isinstance(expected, bool) else guard
                given = plain(ask(*(deepcopy(case) if list in map(type, case) else case)))
                if not same(given, expected):
                    return Slip(f"{guard.call_text} gave {brief(given)}, not {brief(expected)}")
    except Slip as slip:
        return slip
