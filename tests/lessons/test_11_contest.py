from tests.lessons.shared import EveryLesson


class TestLesson(EveryLesson):
    mistakes = {
        "rule-for-halving": {
            "lambda n: n % 4 != 2": "the first guess",
        },
        "count": {
            "lambda n, m: n % (m + 1) != 0": "small case",
        },
        "given-set": {
            "(f := cache(lambda n, ts: any(not f(n - t, ts) for t in ts if t <= n)))": "Crashed.",
        },
        "one-three-four": {
            "lambda n: n % 5 not in (0, 2)": "small case",
        },
        "powers-of-four": {
            "lambda n: n % 5 != 0": "small case",
        },
        "euclid": {
            "lambda a, b: a == b or max(a, b) / min(a, b) > (1 + 5**0.5) / 2": "Wrong.",
        },
        "multiplication": {
            "lambda n: n <= 9 or 18 < n < 162": "edge case",
        },
        "wythoff": {
            "lambda a, b: min(a, b) != int(abs(a - b) * ((1 + 5**0.5) / 2))": "Wrong.",
        },
        "nim": {
            "lambda heaps: sum(heaps) % 2 == 1": "small case",
        },
        "misere-nim": {
            "lambda heaps: __import__('gamelib').Nim().grundy(heaps) != 0": "small case",
        },
        "winning-moves": {
            "lambda heaps: int(__import__('gamelib').Nim().grundy(heaps) != 0)": "small case",
        },
        "matchboxes": {
            "lambda boxes: sum(boxes) % 4 != 0": "small case",
        },
        "stairs": {
            "lambda crates: __import__('gamelib').Nim().grundy(crates) != 0": "small case",
        },
        "greedy-guests": {
            "lambda n: 0 if n in (2, 3, 5, 8, 13, 21, 34) else 1": "small case",
        },
    }


def test_the_figures_that_the_lesson_states(lesson):
    brute = lesson.brute
    misses = [n for n in range(1, 200) if brute(n) != (n % 4 != 2)]
    assert misses == sorted(
        k * odd for k in (8, 32, 128) for odd in range(1, 25, 2) if k * odd < 200
    )
    assert not any(map(brute, (2, 6, 10, 14, 18))) and all(map(brute, (4, 16, 36)))
