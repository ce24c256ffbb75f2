"""A chain on the screen: what has been answered, and then the one question that is next."""

from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from functools import partial
from typing import Any

from markupsafe import Markup

from gamelib.course import record
from gamelib.course.exercises import Chain, Proof
from gamelib.course.reasoning.questions import Question, chains
from gamelib.course.reasoning.wording import answered, own_marks, phrase, worded
from gamelib.course.reasoning.work import Work, work_in
from gamelib.course.reasoning.writing import Writing
from gamelib.course.shapes import UnreadableError
from gamelib.text.language import say
from gamelib.ui.svg import join, tag
from gamelib.ui.view import PASSED, Controls, View, fold, row, status, still_note


class ChainView(View):
    def __init__(self, chain: Chain) -> None:
        self.chain, self.questions = chain, chains()[chain.name]
        self.writing = Writing(self.questions[-1], self.change)
        self.work = work_in(record.current(), chain.name)
        self.saved = deepcopy(self.work)
        self.arrive()

    def arrive(self) -> None:
        """Go to the first question that the work does not answer."""
        self.at, self.tries, self.reply, self.typed = 0, 0, "", dict[int, str]()
        with suppress(UnreadableError):
            for question, typed in zip(self.questions, self.work.answers, strict=False):
                fits = len(typed) == (question.blanks or 1) and not question.model
                if not fits or question.objection(self.chain, typed) is not None:
                    break
                self.at += 1

    @property
    def is_done(self) -> bool:
        return self.at == len(self.questions) or bool(own_marks(self.questions[-1], self.work))

    def change(self, edit: Callable[[Work], object]) -> None:
        """Another tab may have got further, so each change is made to what the record has now."""
        if (kept := work_in(record.current(), self.chain.name)) != self.saved:
            self.work = kept
        edit(self.work)
        record.keep(self.chain.name, vars(self.work))
        self.saved = work_in(record.current(), self.chain.name)
        self.arrive()
        if self.is_done:
            record.note(self.chain.name, "right", self.work.first or self.work.answers)

    def give(self, typed: list[str]) -> None:
        if not all(typed):
            self.reply = say("Fill in every blank first.")
            return
        question, at = self.questions[self.at], self.at
        try:
            objection = question.objection(self.chain, typed)
        except UnreadableError as error:
            self.reply = str(error)
            return
        if objection is None:
            self.change(lambda work: work.answers.__setitem__(slice(at, at + 1), [typed]))
            return
        record.note(self.chain.name, "wrong", [*self.work.answers[:at], typed])
        self.tries += 1
        # A reply of its own is enough for a first slip.
        hints = question.hints[: self.tries - bool(objection)]
        self.reply = " ".join(["✗", objection or say("Not yet."), *map(say, hints)])

    def draw(self, controls: Controls) -> Markup:
        done = [
            tag("div", worded(q.given), answered(q, typed), worded(q.then), class_="told")
            for q, typed in zip(self.questions[: self.at], self.work.answers, strict=False)
        ]
        if self.at == len(self.questions):
            now = self.ending(controls)
        elif (question := self.questions[self.at]).model:
            now = worded(question.given) + self.writing.draw(controls, self.work)
        else:
            now = self.asking(controls, question)
        # Each has a place of its own, so that nothing typed for one is left in the next.
        before = [tag("div")] * self.at
        last = tag("div", now, class_=f"now {PASSED}" if self.is_done else "now", tabindex=-1)
        return tag("div", tag("div", *done, aria_live="polite"), *before, last, class_="chain")

    def asking(self, controls: Controls, question: Question) -> Markup:
        def blank(n: int) -> Markup:
            controls.actions[key := f"{self.at} blank {n}"] = partial(self.typed.__setitem__, n)
            is_whole = question.answer and type(question.answer[n]) is int
            return tag(
                "input",
                type="text",
                value=self.typed.get(n, ""),
                data_key=key,
                aria_label=say("Blank {number}", number=n + 1),
                inputmode="numeric" if is_whole else None,
                autocapitalize="none",
                autocomplete="off",
            )

        def button(key: str, label: str, answer: Callable[[], list[str]], **more: Any) -> Markup:
            return controls.button(f"{self.at} {key}", label, lambda: self.give(answer()), **more)

        def filled() -> list[str]:
            return [self.typed.get(n, "").strip() for n in range(question.blanks)]

        buttons = [
            button(f"choice {n}", phrase(words), partial(list, [str(n)]))
            for n, (words, *_) in enumerate(question.choices)
        ] or [button("check", say("Check"), filled, class_="main")]
        if question.answer and self.tries > 1:
            buttons.append(button("tell", say("Tell me"), lambda: question.solution))
        count = say("Step {number} of {total}", number=self.at + 1, total=len(self.questions))
        asked = worded(question.ask, [*map(blank, range(question.blanks))])
        parts = [tag("small", count)] * (len(self.questions) > 1)
        parts += [worded(question.given), asked, row(*buttons)]
        return join([*parts, status(self.reply)])

    def ending(self, controls: Controls) -> Markup:
        if isinstance(self.chain, Proof):
            return status("✓ ", say("That is a whole proof, and it is kept."))
        again = partial(self.change, lambda work: work.answers.clear())
        return row(status("✓ ", say("Done.")), controls.button("again", say("Start again"), again))

    def still(self) -> dict[str, Any]:
        """For a reader with no Python, a chain's answers are in folds. A proof's are nowhere."""
        first = self.questions[0]

        def asked(question: Question) -> Markup:
            options = [tag("li", phrase(words)) for words, *_ in question.choices]
            words = worded(question.given) + worded(question.ask)
            return words + tag("ul", *options) if options else words

        def answer(question: Question) -> Markup:
            if isinstance(self.chain, Proof):
                return Markup()
            right = [phrase(words) for words, *but in question.choices if not but]
            told = tag("p", tag("b", Markup(", ").join(right or question.solution)))
            return fold(say("Answer"), told, worded(question.then))

        rest = answer(first) + join(asked(each) + answer(each) for each in self.questions[1:])
        read_on = fold(say("Or read on, with a pencil"), rest)
        html = tag("div", asked(first), tag("p", still_note()), read_on if rest else None)
        return {"text/html": str(html), "text/plain": worded(first.ask).striptags()}
