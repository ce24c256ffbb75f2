"""A translation may be behind the English, but never wrong. See docs/contribute.md."""

import ast
import re

import pytest

from gamelib.notebook.editions import offered
from gamelib.text.language import languages
from tools.translate import lessons, messages

SENTENCE = re.compile(r"\b[A-Z][a-z]*,?( [a-z]+,?){2,}.*[.?!:]")


@pytest.mark.parametrize("language", languages()[1:])
def test_each_translated_sentence_keeps_its_placeholders(language):
    faults = messages.faults(language)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("name", lessons.names())
@pytest.mark.parametrize("language", languages()[1:])
def test_each_translated_lesson_has_the_code_and_figures_of_the_english(language, name):
    faults = lessons.faults(language, name)
    assert not faults, "\n".join(faults)


def test_a_sentence_inside_an_f_string_is_found():
    assert ("The best moves have a dashed outline.",) in messages.sentences()


def test_korean_is_offered():
    assert "ko" in offered()


def test_no_sentence_in_the_library_goes_round_the_catalogue():
    for path in messages.PACKAGE.rglob("*.py"):
        nodes, allowed = list(ast.walk(ast.parse(path.read_bytes()))), set()
        for node in nodes:
            match node:
                case ast.Expr(ast.Constant() as docstring):
                    allowed.add(docstring)
                case ast.Call(ast.Name(name), [first, *rest]) if name in messages.KEYWORDS:
                    assert not isinstance(first, ast.JoinedStr | ast.BinOp), (path, node.lineno)
                    allowed |= {first, *rest[: name == "say_counted"]}
        for node in nodes:
            if isinstance(node, ast.Constant) and node not in allowed and path.stem != "particles":
                assert not SENTENCE.search(str(node.value)), (path, node.lineno, node.value)
