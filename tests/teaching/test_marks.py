import csv
import io
import shutil
import unicodedata
from contextlib import chdir
from html import escape
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

from gamelib.course import practice, record, think
from gamelib.course.lessons import LESSONS
from gamelib.course.record import FOLDER
from gamelib.files.zips import MOST_DEEP
from gamelib.teaching import handed_in
from gamelib.teaching import marks as marking
from gamelib.teaching.handed_in import MOST_BYTES
from gamelib.teaching.marks import marks
from gamelib.teaching.marks_reading import read_class
from gamelib.text.language import speaking
from tests.course.dealing.playing import crack, miss
from tests.lessons.chains import PROOF, finish
from tests.ui.driving import click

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
    columns = ("Stuck on", A, f"{A} tries", B, f"Lesson 1, of {len(LESSONS[1].main)}")
    assert [(name, *map(row.get, columns)) for name, row in rows.items()] == [
        ("pupil 2", "", "1", "2", "", "1"),
        ("pupil 3", "", "", "", "", "0"),
        ("pupil 10", A, "0", "2", "1", "1"),
    ]
    assert rows["pupil 2"][f"Lesson 1 extras, of {len(LESSONS[1].extras)}"] == "0"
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


def zipped(members, encoding=None):
    """With `encoding`, as Windows or a Mac writes it: names in that, and no flag that says so."""
    buffer, stand_ins = io.BytesIO(), {}
    with ZipFile(buffer, "w") as archive:
        for name, content in members.items():
            raw = name.encode(encoding or "utf-8")
            plain = bytes(byte if byte < 128 else ord("a") + byte % 26 for byte in raw)
            stand_ins[plain] = raw
            member = ZipInfo(plain.decode() if encoding else name)
            member.create_system = 0 if encoding == "cp949" else 3
            archive.writestr(member, content)
    content = buffer.getvalue()
    for plain, raw in stand_ins.items() if encoding else ():
        content = content.replace(plain, raw)
    return content


def states():
    return {name: (row["Record"], row.get(A, "")) for name, row in marked()[0].items()}


@pytest.mark.parametrize("how", ["flat", "down", "twice down", "zip", "zip beside its folder"])
def test_every_pupil_has_one_row_however_the_class_was_packed(how, capsys):
    good, blank = work("home", (A, "right", 1)).read_bytes(), work("new").read_bytes()
    files = {
        f"A/{PART}": good,
        f"B/my-lessons/{PART}": good,
        "C/01_counting.ipynb": b"",
        "D.ipynb": b"",
        "E/upload.zip": zipped({"inner.zip": zipped({f"x/{PART}": good})}),
        "F.zip": zipped({"F's record.txt": good}),
        f"G/{FOLDER} (1)/G.txt": good,
        f"H/{PART}": blank,
        "I.zip": zipped({PART: blank}),
        "J.txt": good,
    }
    inside = {"flat": "", "twice down": "3-1/3-1/"}.get(how, "3-1/")
    for name, content in files.items() if how != "zip" else ():
        put(f"class/{inside}{name}", content)
    if "zip" in how:
        put("class/3-1.zip", zipped(files))
    rows = states()
    assert "".join(rows) == "ABCDEFGHIJ"
    assert "".join(name for name, row in rows.items() if row == ("read", "1")) == "ABEFGJ"
    said = capsys.readouterr().out
    assert "Pupils read: 10." in said and "  C: no record found\n  D: no record: ask" in said


def test_the_handout_and_second_copies_make_no_row_and_are_named(capsys):
    blank = work("new").read_bytes()
    early = work("home", (A, "wrong", 1)).read_bytes()
    late = work("home", (A, "right", 2)).read_bytes()
    for place in ("handout", "A/handout", "B/handout", "F/수업"):
        put(f"class/{place}.zip", zipped({f"handout/{PART}": blank}))
    for place in ("A", "B/handout", "C/friday", "D", "E/last-coin/my-lessons", "F/handout"):
        put(f"class/{place}/{PART}", late)
    put(f"class/C/monday/{PART}", early)
    for name in ("D.ipynb", "D/essay.ipynb", "E/last-coin/gamelib/cli.py"):
        put(f"class/{name}")
    put("class/E/last-coin/notebooks/01_counting.ipynb")
    for name, content in {"G": late, "G (1)": late, "H": early, "H (1)": late}.items():
        put(f"class/{name}.zip", zipped({PART: content}))
    assert states() == dict.fromkeys("ABCDEFGH", ("read", "1"))
    said, page = capsys.readouterr().out, Path("out/marks.html").read_text("utf-8")
    for words in (
        "not counted: handout.zip",
        "D.ipynb has no row, since it adds nothing to D.",
        "G (1).zip has no row, since it adds nothing to G.zip.",
        "H.zip has no row, since it adds nothing to H (1).zip.",
    ):
        assert words in said and words in page


