import copy
import json
import os
import re
import time

import nbformat
import pytest

from gamelib.cli import main
from gamelib.notebook.editions import BASE, SOLUTION, first_edition, lessons, without_solutions
from gamelib.notebook.merging.cells import LIVE_WIDGET
from gamelib.notebook.names import read_code
from gamelib.notebook.reading import notebook_bytes
from gamelib.teaching.copies import copy_lessons, update_lessons

EUCLID = "03_euclid.ipynb"


def first_copy(name):
    cells = copy.deepcopy(first_edition()[name])
    for cell in cells:
        if cell["cell_type"] == "code":
            cell |= {"outputs": [], "execution_count": None}
    return {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 5}


def cells(path):
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    return [(cell.id, cell.source, cell.metadata) for cell in notebook.cells]


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def run(tmp_path, capsys):
    def run(command, *options):
        main([command, str(tmp_path), *options])
        return capsys.readouterr().out

    return run


@pytest.fixture
def correct(tmp_path_factory, monkeypatch):
    """Releases the first edition's lesson 3 with one more correction."""
    path, lesson = tmp_path_factory.mktemp("course") / EUCLID, first_copy(EUCLID)
    monkeypatch.setattr("gamelib.teaching.copies.lessons", lambda: [path])

    def correct(old, new):
        for cell in lesson["cells"]:
            cell["source"] = cell["source"].replace(old, new)
        path.write_bytes(notebook_bytes(lesson))

    return correct


def test_untouched_first_copies_become_todays_lessons(run, tmp_path):
    for name in list(first_edition())[:-1]:
        (tmp_path / name).write_bytes(notebook_bytes(first_copy(name)))
    run("update")
    for lesson in lessons():
        assert cells(tmp_path / lesson.name) == cells(lesson)
    before = files(tmp_path)
    assert "updated: 0. Added: 0" in run("update")
    assert "waiting" not in run("copy")
    assert files(tmp_path) == before
    assert (tmp_path / "last-coin-record").is_dir()


def test_every_old_answer_survives_and_finds_its_names(run, tmp_path):
    for name in first_edition():
        stubs = notebook_bytes(first_copy(name))
        (tmp_path / name).write_bytes(re.sub(rb"(=|return) \.\.\.", rb"\1 0  # Mine.", stubs))
    run("update")
    for name, given in first_edition().items():
        code = [c.source for c in nbformat.read(tmp_path / name, 4).cells if c.cell_type == "code"]
        asked = "".join(cell["source"] for cell in given if cell["cell_type"] == "code")
        assert "".join(code).count("# Mine.") == len(re.findall(r"(=|return) \.\.\.", asked))
        defined = set()
        for cell in map(read_code, code):
            assert cell.needs <= defined, name
            defined |= cell.defines


def test_a_worked_copy_follows_two_releases(run, correct, tmp_path):
    mine = first_copy(EUCLID)
    [answer] = [cell for cell in mine["cells"] if "eleven-two" in cell["source"]]
    answer["source"] = answer["source"].replace("...", "(3, 2)  # 내 답")
    data = {LIVE_WIDGET: {"model_id": "gone"}, "text/plain": "Right."}
    answer["outputs"] = [{"output_type": "display_data", "data": data, "metadata": {}}]
    (path := tmp_path / EUCLID).write_bytes(saved := notebook_bytes(mine))
    correct("That was quick", "Quick")
    assert "waiting for 1 lesson." in run("copy")
    assert path.read_bytes() == saved
    assert "lacks a correction" not in run("update")
    between = path.read_bytes()
    assert b"Right." in between and LIVE_WIDGET.encode() not in between
    correct("Quick", "Swift")
    correct("leave = ...", "leave = ...  # A pair.")
    assert "leave = (3, 2)  # 내 답') is kept, and lacks a correction" in run("update")
    assert any(source.startswith("Swift") for _, source, _ in cells(path))
    assert [p.read_bytes() for p in sorted(tmp_path.glob("backups/*"))] == [saved, between]
    assert "waiting" not in run("copy")


@pytest.mark.parametrize(
    "content",
    [
        b"my work",
        b"[]",
        b"\xff\xfe\xff",
        b'{"nbformat": 4, "nbformat_minor": 5, "metadata": {}, "cells": [3]}',
        notebook_bytes(first_copy("06_nim.ipynb")),
        notebook_bytes(first_copy(EUCLID) | {"metadata": {BASE: {"format": 2, "cells": []}}}),
        notebook_bytes(first_copy(EUCLID)).replace(b"leave = ...", b"leave = 7")[:-200],
    ],
    ids=["text", "list", "bytes", "bad cell", "another", "newer", "work cut short"],
)
def test_what_is_not_the_lesson_is_named_and_left(run, tmp_path, capsys, content):
    (tmp_path / EUCLID).write_bytes(content)
    with pytest.raises(SystemExit, match="1"):
        run("update")
    assert f"{EUCLID} is left alone" in capsys.readouterr().out
    assert (tmp_path / EUCLID).read_bytes() == content
    assert len(list(tmp_path.glob("*.ipynb"))) == len(lessons())


