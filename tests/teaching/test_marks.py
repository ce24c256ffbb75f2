import csv
import shutil
import unicodedata
from contextlib import chdir
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from gamelib.course import record
from gamelib.course.lessons import LESSONS
from gamelib.teaching import marks as marking
from gamelib.teaching.marks import marks
from gamelib.teaching.marks_reading import MOST_BYTES

A, B = (exercise.name for exercise in LESSONS[1].exercises[:2])
PART = f"{record.FOLDER}/record-0123456789ab.txt"


@pytest.fixture(autouse=True)
def room(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("class").mkdir()


def work(folder, *tries):
    """Makes a lessons folder with these tries, and gives its record's file."""
    record.start(Path(folder))
    with chdir(folder):
        for one in tries:
            record.note(*one)
    [path] = Path(folder, record.FOLDER).iterdir()
    return path


def put(path, content=b""):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(content)


def pack(path, members):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)


def marked(out="out"):
    sheet, page = marks(Path("class"), Path(out))
    assert sheet.read_bytes().startswith(b"\xef\xbb\xbfPupil,")
    with sheet.open(encoding="utf-8-sig", newline="") as file:
        return {row["Pupil"]: row for row in csv.DictReader(file)}, page.read_text("utf-8")


def test_a_row_a_pupil_and_the_commonest_wrong_answer_first():
    work("class/pupil 10", (A, "wrong", "<b>"), (A, "wrong", [1, 2]), (B, "right", 3))
    work("class/pupil 2", (A, "wrong", (1, 2)), (A, "right", 5), ("a later lesson's", "right", 1))
    work("class/pupil 3")
    rows, page = marked()
    columns = ("Stuck on", A, f"{A} tries", B, f"Lesson 1, of {len(LESSONS[1].exercises)}")
    assert [(name, *map(row.get, columns)) for name, row in rows.items()] == [
        ("pupil 2", "", "1", "2", "", "1"),
        ("pupil 3", "", "", "", "", "0"),
        ("pupil 10", A, "0", "2", "1", "1"),
    ]
    assert "Passed: 1. Stuck: 1.</b> pupil 10" in page
    assert "<li><span>2 pupils</span><pre>[1, 2]</pre></li><li><span>1 pupil</span>" in page
    assert "&lt;b&gt;" in page


def test_work_as_it_is_really_handed_in():
    good = work("home", (A, "right", 1)).read_bytes()
    put(f"class/nested/Desktop/last-coin/my-lessons/{PART}", good)
    put(f"class/nested/Desktop/last-coin/my-lessons/{record.FOLDER}/.DS_Store", b"\0")
    put("class/nested/gamelib/__init__.py", b"raise SystemExit")
    fork = f"__MACOSX/x/{record.FOLDER}/._record-0123456789ab.txt"
    pack(unicodedata.normalize("NFD", "class/김민지.zip"), {f"x/{PART}": good, fork: b"\0"})
    put(f"class/김민지/x/{PART}", good)
    pack("class/J. Windows.ZIP", {f"수업/{PART}".replace("/", "\\"): good})
    pack("class/portal_123/upload.zip", {PART: good})
    pack("class/bare.zip", {"record-0123456789ab.txt": good, "recording.txt": b"la"})
    pack("class/climber.zip", {f"../{PART}": good, PART: good})
    put("class/alone.txt", good)
    for stray in (".DS_Store", "Thumbs.db", "__MACOSX/x", "register.xlsx", "notes.txt"):
        put(f"class/{stray}")
    rows, page = marked()
    names = ["alone", "bare", "climber", "J. Windows", "nested", "portal_123", "김민지"]
    assert [(name, row["Record"], row[A]) for name, row in rows.items()] == [
        (name, "read", "1") for name in names
    ]
    assert "not read: notes.txt, register.xlsx<" in page


def test_different_records_under_one_name_are_not_mixed():
    work("class/Kim", (A, "right", 1))
    pack("class/Kim.zip", {PART: work("home", (B, "right", 1)).read_bytes()})
    rows, _ = marked()
    assert {name: (row[A], row[B]) for name, row in rows.items()} == {
        "Kim": ("1", ""),
        "Kim.zip": ("", "1"),
    }


def test_a_missing_or_damaged_record_gets_a_row_that_says_so():
    good = work("home", (A, "right", 1), (B, "right", 1)).read_bytes()
    put("class/missing/01_counting.ipynb")
    put("class/notebook.ipynb")
    put(f"class/cut/{PART}", good[:-9])
    put(f"class/aside/{PART}.damaged", good[:-9])
    put(f"class/later/{PART}", good.replace(b'"version": 1', b'"version": 2'))
    pack("class/huge.zip", {PART: b" " * (MOST_BYTES + 1)})
    pack("class/broken.zip", {PART: good})
    put("class/broken.zip", Path("class/broken.zip").read_bytes()[:-30])
    rows, page = marked()
    assert {name: (row["Record"].split(":")[0], row[A]) for name, row in rows.items()} == {
        "missing": ("no record found", ""),
        "notebook": ("no record", ""),
        "cut": ("damaged record", "1"),
        "aside": ("damaged record", "1"),
        "later": ("record needs a newer gamelib", ""),
        "huge": ("damaged record", ""),
        "broken": ("damaged or locked", ""),
    }
    assert all(row["Record"] in page for row in rows.values())


def test_a_name_stays_text():
    for name in ("=1+1", "@a", "-2", "007", "3-1", "20301", "Lee, O'Neil & co"):
        work(f"class/{name}")
    rows, page = marked()
    assert set(rows) == {"'=1+1", "'@a", "'-2", "'007", "'3-1", "20301", "Lee, O'Neil & co"}
    assert "Neil &amp; co" in page


@pytest.mark.parametrize("out", ["out", "class/out", "class"])
def test_marking_again_into_the_same_place(out):
    work("class/a")
    marked(out)
    work("class/b")
    rows, page = marked(out)
    assert list(rows) == ["a", "b"] and "not read:" not in page


@pytest.mark.parametrize("name", ["marks.csv", "marks.html"])
def test_a_file_that_the_teacher_edited_is_safe(name):
    work("class/a")
    marked()
    put(f"out/{name}", Path("out", name).read_bytes() + b"my note")
    before = {path: path.read_bytes() for path in Path("out").iterdir()}
    work("class/b")
    with pytest.raises(FileExistsError, match=name):
        marked()
    assert {path: path.read_bytes() for path in Path("out").iterdir()} == before


def test_a_spreadsheet_that_was_open_is_replaced_next_time(monkeypatch):
    def locked(_):
        raise PermissionError

    work("class/a")
    marked()
    work("class/b")
    with monkeypatch.context() as patch, pytest.raises(PermissionError):
        patch.setattr(marking, "write_whole", locked)
        marked()
    assert list(marked()[0]) == ["a", "b"]


def test_the_wrong_folder_is_named():
    with pytest.raises(OSError, match="class holds no pupil's work"):
        marked()
    work("class")
    with pytest.raises(OSError, match="class is one learner's folder"):
        marked()
    shutil.rmtree("class")
    with pytest.raises(OSError, match="no folder class"):
        marked()
    assert not Path("out").exists()
