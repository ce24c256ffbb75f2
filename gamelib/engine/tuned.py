"""Quicker ways to the same values, with NumPy. The plain ways are in the games' own files.

NumPy is imported late, since it would delay the first move in a browser.
"""

from typing import TYPE_CHECKING

from gamelib.limits import Progress
from gamelib.text.language import later

if TYPE_CHECKING:
    from numpy import int32
    from numpy.typing import NDArray


class OctalValues:
    """The next value of an octal game, where all the splits of a heap are one XOR of slices."""

    def __init__(self, values: list[int], takes: list[list[int]]) -> None:
        """`takes` lists the amounts that may leave no heap, one heap and two heaps."""
        import numpy as np

        self.values, (self.emptying, self.shrinking, self.splitting) = values, takes
        self.splits: dict[int, int] = {}
        self.forward = self.backward = np.zeros(0, np.intp)  # The values, in both directions.
        self.bound = 1 << max(values).bit_length()

    def next_value(self) -> int:
        heap = len(self.values)
        if heap >= len(self.forward):
            import numpy as np

            grown = np.array(self.values + [0] * (heap + 64), np.intp)
            self.backward, self.forward = grown[::-1].copy(), grown
        # A set of values is an integer with one byte a value: NumPy's flags, read as they are.
        reached = int(heap in self.emptying)
        for take in self.shrinking:
            if take < heap:
                reached |= 1 << 8 * self.values[heap - take]
        for take in self.splitting:
            if take < heap - 1:
                reached |= self.splits.get(heap - take) or self._split(heap - take)
        value = reached.to_bytes(self.bound + 1, "little").index(0)
        self.forward[heap] = self.backward[-1 - heap] = value
        if value >= self.bound:
            self.bound = 1 << value.bit_length()
        return value

    def _split(self, rest: int) -> int:
        """The values of every way to cut `rest` in two."""
        import numpy as np

        half, seen = rest // 2, np.zeros(self.bound, np.bool_)
        end = len(self.backward) - rest
        seen[self.forward[1 : half + 1] ^ self.backward[end : end + half]] = True
        self.splits.pop(rest - self.splitting[-1] - 1, None)
        self.splits[rest] = int.from_bytes(seen.tobytes(), "little")
        return self.splits[rest]


def wythoff_table(n: int) -> "NDArray[int32]":
    """Each line keeps a bit set of the values that it still lacks.

    Cells with the same a + b share no line, so they are filled together. Only a <= b is worked
    out: by symmetry, row i and column i hold the same values.
    """
    import numpy as np

    table = np.zeros((n, n), np.int32)
    words, one = 2 * n // 64 + 1, np.uint64(1)
    lines = np.full((n, words), ~np.uint64(0))
    diagonals = lines.copy()
    with Progress(later("Filling the table: diagonal {done} of {total}.")) as progress:
        for total in range(2 * n - 1):
            low, high = max(0, total - n + 1), total // 2
            a = np.arange(low, high + 1)
            b, used = total - a, total // 64 + 1  # A value is at most a + b.
            free = lines[low : high + 1, :used] & lines[total - high : total - low + 1, :used][::-1]
            free &= diagonals[total - 2 * high : total - 2 * low + 1 : 2, :used][::-1]
            word = (free != 0).argmax(axis=1)
            bits = free[a - low, word]
            lowest = bits & (~bits + one)
            table[a, b] = table[b, a] = 64 * word + np.bitwise_count(lowest - one)
            lines[a, word] &= ~lowest
            lines[b, word] &= ~lowest
            diagonals[b - a, word] &= ~lowest
            progress.show(total, 2 * n - 1)
    return table