@pytest.mark.parametrize("idle", ["work.zip", "work (1).zip", "work (2).zip"])
@pytest.mark.parametrize("has_record", [True, False])
def test_a_pupil_who_tried_nothing_has_a_row(idle, has_record):
    for name in ("work.zip", "work (1).zip", "work (2).zip"):
        mine = work(name[:-4], *[(A, "right", 1)] * (name != idle)).read_bytes()
        pack(f"class/{name}", {PART if has_record or name != idle else "x.ipynb": mine})
    rows = states()
    assert len(rows) == 3 and rows[idle] == ("read" if has_record else "no record found", "")


def test_what_lies_beside_the_class_is_named():
    for name in "AB":
        work(f"class/3-1/pupils/{name}", (A, "right", 1))
    put("class/01_counting.ipynb")
    put("class/3-1/register.xlsx")
    rows, page = marked()
    assert [*rows] == ["A", "B"] and "not read: 01_counting.ipynb, 3-1/register.xlsx<" in page


def test_the_very_same_record_is_pointed_out(capsys):
    put(f"class/B/{PART}", work("class/A", (A, "right", 1)).read_bytes())
    work("class/C", (A, "right", 1))
    for name in "DE":
        work(f"class/{name}")
    rows, page = marked()
    assert [row["Same record as"] for row in rows.values()] == ["B", "A", "", "", ""]
    assert "the very same record as B" in page
    assert "  B: the very same record as A" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("first", "second"),
    [("handout", f"old/{PART}"), ("my-lessons", f"korean/{PART}"), ("A", "B/01_counting.ipynb")],
)
def test_an_untidy_hand_in_is_flagged_and_stops_nobody(first, second):
    work("class/Ben", (A, "right", 1))
    work(f"class/Ann/{first}", (A, "right", 1))
    put(f"class/Ann/{second}", work("home", (B, "right", 1)).read_bytes())
    rows, page = marked()
    assert (rows["Ben"]["Record"], rows["Ben"][A], rows["Ann"][A]) == ("read", "1", "1")
    assert rows["Ann"][B] == ("1" if PART in second else "")
    for words in ("several folders", f"Ann/{first}", f"Ann/{second.split('/')[0]}"):
        assert words in rows["Ann"]["Record"] and words in page


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("encoding", [None, "cp949", "utf-8"])
def test_korean_names_in_a_zip(encoding, language):
    names = ["김민수", "이서연"]
    written = [unicodedata.normalize("NFD" if encoding == "utf-8" else "NFC", n) for n in names]
    files = {f"{n}/{PART}": work(n, (A, "right", 1)).read_bytes() for n in written}
    put("class/class.zip", zipped(files, encoding))
    with speaking(language):
        pupils, _ = read_class(Path("class"), set())
    is_known = (encoding, language) != ("cp949", "en")
    expected = dict.fromkeys(*(names, "read") if is_known else (["? 1", "? 2"], "names"))
    assert {pupil.name: pupil.state for pupil in pupils} == expected
    assert all(pupil.record.passed(A) for pupil in pupils)


def test_a_name_that_cannot_be_read_is_never_printed(capsys):
    one, other = (work(name, (A, "right", 1)).read_bytes() for name in "ab")
    put("class/Ann.zip", zipped({f"수업/{PART}": one}, "cp949"))
    put("class/Ben.zip", zipped({f"집/{PART}": one, f"학교/{PART}": other}, "cp949"))
    rows = states()
    assert rows["Ann"] == ("read", "1") and "Ben.zip/?, Ben.zip/?" in rows["Ben"][0]
    assert capsys.readouterr().out.isascii()


