"""A question's words as HTML, for the learner and for their teacher."""

import re
from collections.abc import Sequence

from markupsafe import Markup, escape

from gamelib.course.reasoning.questions import BLANK, MARKING_LIST, Question
from gamelib.course.reasoning.work import Work
from gamelib.text.language import say
from gamelib.ui.svg import join, tag, unbroken


def phrase(words: str) -> Markup:
    html = re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", unbroken(str(escape(say(words)))))
    return Markup(re.sub(r"\*(.+?)\*", r"<em>\1</em>", html))


def worded(sentence: str, blanks: Sequence[Markup] = ()) -> Markup:
    """With a paragraph for each line. A blank that is not given is drawn as a line."""
    html = BLANK.sub(lambda n: blanks[int(n[1]) - 1] if blanks else "____", phrase(sentence))
    lines = html.splitlines()
    return join(tag("p", Markup(line)) for line in lines if line)


def answered(question: Question, typed: Sequence[str]) -> Markup:
    if question.choices:
        chosen = phrase(question.choices[int(typed[0])][0])
        return worded(question.ask) + tag("p", tag("ins", chosen))
    return worded(question.ask, [tag("ins", each) for each in typed])


def points(question: Question) -> list[Markup]:
    """A whole proof is marked by the one list, and each point is shown as it applies here."""
    whole = len(question.marks) == len(MARKING_LIST)
    return [
        join([tag("p", tag("b", say(MARKING_LIST[n]))) if whole else None, worded(mark)])
        for n, mark in enumerate(question.marks)
    ]


def own_marks(question: Question, work: Work) -> str:
    """Empty until every point has been marked."""
    given = [work.marks.get(str(n)) for n in range(len(question.marks))]
    if not given or None in given:
        return ""
    return say("Self-marked: {score} of {total}.", score=given.count(True), total=len(given))
