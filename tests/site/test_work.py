"""The zip and the corrections, which run in the browser, here in this Python."""

import json
from base64 import b64decode, b64encode
from io import BytesIO
from unicodedata import normalize
from zipfile import ZipFile

import pytest

from gamelib.browser import bringing, work
from gamelib.course.record import FOLDER
from gamelib.notebook.editions import START_PAGE
from gamelib.notebook.reading import notebook_bytes, read_notebook
from gamelib.text.language import speaking
from tests.site.conftest import download
from tests.teaching.test_marks import zipped

pytestmark = pytest.mark.usefixtures("printed")
START, KOREAN = f"en/{START_PAGE}", f"ko/{START_PAGE}"
LESSON = download(START).encode()
PART = f"{FOLDER}/record-0123456789ab.txt"
ASKS = next(c["id"] for c in read_notebook(LESSON)["cells"] if "first-turn" in c["source"])
ANSWERS = {f"00_start_here/{ASKS}": [{"at": 5, "fields": ["3"]}]}


def given(kept, answers=None, site=(START, KOREAN)):
    encoded = {path: b64encode(content).decode() for path, content in kept.items()}
    return {"kept": encoded, "lessons": {path: path for path in site}, "answers": answers or {}}


def decoded(done):
    return done | {"files": {path: b64decode(text) for path, text in done.get("files", [])}}


def bring_back(kept, content, **site):
    return decoded(bringing.bring_back(b64encode(content).decode(), **given(kept, **site)))


def edited(**changes):
    notebook = read_notebook(LESSON)
    for place, source in changes.items():
        notebook["cells"][int(place[1:])]["source"] = source
    return notebook_bytes(notebook)


def archive(files):
    buffer = BytesIO()
    with ZipFile(buffer, "w") as opened:
        for name, content in files.items():
            opened.writestr(name, content)
    return buffer.getvalue()


def own_cells(content):
    given = [cell["source"] for cell in read_notebook(LESSON)["cells"]]
    return [c["source"] for c in read_notebook(content)["cells"] if c["source"] not in given]


@pytest.mark.parametrize("folder", ["", "my-lessons/", "민준\\my-lessons\\"])
def test_a_zip_adds_to_what_is_here_and_a_second_time_adds_nothing(folder):
    here = {START: edited(c0="a", c1="mine"), f"en/{PART}": b"here", "en/notes.txt": b"here"}
    there = {
        START_PAGE: edited(c0="b", c1="code", c2="text"),
        PART: b"there",
        "notes.txt": b"there",
    }
    zipped = archive({folder + name: content for name, content in there.items()})
    done = bring_back(here, zipped)
    after = here | done["files"]
    assert own_cells(after[START]) == ["a", "b", "mine", "text"]
    [(lesson, with_its_answers, _)] = done["notebooks"]
    assert (lesson, with_its_answers["cells"][1]["source"]) == ("00_start_here", "code")
    assert sorted(after[name] for name in after if FOLDER in name) == [b"here", b"there"]
    assert (after["en/notes.txt"], after["en/notes-2.txt"]) == (b"here", b"there")
    assert "1 cell differs" in done["said"][1]
    assert after | bring_back(after, zipped)["files"] == after


@pytest.mark.parametrize("maker, taker", [("en", "ko"), ("ko", "en"), ("ko", "ko")])
def test_one_zip_holds_all_the_work_whichever_language_makes_or_takes_it(maker, taker):
    kept = {START: edited(c0="Mine"), "en/a.py": b"a", "ko/b.py": b"b", f"en/{PART}": b"record"}
    with speaking(maker):
        made = b64decode(work.zipped(True, {"challenge": [1, 2]}, **given(kept, ANSWERS)))
    with ZipFile(BytesIO(made)) as opened:  # It is a lessons folder.
        assert b"largest = 3" in opened.read(START_PAGE) and opened.read(PART) == b"record"
        assert (b"set_language" in opened.read(START_PAGE)) == (maker == "ko")
    with speaking(taker):
        done = bring_back({}, made)
    assert (done["answers"], done["remembered"]) == (ANSWERS, {"challenge": [1, 2]})
    assert (done["files"]["en/a.py"], done["files"]["ko/b.py"]) == (b"a", b"b")
    assert own_cells(done["files"][START])[0] == "Mine"