def test_too_big_or_too_deep_is_refused_by_name(monkeypatch):
    good = work("class/Ann", (A, "right", 1)).read_bytes()
    pack("class/folders.zip", {f"{'a/' * 1500}{PART}": good})
    put(f"class/on disk/{'a/' * MOST_DEEP}x.txt")
    nested = zipped({PART: good})
    for _ in range(handed_in.MOST_ZIPS):
        nested = zipped({"x.zip": nested})
    put("class/zips.zip", nested)
    monkeypatch.setattr(handed_in, "MOST_ZIPPED", 10_000)
    pack("class/big.zip", {"inner.zip": bytes(10_001)})
    rows = {name: remark for name, (remark, _) in states().items()}
    assert rows.pop("Ann") == "read" and "too big: a zip within a zip may have 500 MB" in rows.pop(
        "big"
    )
    deep = "too deep: work is read through 50 folders and 4 zips, and no more"
    assert rows == dict.fromkeys(["folders", "on disk", "zips"], deep)
    for name in ("Ann", "on disk"):
        shutil.rmtree(f"class/{name}")
    for name in ("big", "zips"):
        Path(f"class/{name}.zip").unlink()
    assert states() == {"folders": (deep, "")}


def test_the_teacher_reads_each_proof_and_its_marks_are_called_the_pupils_own():
    for pupil in "Ahn", "Bae", "Cho":
        work(f"class/{pupil}")
    with chdir("class/Ahn"):
        finish(panel := think("proof-kings"))
        panel._press("second", "On second thoughts.")
        record.note("ladder-pins", "right", 3)
        finish(think("proof-to-40"), [(3, 6), (3,), ("6 - t",), (1, 5)])
    with chdir("class/Bae"):
        click(panel := think("proof-kings"), "begin")
        panel._press("first", "=So far <script>")
    rows, page = marked()
    columns = "Lesson 7 ∎", "proof-kings, self-marked, of 4", "Lesson 1 ∎"
    assert [[row[head] for head in columns] for row in rows.values()] == [
        ["1", "3", "0"],
        ["0", "", "0"],
        ["0", "", "0"],
    ]
    _, blanks, ahn, bae = page.partition("Their own proofs")[2].split("<section>")
    assert "3, 6; 3; 6 - t; 1, 5; 6, 39" in blanks and "only 81 squares" in blanks
    assert "Self-marked: 3 of 4. (1 ✗, 2 ✓, 3 ✓, 4 ✓)" in ahn and "Ladder won" in ahn
    assert escape(PROOF) in ahn and "On second thoughts." in ahn
    assert "not self-marked" in bae and "=So far &lt;script&gt;" in bae


def test_a_homework_is_shown_by_pupil_and_family_under_the_names_in_the_records():
    for folder, name in ("work", "=Mina"), ("work (1)", "Jun"), ("work (2)", ""):
        work(f"class/{folder}", (A, "right", 1))
        with chdir(f"class/{folder}"):
            (panel := practice("range.set-3-77"))._press("name", name)
            if name:
                click(panel, "Begin", "Game 1")
                crack(panel, hints=2) if name == "Jun" else miss(panel)
                click(panel, "back", "Game 2")
                crack(panel)
    rows, page = marked()
    heads = "range.set-3-77 passed, of 3", "range.set-3-77 hints"
    assert {name: [row[head] for head in heads] for name, row in rows.items()} == {
        "'=Mina": ["1", "0"],
        "Jun": ["2", "2"],
        "work (2)": ["", ""],
    }
    assert "<td>Jun</td><td>✓ · Hints: 2.</td><td>✓ </td>" in page
    assert "<td>1 of 6 passed</td><td>2 of 3 passed</td>" in page


def test_pupils_who_have_only_done_the_same_homework_are_not_taken_for_copies():
    for folder, name in ("work", "Mina"), ("work (1)", "Jun"):
        (home := Path("class", folder)).mkdir(parents=True)
        (home / record.FOLDER).mkdir()
        with chdir(home):
            (panel := practice("range-2-77"))._press("name", name)
            click(panel, "Begin", "Game 1")
            shutil.copytree(".", f"../{folder} - Copy")
            crack(panel)
    assert [*marked()[0]] == ["Jun", "Mina"]
