"""The tool notices each way in which a translation can fall behind, and lets good Korean pass."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from gamelib.teaching.editions import given_out
from gamelib.text import language
from tools.translate import lessons, messages, prose, sheets
from tools.translate.__main__ import main

NAME = "03_small.ipynb"
FOLD = "<details><summary>{}</summary>\n\n```python\nn = 4  # {}\n```\n\n</details>"
CELLS = {
    "Take three coins from 7.": "동전 7개에서 3개를 가져갑니다.",
    'print("From", n, "take", k)': 'print(f"{k}개, 더미 {n}")',
    FOLD.format("Solution", "It wins."): FOLD.format("풀이", "이깁니다."),
}


def write_english(folder, first):
    texts = [first, *list(CELLS)[1:], "n = ..."]
    kinds = [new_markdown_cell, new_code_cell] * 2
    cells = [
        kind(text, id=f"c{i}") for i, (kind, text) in enumerate(zip(kinds, texts, strict=True))
    ]
    nbformat.write(new_notebook(cells=cells), folder / NAME)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(lessons, "NOTEBOOKS", tmp_path)
    write_english(tmp_path, next(iter(CELLS)))
    text = "".join(f"@@ {sheets.fingerprint(en)} note\n{ko}\n\n" for en, ko in CELLS.items())
    (tmp_path / "3.txt").write_text(text, "utf-8-sig", newline="\r\n")  # As Notepad saves it.
    assert main(["ko", "import", "03", str(tmp_path / "3.txt")]) == 0
    return tmp_path


def test_an_import_builds_a_lesson_that_sets_its_language_and_can_lose_its_solutions(folder):
    cells = given_out(folder / "ko" / NAME, solutions=False)["cells"]
    assert [cell["id"] for cell in cells] == ["c0", "c1", "c3"]
    assert 'set_language("ko")\nprint(f"{k}개' in cells[1]["source"]
    before = (folder / "ko" / NAME).read_bytes()
    lessons.take("ko", NAME, sheets.read(sheets.write(lessons.export("ko", NAME, True)[-1:])))
    assert (folder / "ko" / NAME).read_bytes() == before


def test_a_changed_cell_is_named_and_exported_alone_with_its_old_translation(folder, capsys):
    write_english(folder, "Take three stones from 7.")
    assert main(["ko", "import", "3", str(folder / "3.txt")]) == 1
    said = capsys.readouterr().out
    assert "'Take three stones from 7.': the English has changed" in said
    assert "no English has this key" in said
    [piece] = lessons.export("ko", NAME, everything=False)
    assert (piece.english, piece.earlier) == (
        "Take three stones from 7.",
        next(iter(CELLS.values())),
    )


@pytest.mark.parametrize(
    "english, korean, fault",
    [
        ("A million games, of 5,478.", "5478개 중 100만 판", None),
        ("From 6, take 2. So 6 wins.", "6에서 2개를 가져가면 이깁니다.", None),
        ("Try it.", "해 보세요.\n\n백준 9660번입니다. <!-- added -->", None),
        (r"$a \text{ or } b$", r"$a \text{ 또는 } b$", None),
        ("Leave 36.", "35개를 남깁니다.", "the number 36 is lost"),
        ("Take three.", "4개를 가져갑니다.", "the number 4 is not in the English"),
        ("6 loses, 5 wins, and 6 again.", "6은 필패, 5는 필승, 다시 5", "5 is there too often"),
        ("It gives -3.", "결과는 3입니다.", "the number -3 is lost"),
        ("(3, 5) loses.", "(5, 3)은 필패입니다.", "the position (3, 5) is lost"),
        ("$m + 1$", "$m - 1$", "the formula $m + 1$ is lost"),
        ("Use `a ^ b`.", "`a | b`를 쓰세요.", "the code `a ^ b` is lost"),
        ("[Next](04_a.ipynb)", "[다음](05_a.ipynb)", "the link (04_a.ipynb) is lost"),
        ("<details>A</details>", "가", "its folds"),
        ("The **sum**.", "**합(sum)**은", "will not be bold"),
        ("So you may even go first today.", "So you may even go first today.", "still English"),
        ("```python\nx = 1\n```", "```python\nx = 2\n```", "the code differs: x = 2 for x = 1"),
    ],
)
def test_prose_is_held_to_the_english(english, korean, fault):
    found = prose.compare(english, korean)
    assert fault in " ".join(found) if fault else found == []


@pytest.mark.parametrize(
    "english, korean, passes",
    [
        ('plt.xlabel("heap")  # Across.', 'plt.xlabel("더미")  # 가로축', True),
        ('print("Lead:", f"{n:3}")', 'print(f"점수 차 {n:3}")', True),
        ('print("Lead:", n)', 'print("점수 차:", m)', False),
        ('print("Up to 40:", n)', 'print("50까지:", n)', False),
        ('print("A" if n else "B")', 'print("가" if m else "나")', False),
        ('play(game, 0, ["person"])', 'play(game, 0, ["사람"])', False),
        ("x = 1", "x = 1\ny = 2", False),
        ("x = 1", "x = (", False),
    ],
)
def test_code_differs_only_in_comments_and_shown_text(english, korean, passes):
    assert (prose.compare_code(english, korean) == []) == passes


@pytest.mark.parametrize(
    "korean, fault",
    [
        ("{name}에서 {count:,을} 2번", None),
        ('"{name}"{name:~이} {count:,}개를 2번', None),
        ("{count:,}개를 2번", "{name} is lost"),
        ("{name} {count} 2", "{count:,} is lost"),
        ("{name} {count:,} {heap} 2", "{heap} is not in the English"),
        ("{name} {count:,}", "the number 2 is lost"),
        ("{name}을 {count:,} 2", "을 depends on the value"),
        ("{name} 함수을(를) {count:,} 2", "gives both forms"),
        ("{name:에서} {count:,} 2", "no particle with two forms"),
        ("{name {count:,} 2", "'{'"),
    ],
)
def test_a_sentence_keeps_its_placeholders(korean, fault):
    found = messages.compare(("Take {count:,} from {name} 2.",), korean)
    assert fault in " ".join(found) if fault else found == []


def test_a_third_language_needs_only_a_catalogue_and_a_changed_sentence_is_named(
    tmp_path, monkeypatch
):
    counted, used = ("{count} coin", "{count} coins"), {("It wins.",): ["game.py"]}
    used[counted] = ["game.py"]
    monkeypatch.setattr(language, "LOCALE", tmp_path)
    monkeypatch.setattr(messages, "sentences", lambda: used)
    wins, coins = messages.export("de", "core", everything=False)
    text = f"@@ {wins.key}\nGewinnt.\n@@ {coins.key}\n{{count}} Münze\n@ or\n{{count}} Münzen"
    assert messages.take("de", "core", sheets.read(text)) == messages.faults("de", "core") == []
    with language.speaking("de"):
        assert language.say("It wins.") == "Gewinnt."
        assert [language.say_counted(*counted, n) for n in (1, 2)] == ["1 Münze", "2 Münzen"]
    used[("It wins!",)] = used.pop(("It wins.",))
    messages.update("de")
    [fault], [piece] = messages.faults("de", "core"), messages.export("de", "core", False)
    assert "'It wins!': it has no translation" in fault and piece.earlier == "Gewinnt."
    messages.take("de", "core", {piece.key: "Gewinnt!"})
    assert messages.unused("de") == [("It wins.",)]
    messages.update("de")
    assert messages.unused("de") == []
