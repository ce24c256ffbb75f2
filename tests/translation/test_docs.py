"""A translated page that has fallen behind its English is named."""

import pytest

from tools.translate import pages
from tools.translate.__main__ import main

NOTES = "lessons/03_small.md"


@pytest.fixture
def docs(tmp_path, monkeypatch):
    monkeypatch.setattr(pages, "DOCS", tmp_path)
    (tmp_path / "lessons").mkdir()
    (tmp_path / "ko" / "lessons").mkdir(parents=True)
    for name in [NOTES, *pages.GUIDES]:
        (tmp_path / name).write_text("Take 3.\n", "utf-8")
        (tmp_path / "ko" / name).write_text("3개를 가져갑니다.\n", "utf-8")
    assert main(["ko", "renew", NOTES, *pages.GUIDES]) == 0
    return tmp_path


def behind():
    return [fault.split(":")[0] for name in pages.names() for fault in pages.behind("ko", name)]


def test_a_changed_page_is_named_until_that_page_is_renewed(docs):
    for name in (NOTES, "teach.md"):
        (docs / name).write_text("Take 4.\n", "utf-8")
    assert behind() == [f"docs/{NOTES}", "docs/teach.md"]
    assert main(["ko", "renew", "teach.md"]) == 0
    assert behind() == [f"docs/{NOTES}"]


def test_new_notes_need_a_translation_and_renewing_is_not_enough(docs, capsys):
    (docs / "lessons" / "04_new.md").write_text("Take 5.\n", "utf-8")
    assert behind() == ["docs/lessons/04_new.md"]
    assert main(["ko", "renew", "lessons/04_new.md"]) == 1
    assert "04_new.md: it has no translation" in capsys.readouterr().out


def test_the_line_endings_of_windows_are_no_change(docs):
    (docs / NOTES).write_bytes(b"Take 3.\r\n")
    assert behind() == []