def test_a_site_without_the_zips_language_still_gets_its_answers_and_keeps_its_files():
    korean = download(KOREAN).replace("largest = ...", "largest = 3").encode()
    done = bring_back({}, archive({START_PAGE: korean}), site=[START])
    assert [*done["files"]] == ["en/00_start_here-2.ipynb"]
    assert "largest = 3" in json.dumps(done["notebooks"])


def test_a_zip_does_not_vouch_for_its_outputs_and_its_clutter_stays_out():
    notebook = read_notebook(edited(c1="theirs"))
    notebook["cells"][1]["metadata"]["trusted"] = True
    files = {START_PAGE: notebook_bytes(notebook), "../a.txt": b"", f"__MACOSX/{START_PAGE}": b""}
    done = bring_back({}, archive(files))["files"]
    assert [*done] == [START]
    assert b"theirs" in done[START] and b"trusted" not in done[START]


def test_a_damaged_lesson_is_kept_beside_the_good_one():
    done = bring_back({}, archive({START_PAGE: LESSON[:500]}))
    assert done["files"] == {f"{START}.txt": LESSON[:500]}


def with_typed(**changes):
    whole = {"format": 1, "language": "en", "answers": ANSWERS, "remembered": {}}
    return archive({work.ANSWERS: json.dumps(whole | changes), PART: b""})


@pytest.mark.parametrize(
    "content, words",
    [
        (b"hello", "not a zip"),
        (archive({START_PAGE: LESSON})[:-30], "damaged"),
        (archive({"photo.jpg": b""}), "one learner's lessons"),
        (archive({f"a/{PART}": b"", f"b/{PART}": b""}), "one learner's lessons"),
        (archive({work.ANSWERS: "{"}), "damaged or from a newer course"),
        (with_typed(format=2), "damaged or from a newer course"),
        (with_typed(answers={"a/b": []}), "damaged or from a newer course"),
        (with_typed(answers={"a/b": [{"at": 1, "fields": [3]}]}), "damaged or from a newer course"),
    ],
    ids=range(8),
)
def test_a_wrong_file_is_refused_and_nothing_is_taken(content, words):
    done = bring_back({}, content)
    assert words in done["said"][0] and done.keys() == {"said", "files"} and not done["files"]


def test_a_correction_keeps_the_answer_and_every_backup():
    older = read_notebook(edited(c0="Old", c4="answer"))
    older["metadata"]["gamelib_base"]["cells"][0]["source"] = "Old"
    older["metadata"][work.EDITION] = "older"
    kept = {START: notebook_bytes(older), f"en/backups/{START_PAGE}": b"first"}
    files = decoded(work.correct(START, **given(kept)))["files"]
    assert [*files] == ["en/backups/00_start_here-2.ipynb", START]
    assert files["en/backups/00_start_here-2.ipynb"] == kept[START]
    assert own_cells(files[START]) == ["answer"]
    assert read_notebook(files[START])["metadata"][work.EDITION] != "older"


def test_a_copy_that_cannot_be_merged_is_left_alone_and_the_zip_still_has_the_answers():
    assert not work.correct(START, **given({START: b"{}"}, ANSWERS))["files"]
    made = b64decode(work.zipped(True, {}, **given({START: b"{}"}, ANSWERS)))
    assert bring_back({}, made)["answers"] == ANSWERS


@pytest.mark.parametrize("encoding, form", [("cp949", "NFC"), ("utf-8", "NFD")])
def test_a_zip_made_by_korean_windows_or_a_mac_keeps_its_names(encoding, form):
    with speaking("ko"):
        done = bring_back({}, zipped({PART: b"", normalize(form, "내 풀이.py"): b"1"}, encoding))
    assert done["files"]["ko/내 풀이.py"] == b"1"


@pytest.mark.parametrize(
    "name, words", [("내 풀이.py", "another encoding"), ("a/" * 1500 + "x", "more than 50 deep")]
)
def test_a_zip_whose_names_cannot_be_kept_is_refused(name, words):
    done = bring_back({}, zipped({PART: b"", name: b"1"}, "cp949"))
    assert words in done["said"][0] and not done.get("files")
