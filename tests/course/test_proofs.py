from itertools import permutations

import pytest

from gamelib.course.proofs import Flaw, Steps

STEPS = Steps("steps", {"B": {}, "D": {}, "A": {"B": "Uses B.", "D": "Uses D."}}, {"C": "False."})
FLAW = Flaw("flaw", {1: "It is the rule.", 2: lambda n: None if n == 25 else "It holds there."})


def test_every_sound_order_is_accepted_and_no_other():
    orders = ["".join(order) for size in range(5) for order in permutations("ABCD", size)]
    assert [order for order in orders if STEPS.verdict(order)] == ["BDA", "DBA"]
    assert STEPS.verdict("d, b, a") and STEPS.verdict(["B", "D", "A"])


@pytest.mark.parametrize(
    ("exercise", "answer", "words"),
    [
        (STEPS, "BAD", "Step A comes too early. Uses D."),
        (STEPS, "BC", "does not belong. False."),
        (STEPS, "BB", "twice"),
        (STEPS, "BD", "not finished"),
        (STEPS, 231, "letters from A, B, C, D"),
        (FLAW, (1, 25), "Step 1 is sound. It is the rule."),
        (FLAW, (2, 24), "It holds there."),
        (FLAW, (25, 2), "from 1 to 2"),
        (FLAW, 2, "two things"),
    ],
)
def test_a_wrong_answer_is_told_why(exercise, answer, words):
    verdict = exercise.verdict(answer)
    assert (verdict.status, words in verdict.message) == ("wrong", True)


def test_a_flaw_needs_its_step_and_its_example():
    assert FLAW.verdict([2, 25])
    assert FLAW.verdict((2, ...)).status == "waiting"
