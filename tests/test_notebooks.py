"""What nbval cannot see."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.lessons import NAMES, cells

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("lesson", NAMES)
def test_every_cell_was_run_in_order_and_saved_clean(lesson):
    code = [cell for cell in cells(lesson) if cell.cell_type == "code"]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    for output in (output for cell in code for output in cell.outputs):
        assert output.output_type != "error"
        assert output.get("name") != "stderr"
        assert not any("widget" in kind for kind in output.get("data", {}))


@pytest.mark.parametrize("lesson", NAMES)
def test_a_board_comes_first(lesson):
    assert "<img" in cells(lesson)[1].outputs[0].data["text/html"]


@pytest.mark.parametrize("lesson", NAMES[1:11])
def test_a_lesson_keeps_its_size(lesson):
    assert 30 <= len(cells(lesson)) <= 60
    assert 4 <= sum("### Exercise" in cell.source for cell in cells(lesson)) <= 6


def test_links_lead_somewhere():
    pages = {ROOT / "notebooks" / name: "\n".join(c.source for c in cells(name)) for name in NAMES}
    pages |= {
        page: page.read_text("utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]
    }
    for page, words in pages.items():
        for link in re.findall(r"\]\(([\w./-]+\.\w+)(?:#[\w-]+)?\)", words):
            assert (page.parent / link).exists(), (page, link)


def test_refreshing_again_changes_nothing(tmp_path):
    copy = shutil.copy(ROOT / "notebooks" / NAMES[4], tmp_path)
    command = [sys.executable, ROOT / "tools" / "refresh.py", copy]
    subprocess.run(command, check=True)
    once = Path(copy).read_bytes()
    subprocess.run(command, check=True)
    assert Path(copy).read_bytes() == once
