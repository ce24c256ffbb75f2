import builtins
import sys

import pytest

from gamelib.course import check, feed


def test_every_way_of_reading_meets_the_same_text(capsys):
    feed(lambda: print(repr(input("n? ")), sys.stdin.readline().split()), "3\r\n4 5\r\n")
    feed(lambda: print(sys.stdin.buffer.read()), "6")
    assert capsys.readouterr().out == "n? '3' ['4', '5']\nb'6'\n"


def test_the_notebook_gets_its_own_input_back_after_an_error():
    before = sys.stdin, builtins.input
    with pytest.raises(EOFError, match="no more lines"):
        feed(lambda: input(), "")
    assert (sys.stdin, builtins.input) == before


@pytest.mark.parametrize(("program", "text"), [(None, "1"), (print, 1), ("1", print)])
def test_bad_requests(program, text):
    with pytest.raises(TypeError, match="Give the"):
        feed(program, text)


def test_a_total_kept_from_the_case_before_is_caught():
    def nim(afresh):
        total = 0
        for _ in range(int(input())):
            total *= not afresh
            for heap in input().split()[1:]:
                total ^= int(heap)
            print("First " if total else "Second ")

    assert check("nim-program", lambda: nim(True))
    assert check("nim-program", lambda: nim(False)).counterexample == "2\n1 1\n1 1\n"
