"""What makes a lesson possible to finish: its sittings, its Python, and no spoilers."""

import ast
import re
from functools import cache
from itertools import chain, pairwise

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from gamelib.course import check
from gamelib.course.exercises import Move
from gamelib.course.lessons import EXERCISES as CHECKS
from gamelib.course.lessons import LESSONS
from gamelib.course.map import SHORT_ROAD
from gamelib.course.reasoning.questions import chains
from gamelib.engine import moves_from
from gamelib.notebook.editions import GIVES_AWAY, given_out
from gamelib.notebook.reading import is_folded
from gamelib.positions import brief
from tests.lessons import EXERCISES, NAMES, NOTEBOOKS, cells, name_in, recorded_in
from tests.lessons.python_used import BOX, FOLD, read

DOCS = NOTEBOOKS.parent / "docs"
each_lesson = pytest.mark.parametrize("lesson", LESSONS[1:], ids=lambda lesson: lesson.file)


def main_path(lesson):
    """Its cells, up to the first box of progress."""
    every = cells(lesson.file)
    ends = (i for i, cell in enumerate(every) if cell.source.startswith("progress("))
    return every[: next(ends, len(every))]


def sittings(lesson):
    found = [[]]
    for cell in main_path(lesson):
        found += [[]] if re.search(r"(?m)^## Part [2-9]", cell.source) else []
        found[-1].append(cell)
    return found


def prose(some_cells):
    return "\n\n".join(FOLD.sub("", c.source) for c in some_cells if c.cell_type == "markdown")


def words_in(some_cells):
    """With those of its chains, as read by someone who makes no slip."""
    asked = [q for cell in some_cells for q in chains().get(recorded_in(cell), [])]
    parts = [[q.given, q.ask, q.then, q.model, *q.marks, *(c[0] for c in q.choices)] for q in asked]
    return len(re.findall(r"[A-Za-z][\w']*", " ".join(chain([prose(some_cells)], *parts))))


@each_lesson
def test_the_main_path_holds_the_exercises_that_finish_the_lesson(lesson):
    path = main_path(lesson)
    assert [*filter(None, map(name_in, path))] == [exercise.name for exercise in lesson.main]
    assert "## What you found" in path[-1].source and ".ipynb)" in path[-1].source
    rest = prose(cells(lesson.file)[len(path) :])
    assert rest.startswith("## Practise") == bool(lesson.extras)


@each_lesson
def test_a_part_is_one_sitting(lesson):
    parts = sittings(lesson)
    assert "minutes" in parts[0][0].source
    assert prose(main_path(lesson)).count("**A good place to stop.**") == len(parts) - 1
    for part in parts:
        assert words_in(part) <= 1500 and sum(bool(name_in(cell)) for cell in part) <= 4
        assert len(BOX.findall(prose(part))) <= 2 or lesson.file == "09b_python.ipynb"


@each_lesson
def test_the_notes_and_the_plan_give_the_lessons_own_minutes(lesson):
    stated = re.search(r"about ([\d, and]+) minutes", prose(cells(lesson.file)))[1]
    minutes, name = re.findall(r"\d+", stated), lesson.file.replace(".ipynb", ".md")
    assert len(minutes) + (lesson.number == 10) == len(sittings(lesson))  # And its project.
    tables = (DOCS / "lessons" / name).read_text("utf-8").split("| Minutes |")[1:]
    ends = [re.findall(r"\| \d+–(\d+) \|", table)[-1] for table in tables]
    assert ends[: len(minutes)] == minutes
    assert f"(lessons/{name}) | {', '.join(minutes)} |" in (DOCS / "plan.md").read_text("utf-8")


def test_the_start_page_counts_the_sittings():
    assert sum(len(sittings(lesson)) for lesson in LESSONS if lesson.track == "core") == 18
    assert "eighteen such sittings" in prose(cells(LESSONS[0].file))


@cache
def known_before(file):
    """Only main paths count, and no side trip does. The short road assumes only lessons 1 and 2."""
    known = set()
    is_on_the_road = any(each.file == file and each.number in SHORT_ROAD for each in LESSONS)
    for lesson in LESSONS:
        if lesson.file < (min(file, "03") if is_on_the_road else file) and lesson.track != "side":
            read(main_path(lesson), known)
    return frozenset(known)


@each_lesson
def test_python_is_explained_before_it_is_used(lesson):
    # Lesson 19 asks for no Python at all, and keeps the code of its games folded away.
    shown = [cell for cell in cells(lesson.file) if not (lesson.number == 19 and is_folded(cell))]
    assert read(shown, set(known_before(lesson.file))) == []


@pytest.mark.parametrize(
    "text, code, unknown",
    [
        ("", "n += 1", ["AugAssign"]),
        ("Write `n += 1`.", "n += 1", ["AugAssign"]),
        ("> **Python: more.** Write `n += 1`.", "n -= 2", []),
        ("> **Python: lists.** `[n for n in ns]`", "[n for n in ns if n]", ["filter"]),
        ("", "sum(ns)", ["sum"]),
        ("<details>`sum` adds.</details>", "sum(ns)", ["sum"]),
        ("`sum` adds.", "sum(n for n in ns)", ["GeneratorExp", "comprehension"]),
        ("", "def f(n): return f(n)", ["recursion"]),
        ("", "f'{n}'", ["FormattedValue", "JoinedStr"]),
    ],
)
def test_unexplained_python_is_noticed(text, code, unknown):
    found = read([new_markdown_cell(text), new_code_cell(code)], set())
    assert found == ([(1, unknown)] if unknown else [])


def shapes(code):
    """Its functions, whatever they are called. One with a gap in it gives nothing away."""
    functions = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.FunctionDef)]
    texts = ["\n".join(map(ast.unparse, f.body)).replace(f"{f.name}(", "f(") for f in functions]
    return {text for text in texts if "..." not in text}


@each_lesson
def test_a_copy_with_no_solutions_has_none(lesson):
    copy = given_out(NOTEBOOKS / lesson.file, solutions=False)["cells"]
    in_view = set().union(*(shapes(c["source"]) for c in copy if c["cell_type"] == "code"))
    for exercise in EXERCISES:
        if exercise.lesson == lesson.file and exercise.solution:
            assert not (shapes(exercise.solution) - shapes(exercise.code)) & in_view, exercise.name


@each_lesson
def test_what_gives_an_answer_away_has_an_exercise_above_it(lesson):
    every = cells(lesson.file)
    first = next(index for index, cell in enumerate(every) if recorded_in(cell))
    assert not any(GIVES_AWAY in cell.metadata.get("tags", []) for cell in every[: first + 2])
    assert not any("try-first" in cell.source for cell in every)


@pytest.mark.parametrize("name", [name for name in CHECKS if isinstance(CHECKS[name], Move)])
def test_no_reply_to_a_wrong_move_names_a_right_one(name):
    game, position = CHECKS[name].game, CHECKS[name].position
    best = game.best_moves(position)
    for move in moves_from(game, position):
        if move not in best:
            verdict = check(name, move)
            assert verdict.status == "wrong" and verdict.counterexample == move
            for good in best:
                assert not re.search(rf"(?<![\w(]){re.escape(brief(good))}(?!\d)", verdict.message)


@pytest.mark.parametrize("name", NAMES)
def test_a_good_place_to_stop_ends_its_slide(name):
    for cell, following in pairwise(cells(name)):
        if "> **A good place to stop" in cell.source:
            assert "\n## " not in cell.source
            assert following.metadata.get("slideshow") == {"slide_type": "slide"}
