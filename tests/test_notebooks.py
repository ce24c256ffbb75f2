"""What nbval cannot see."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from gamelib.course import record
from gamelib.course.lessons import LESSONS
from gamelib.notebook.editions import offered
from tests.lessons import NAMES, WITH_THE_KIT, cells
from tests.lessons.dependence import fragile

ROOT = Path(__file__).parent.parent
FOLDERS = ["", *(f"{language}/" for language in offered()[1:])]
EDITIONS = [folder + name for folder in FOLDERS for name in WITH_THE_KIT]


@pytest.mark.parametrize("lesson", EDITIONS)
def test_every_cell_was_run_in_order_and_saved_clean(lesson):
    code = [cell for cell in cells(lesson) if cell.cell_type == "code"]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    for output in (output for cell in code for output in cell.outputs):
        assert output.output_type != "error"
        assert output.get("name") != "stderr"
        assert not any("widget" in kind for kind in output.get("data", {}))


@pytest.mark.parametrize("lesson", [folder + name for folder in FOLDERS for name in NAMES])
def test_a_board_comes_first(lesson):
    assert "<img" in cells(lesson)[1].outputs[0].data["text/html"]


def test_links_lead_somewhere():
    pages = {
        ROOT / "notebooks" / name: "\n".join(c.source for c in cells(name)) for name in EDITIONS
    }
    pages |= {
        page: page.read_text("utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]
    }
    for page, words in pages.items():
        for link in re.findall(r"\]\(([\w./-]+\.\w+)(?:#[\w-]+)?\)", words):
            assert (page.parent / link).exists(), (page, link)


def test_each_lesson_has_its_exercises_its_tests_and_its_notes():
    assert [lesson.file for lesson in LESSONS] == NAMES
    for name in NAMES:
        assert (ROOT / "tests" / "lessons" / f"test_{Path(name).stem}.py").exists()
    for name in NAMES[1:]:
        assert (ROOT / "docs" / "lessons" / f"{Path(name).stem}.md").exists()


@pytest.mark.parametrize(
    "codes, found",
    [
        (["from c import check\npairs = []\ncheck('a', pairs)", "", "pairs"], [(2, "pairs")]),
        (["def wins(): pass", "def wins(): pass", "wins()"], [(2, "wins")]),
        (["n = 1", "def f(): return n", "for n in []: pass"], [(1, "n")]),
        (["print(late)", "late = 1"], [(0, "late")]),
        (["n = 1", "[n for n in []]", "import re", "import re", "re, n"], []),
    ],
)
def test_a_name_that_can_change_is_noticed(codes, found):
    assert fragile([(new_code_cell if c else new_markdown_cell)(c) for c in codes]) == found


@pytest.mark.slow
def test_refreshing_writes_no_record_and_again_changes_nothing(tmp_path):
    record.start(tmp_path)
    copy = tmp_path / "page.ipynb"
    page = (ROOT / "notebooks" / NAMES[0]).read_text("utf-8")
    copy.write_text(page.replace("largest = ...", "largest = 3"), "utf-8")
    command = [sys.executable, ROOT / "tools" / "refresh.py", copy]
    inside = {"cwd": tmp_path, "env": {**os.environ, "TMPDIR": str(tmp_path)}}
    subprocess.run(command, check=True, **inside)
    once = copy.read_bytes()
    subprocess.run(command, check=True, **inside)
    assert b"Well done" in once and copy.read_bytes() == once
    assert not any(
        b"first-turn" in part.read_bytes() for part in (tmp_path / record.FOLDER).iterdir()
    )
