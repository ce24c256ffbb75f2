"""The zip and the corrections, which run in the browser, here in this Python."""

from io import BytesIO
from zipfile import ZipFile

import pytest

from gamelib.course.record import FOLDER
from gamelib.teaching.editions import START_PAGE, lessons
from gamelib.teaching.notebook import notebook_bytes, read_notebook
from gamelib.teaching.site.inside import work
from gamelib.teaching.site.notebooks import for_the_site
from gamelib.text.language import speaking
from tests.teaching.test_marks import zipped

LESSON = notebook_bytes(for_the_site(lessons()[0]))
SITE = {START_PAGE: LESSON}
PART = f"{FOLDER}/record-0123456789ab.txt"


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
    here = {START_PAGE: edited(c1="mine", c4="a = 1"), PART: b"here", "notes.txt": b"here"}
    there = {START_PAGE: edited(c4="a = 2", c6="theirs"), PART: b"there", "notes.txt": b"there"}
    zipped = archive({folder + name: content for name, content in there.items()})
    done = work.bring_back(here, SITE, zipped)
    after = here | done.files
    assert own_cells(after[START_PAGE]) == ["mine", "a = 1", "a = 2", "theirs"]
    assert sorted(after[name] for name in after if name.startswith(FOLDER)) == [b"here", b"there"]
    assert (after["notes.txt"], after["notes-2.txt"]) == (b"here", b"there")
    assert "1 cell differs" in done.said[1]
    assert after | work.bring_back(after, SITE, zipped).files == after


def test_a_zip_does_not_vouch_for_its_outputs_and_its_clutter_stays_out():
    notebook = read_notebook(edited(c1="theirs"))
    notebook["cells"][1]["metadata"]["trusted"] = True
    files = {START_PAGE: notebook_bytes(notebook), "../a.txt": b"", f"__MACOSX/{START_PAGE}": b""}
    done = work.bring_back({}, SITE, archive(files))
    assert [*done.files] == [START_PAGE]
    assert b"theirs" in done.files[START_PAGE] and b"trusted" not in done.files[START_PAGE]


def test_a_damaged_lesson_is_kept_beside_the_good_one():
    done = work.bring_back({}, SITE, archive({START_PAGE: LESSON[:500]}))
    assert done.files == {f"{START_PAGE}.txt": LESSON[:500]}


@pytest.mark.parametrize(
    "content, words",
    [
        (b"hello", "not a zip"),
        (archive(SITE)[:-30], "damaged"),
        (archive({"photo.jpg": b""}), "one learner's lessons"),
        (archive({f"a/{PART}": b"", f"b/{PART}": b""}), "one learner's lessons"),
    ],
    ids=["text", "cut", "other", "class"],
)
def test_a_wrong_file_is_refused(content, words):
    with pytest.raises(ValueError, match=words):
        work.bring_back({}, SITE, content)


def test_a_correction_keeps_the_answer_and_every_backup():
    newer = read_notebook(edited(c0="Corrected"))
    newer["metadata"][work.EDITION] = "newer"
    kept = {START_PAGE: edited(c4="answer"), f"backups/{START_PAGE}": b"first"}
    done = work.correct(kept, {START_PAGE: notebook_bytes(newer)})
    assert [*done.files] == ["backups/00_start_here-2.ipynb", START_PAGE]
    assert done.files["backups/00_start_here-2.ipynb"] == kept[START_PAGE]
    assert own_cells(done.files[START_PAGE]) == ["Corrected", "answer"]
    assert read_notebook(done.files[START_PAGE])["metadata"][work.EDITION] == "newer"


def test_a_zip_made_by_korean_windows_keeps_its_names():
    with speaking("ko"):
        done = work.bring_back({}, SITE, zipped({PART: b"", "내 풀이.py": b"1"}, "cp949"))
    assert done.files["내 풀이.py"] == b"1"
