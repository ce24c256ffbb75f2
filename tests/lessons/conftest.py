"""test_03_euclid.py tests 03_euclid.ipynb. Its fixtures and parameters follow from that name."""

from types import SimpleNamespace

import pytest

from tests.lessons import EXERCISES, run_all


def notebook_of(module):
    return module.__name__.rpartition(".test_")[2] + ".ipynb"


def pytest_itemcollected(item):
    """One worker takes a whole lesson, and so runs it once."""
    item.add_marker(pytest.mark.xdist_group(item.path.stem))


def pytest_generate_tests(metafunc):
    if "exercise" in metafunc.fixturenames:
        own = [each for each in EXERCISES if each.lesson == notebook_of(metafunc.module)]
        metafunc.parametrize("exercise", own, ids=[each.name for each in own])


@pytest.fixture
def notebook(request):
    return notebook_of(request.module)


@pytest.fixture
def lesson(notebook):
    """The names that the lesson has defined after Run All."""
    *_, (_, names) = run_all(notebook).values()
    return SimpleNamespace(**names)
