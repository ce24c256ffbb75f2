from collections.abc import Iterator

from markupsafe import Markup

from gamelib.games.nim import Nim, nim_sum, replaced
from gamelib.positions import Heaps
from gamelib.ui import palette
from gamelib.ui.boards.board import Board, Scene, gone, require_room
from gamelib.ui.svg import Picture, box, disc, tag, text


class NimBoard(Board[Nim]):
    extra = "Binary columns"

    def rules(self) -> str:
        return f"Take any number of coins from one plate. {self.last_coin()}"

    def describe(self, before: Heaps, after: Heaps) -> str:
        plate = next(i for i, heap in enumerate(before) if heap != after[i])
        return f"Take {before[plate] - after[plate]} from plate {plate + 1}, leaving {after}"

    def draw(self, scene: Scene) -> Picture:
        start, plates = scene.line[0], scene.position
        longest = max([*start, 3])
        require_room(len(start), 8, "The board holds {} plates.", start)
        require_room(longest, 40, "A plate holds {} coins.", start)
        size, top = min(38, 640 // longest), 36 if scene.extra else 10
        right, parts = 76 + longest * size, []
        for i, heap in enumerate(plates):
            y = top + 23 + i * 46
            tray = box(52, y - 20, 14 + max(start[i], 1) * size, 40, palette.PLATE, rx=20)
            parts += [text(28, y, heap, 21, font_weight="bold"), tray]
            xs = [59 + (n + 0.5) * size for n in range(start[i])]
            faces = (disc(x, y, size / 2 - 3, palette.COIN) for x in xs[:heap])
            run = (self.target(scene, replaced(plates, i, n), face) for n, face in enumerate(faces))
            parts.append(tag("g", *run, class_="run"))
            for before, after, seat in scene.steps():
                parts += [gone(x, y, size / 2 - 3, scene, seat) for x in xs[after[i] : before[i]]]
        height = top + 10 + 46 * max(len(plates), 1)
        if scene.extra:
            parts += _columns(plates, longest.bit_length(), right + 24, top)
            right, height = right + 10 + 42 * longest.bit_length(), height + 20
        return Picture(right, height, parts, f"Plates of coins: {plates}.")


def _columns(plates: Heaps, digits: int, left: int, top: int) -> Iterator[Markup]:
    bottom = top + 46 * len(plates)
    for column in range(digits):
        x, power = left + 42 * column, 1 << digits - 1 - column
        odd = nim_sum(plates) & power
        if odd:
            yield box(x - 19, top, 38, bottom - top + 24, "none", stroke=palette.MARK, rx=6)
        yield text(x, top - 14, f"{power}s", 15, palette.MUTED)
        for i, heap in enumerate(plates):
            one = bool(heap & power)
            yield text(x, top + 23 + 46 * i, int(one), 21, palette.INK if one else palette.MUTED)
        yield text(
            x, bottom + 10, "odd" if odd else "even", 15, palette.MARK if odd else palette.INK
        )
