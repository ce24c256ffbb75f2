"""The site's own kernel, in Node: every lesson, each kind of exercise, and the time limit."""

import ast
import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from gamelib.course.lessons import EXERCISES as CHECKS
from tests.checking.test_guard import LOOPS
from tests.lessons import EXERCISES, NAMES, cells, last_call

MARK = """
for place in [*losing, *globals().get("drawn", []) * 2]:
    marked._press(f"mark {marked.view.positions.index(place)}")
marked._press("check")
"""
GUARDED = """
from gamelib.checking.guard import Slip, guarded
def f(n):
 {}
try:
    with guarded(f, 0.02) as guard:
        said = guard(10**8)
except Slip as slip:
    said = slip.kind
said
"""
SLOW = {**LOOPS, "power": "return 3**n"}
del SLOW["recursive"]  # Unwinding it can overflow a browser's stack, as the reference says.


def steps(lesson):
    """Run All. Then printed solutions, each with a question to the record."""
    yield from (cell.source for cell in cells(lesson) if cell.cell_type == "code")
    for exercise in solved_in(lesson):
        call = ast.unparse(last_call(exercise.code))
        is_marked = getattr(CHECKS[exercise.name], "board", None) == "mark"
        yield exercise.code
        yield exercise.solution
        yield f"marked = {call}{MARK}" if is_marked else call
        yield f"import gamelib.course.record as _r\n_r.current().passed({exercise.name!r})"


def solved_in(lesson):
    """The pages' tests judge every solution in Pyodide. This kernel has less room for recursion."""
    own = [each for each in EXERCISES if each.lesson == lesson and each.solution]
    kinds = {type(CHECKS[each.name]): each for each in own}
    return [each for each in own if each in kinds.values() or is_recursive(each.solution)]


def is_recursive(code):
    functions = (it for it in ast.walk(ast.parse(code)) if isinstance(it, ast.FunctionDef))
    return any(len(re.findall(rf"\b{it.name}\b", ast.unparse(it))) > 1 for it in functions)


def in_kernel(python, options, folder, notebooks):
    job = {"folder": str(python), "options": options, "notebooks": notebooks}
    (folder / "job.json").write_text(json.dumps(job), "utf-8")
    command = [shutil.which("node"), Path(__file__).with_name("kernel.mjs"), folder / "job.json"]
    subprocess.run(command, check=True, timeout=1500)
    return json.loads((folder / "job.json").read_bytes())


@pytest.fixture(scope="module")
def outputs(site, tmp_path_factory):
    notebooks = {lesson: list(steps(lesson)) for lesson in NAMES}
    notebooks |= {name: [GUARDED.format(body)] for name, body in SLOW.items()}
    page = json.loads((site / "work" / "jupyter-lite.json").read_bytes())["jupyter-config-data"]
    [kernel] = page["litePluginSettings"].values()
    options = kernel["loadPyodideOptions"]
    return in_kernel(site / "python", options, tmp_path_factory.mktemp("kernel"), notebooks)


@pytest.mark.parametrize("lesson", NAMES)
def test_the_lesson_runs_and_its_printed_solutions_pass(lesson, outputs):
    ran = list(zip(steps(lesson), outputs[lesson], strict=True))
    assert [(code, shown) for code, shown in ran if shown.startswith("ERROR")] == []
    asked = [(ran[i - 1], shown) for i, (code, shown) in enumerate(ran) if "_r.current" in code]
    assert len(asked) == len(solved_in(lesson)) > 0
    assert [verdict for verdict, passed in asked if passed != "True"] == []


def test_a_cell_that_uses_pyplot_itself_draws_or_says_why_not(outputs, site_has_matplotlib):
    ran = (pair for lesson in NAMES for pair in zip(steps(lesson), outputs[lesson], strict=True))
    shown = [shown for code, shown in ran if "pyplot" in code or "interact(" in code]
    wanted = "<Figure" if site_has_matplotlib else "matplotlib is not installed"
    assert shown and all(wanted in text for text in shown)


@pytest.mark.parametrize("name", SLOW)
def test_nothing_outlasts_the_deadline(name, outputs):
    assert outputs[name] == ["'too slow'"]
