"""Marking takes time in proportion to the size of the class."""

import shutil
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from timeit import repeat

from gamelib.course import record
from gamelib.course.lessons import EXERCISES
from gamelib.teaching.marks import marks


def rows():
    with TemporaryDirectory() as room, chdir(room):
        record.start(Path("pupil"))
        with chdir("pupil"):
            for name in EXERCISES:
                record.note(name, "wrong", 0)
                record.note(name, "right", 1)
        yield "Marking 300 pupils, beside 30", _seconds(300), _seconds(30)


def _seconds(pupils):
    folder = Path(f"class of {pupils}")
    for number in range(pupils):
        shutil.copytree("pupil", folder / str(number))
    return min(repeat(lambda: marks(folder, Path("out"), lambda words: None), number=1, repeat=3))
