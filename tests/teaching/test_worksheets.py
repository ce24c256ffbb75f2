import re

import pytest

from gamelib.teaching.worksheets import MOST_COPIES, PLANS, deal, worksheets


@pytest.mark.parametrize("lesson", PLANS)
def test_each_sheet_has_its_own_won_and_lost_positions(lesson):
    plan = PLANS[lesson]
    sheets = deal(plan, MOST_COPIES, seed=1)
    assert len({frozenset(sheet) for sheet in sheets}) == MOST_COPIES
    assert {sum(map(plan.game.mover_wins, sheet)) for sheet in sheets} == {3, 4}
    assert not set(plan.pool) & set(plan.table)


@pytest.mark.parametrize("lesson", PLANS)
def test_the_key_answers_the_sheets(lesson):
    sheets, key = worksheets(lesson, 3, seed=5).values()
    asked = re.findall(r"<tr><td>(.*?)</td>", sheets)
    answers = re.findall(r"<li><b>(.*?)</b>: (.*?)</li>", key)
    assert [position for position, _ in answers] == asked
    assert len(asked) == 18
    for position, answer in answers:
        moves = [] if answer == "losing" else answer.removeprefix("winning, to ").split(" or ")
        assert sorted(map(eval, moves)) == sorted(PLANS[lesson].game.winning_moves(eval(position)))


def test_the_seed_decides():
    assert worksheets(6, 5, seed=1) == worksheets(6, 5, seed=1)
    assert deal(PLANS[6], 5, seed=1) != deal(PLANS[6], 5, seed=-1)