@pytest.mark.parametrize("size", [0, 5, 777, 10240])
def test_a_copy_that_was_cut_short_is_mended(run, tmp_path, size):
    (tmp_path / EUCLID).write_bytes(start := notebook_bytes(first_copy(EUCLID))[:size])
    assert f"{EUCLID} was cut short" in run("copy")
    assert cells(tmp_path / EUCLID) == cells(lessons()[3])
    assert list(files(tmp_path / "backups").values()) == [start]


def test_a_folder_remembers_to_leave_out_solutions(run, tmp_path):
    (tmp_path / EUCLID).write_bytes(notebook_bytes(first_copy(EUCLID)))
    (tmp_path / "course-settings.toml").write_text("format = 1\nsolutions = false", "utf-8")
    assert "waiting" in run("copy")
    for number, command in enumerate(("copy", "update")):
        (tmp_path / lessons()[number].name).unlink()
        run(command)
    for lesson in lessons():
        text, original = (tmp_path / lesson.name).read_text("utf-8"), lesson.read_text("utf-8")
        assert "Solution</summary>" not in text
        sources = json.dumps(json.loads(text)["cells"])
        for fold in ("<summary>Hint", "<summary>Answer", "try-first"):
            assert sources.count(fold) == original.count(fold)
        assert sources.count("<details") == sources.count("</details>")
    assert "Cutting all five" not in (tmp_path / EUCLID).read_text("utf-8")
    assert "<summary>Hint" in (tmp_path / "backups" / "03_euclid-1.ipynb").read_text("utf-8")
    assert not holds_solutions(tmp_path)


def holds_solutions(folder):
    return any(
        SOLUTION.search(text.decode().replace('\\"', '"')) for text in files(folder).values()
    )


@pytest.mark.parametrize("place", [".", "backups"])
def test_a_folder_with_solutions_is_not_passed_off_as_a_handout(run, tmp_path, capsys, place):
    (tmp_path / place).mkdir(exist_ok=True)
    (tmp_path / place / EUCLID).write_bytes(notebook_bytes(first_copy(EUCLID)))
    before = files(tmp_path)
    with pytest.raises(SystemExit, match="2"):
        run("copy", "--no-solutions")
    assert f"{EUCLID} already holds solutions" in capsys.readouterr().err
    assert files(tmp_path) == before


@pytest.mark.parametrize("command, language", [("update", "en"), ("copy", "ko")])
def test_a_handout_that_lost_its_settings_stays_a_handout(run, tmp_path, command, language):
    run("copy", "--no-solutions", "--lang", language)
    for name in ("course-settings.toml", EUCLID):
        (tmp_path / name).unlink()
    assert "solutions = true" in run(command)
    assert (tmp_path / EUCLID).exists() and not holds_solutions(tmp_path)
    (tmp_path / "course-settings.toml").write_text("format = 1\nsolutions = true", "utf-8")
    run("update")
    assert holds_solutions(tmp_path)


@pytest.mark.parametrize("solutions", [True, False])
def test_the_first_editions_copies_had_no_settings_and_keep_their_kind(run, tmp_path, solutions):
    for name in first_edition():
        copy = first_copy(name) if solutions else without_solutions(first_copy(name))
        (tmp_path / name).write_bytes(notebook_bytes(copy))
    run("update")
    assert holds_solutions(tmp_path) is solutions
    assert (tmp_path / "course-settings.toml").exists() is not solutions


@pytest.mark.parametrize("text", ["", "solutions = no", "format = 2\nsolutions = false"])
def test_unreadable_settings_hand_out_nothing(run, tmp_path, capsys, text):
    (tmp_path / "course-settings.toml").write_text(text, "utf-8")
    with pytest.raises(SystemExit, match="2"):
        run("copy")
    assert "course-settings.toml" in capsys.readouterr().err
    assert len(files(tmp_path)) == 1


def test_the_partials_that_a_kill_left_are_cleared(tmp_path):
    copy_lessons(tmp_path, print)
    names = [".0123456789ab.partial", ".ba9876543210.partial", ".my own.partial"]
    for name, age in zip(names, (100, 0, 100), strict=True):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (time.time() - age,) * 2)
    update_lessons(tmp_path, print)
    assert sorted(path.name for path in tmp_path.glob("*.partial")) == names[1:]
