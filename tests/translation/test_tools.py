"""The tool notices each way in which a translation can fall behind, and lets good Korean pass."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from gamelib.notebook.editions import given_out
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


def write_english(folder, old="", new="", *more):
    texts = [text.replace(old, new) for text in [*CELLS, "n = ..."]] + [*more]
    kinds = [new_markdown_cell, new_code_cell] * 2 + [new_markdown_cell] * len(more)
    cells = [
        kind(text, id=f"c{i}") for i, (kind, text) in enumerate(zip(kinds, texts, strict=True))
    ]
    nbformat.write(new_notebook(cells=cells), folder / NAME)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(lessons, "NOTEBOOKS", tmp_path)
    write_english(tmp_path)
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
    write_english(folder, "coins", "stones")
    assert main(["ko", "import", "3", str(folder / "3.txt")]) == 1
    said = capsys.readouterr().out
    assert "'Take three stones from 7.': the English has changed" in said
    assert "no English has this key" in said
    [piece] = lessons.export("ko", NAME, everything=False)
    assert (piece.english, piece.earlier) == (
        "Take three stones from 7.",
        next(iter(CELLS.values())),
    )


def given(folder):
    return [cell["source"] for cell in given_out(folder / "ko" / NAME, solutions=True)["cells"]]


@pytest.mark.parametrize("old, new", [("coins", "stones"), ("It wins.", "It is a win.")])
def test_reworded_english_keeps_its_korean_and_so_does_an_equals_sign(folder, old, new):
    before = given(folder)
    write_english(folder, old, new)
    assert given(folder) == before and lessons.faults("ko", NAME) == []
    [_], [piece] = lessons.behind("ko", NAME), lessons.export("ko", NAME, everything=False)
    lessons.take("ko", NAME, {piece.key: "="})
    assert given(folder) == before and lessons.behind("ko", NAME) == []


@pytest.mark.parametrize(
    "index, old, new",
    [
        (0, "7", "8"),
        (0, "three", "four"),
        (0, "coins", "$n^2$"),
        (0, "coins", "`coins`"),
        (1, "k)", "k + n)"),
        (2, "n = 4", "m = 4"),
        (3, "n = ...", "m = ..."),
    ],
)
def test_a_changed_fact_is_shown_in_english_and_the_korean_is_kept_aside(folder, index, old, new):
    before = given(folder)
    write_english(folder, old, new)
    shown = given(folder)
    assert new in shown.pop(index) and shown == before[:index] + before[index + 1 :]
    assert "run.py refresh notebooks/03_small.ipynb" in lessons.faults("ko", NAME)[0]
    lessons.take("ko", NAME, {})
    assert lessons.faults("ko", NAME) == []
    assert "set_aside" not in str(given_out(folder / "ko" / NAME, solutions=False))
    write_english(folder)
    assert given(folder) == before


def test_a_new_paragraph_shows_in_english(folder):
    before = given(folder)
    write_english(folder, "", "", "Now take five.")
    assert given(folder) == [*before, "Now take five."] and lessons.faults("ko", NAME) == []
    assert lessons.behind("ko", NAME)[0].endswith("'Now take five.': it is new")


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


@pytest.fixture
def used(tmp_path, monkeypatch):
    """The library's sentences, with a German catalogue."""
    used = {("It wins at 3.",): ["game.py"], ("{count} coin", "{count} coins"): ["game.py"]}
    monkeypatch.setattr(language, "LOCALE", tmp_path)
    monkeypatch.setattr(messages, "sentences", lambda: used)
    wins, coins = messages.export("de", "library", everything=False)
    text = f"@@ {wins.key}\nSieg bei 3.\n@@ {coins.key}\n{{count}} Münze\n@ or\n{{count}} Münzen"
    assert messages.take("de", "library", sheets.read(text)) == []
    assert messages.faults("de") == messages.behind("de") == []
    return used


def in_german(sentence):
    language._catalogue.cache_clear()
    with language.speaking("de"):
        return language.say(sentence)


def test_a_third_language_is_spoken_once_it_has_a_catalogue(used):
    assert in_german("It wins at 3.") == "Sieg bei 3."
    with language.speaking("de"):
        counted = [language.say_counted("{count} coin", "{count} coins", n) for n in (1, 2)]
    assert counted == ["1 Münze", "2 Münzen"]


@pytest.mark.parametrize(
    "english, shown", [("It won at 3.", "Sieg bei 3."), ("It wins at 4.", "It wins at 4.")]
)
def test_a_changed_sentence_keeps_its_translation_only_with_its_figures(used, english, shown):
    used[(english,)] = used.pop(("It wins at 3.",))
    messages.take("de", "library", {})
    assert in_german(english) == shown
    [behind], [piece] = messages.behind("de"), messages.export("de", "library", False)
    assert english in behind and piece.earlier == "Sieg bei 3." and messages.faults("de") == []
    messages.take("de", "library", {piece.key: "Neu bei 3, 4."})
    assert messages.behind("de") == []
    assert "Sieg" not in (language.LOCALE / "de.po").read_text("utf-8")
