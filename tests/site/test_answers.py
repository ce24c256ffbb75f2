"""A learner's answers, on their way into a notebook."""

import json

import nbformat
import pytest

from gamelib.browser.answers import OTHERS
from gamelib.browser.work import Work
from gamelib.notebook.reading import read_notebook
from tests.lessons import BY_NAME, cells
from tests.site.conftest import download

pytestmark = pytest.mark.usefixtures("printed")
MOVE = BY_NAME["count-to-100"]
ASKS, FIRST = MOVE.cell, cells(MOVE.lesson)[1]


def opened(copy, *versions, key=ASKS, language="en"):
    path = f"{language}/{MOVE.lesson}"
    work = Work({path: copy} if copy else {}, {path: path}, {f"01_counting/{key}": [*versions]})
    content = work.answered(path)[0]
    nbformat.validate(json.loads(content))
    return content


def sources(copy):
    return {cell["id"]: cell["source"] for cell in read_notebook(copy)["cells"]}


def test_the_newest_answer_is_in_its_cell_and_arrives_only_once():
    first = opened(None, {"at": 1, "fields": ["38 coins"]})
    assert sources(first)[ASKS] == MOVE.code.replace("...", "38")
    second = opened(first, newer := {"at": 2, "code": "stop_on = 44"})
    assert sources(second) == sources(first) | {ASKS: MOVE.code.replace("...", "44")}
    edited = second.replace(b'"stop_on = 44\\n",', b'"stop_on = 40\\n",')
    assert sources(opened(edited, newer))[ASKS].startswith("stop_on = 40")


def test_the_other_versions_are_folded_below_it_as_text():
    other = {"at": 1, "source": "'```</details>'"}
    found = sources(opened(None, {"at": 3, "fields": ["44"]}, {"at": 2, "fields": [""]}, other))
    assert [*found][[*found].index(ASKS) + 1] == OTHERS + ASKS
    assert found[OTHERS + ASKS].count("python") == 1
    assert "````python\n'```</details>'\n````" in found[OTHERS + ASKS]


def test_a_new_cell_follows_its_own_and_an_answer_for_a_lost_cell_goes_last():
    copy = opened(None, {"at": 1, "code": "mine"}, key=f"own-{ASKS}")
    ids = [*sources(opened(copy, {"at": 1, "code": "old"}, key="gone"))]
    assert (ids[ids.index(ASKS) + 1], ids[-1]) == (f"own-{ASKS}", "gone")


def test_the_first_cell_sets_its_own_notebooks_language():
    korean = sources(download(f"ko/{MOVE.lesson}").encode())[FIRST.id]
    assert (
        sources(opened(None, {"at": 1, "source": korean}, key=FIRST.id))[FIRST.id] == FIRST.source
    )
    changed = opened(None, {"at": 1, "code": f"{FIRST.source} "}, key=FIRST.id, language="ko")
    assert sources(changed)[FIRST.id] == korean
