from collections.abc import Iterator

from markupsafe import Markup

from gamelib.engine import moves_from
from gamelib.games.nim import Nim, nim_sum
from gamelib.positions import Heaps, replaced
from gamelib.text.language import later, say
from gamelib.ui import palette
from gamelib.ui.boards.board import Board, Scene, clamp, coin, gone, require_room, rows_for
from gamelib.ui.motion import leaves
from gamelib.ui.svg import Picture, box, disc, tag, text

LEAST_COIN, DIGIT = 27, 40
MARGINS = 66  # The plate's number, and its rim.


class NimBoard(Board[Nim]):
    opening = later("Pick a coin, to take it and all that come after it.")
    extra = later("Binary columns")

    def rules(self) -> str:
        return f"{say('Take any number of coins from one plate.')} {self.last_coin((0,))}"

    def describe(self, before: Heaps, after: Heaps) -> str:
        plate = next(i for i, heap in enumerate(before) if heap != after[i])
        return say(
            "Take {count} from plate {plate}, leaving {position}",
            count=before[plate] - after[plate],
            plate=plate + 1,
            position=after,
        )

    def draw(self, scene: Scene) -> Picture:
        start, plates = scene.line[0], scene.position
        longest = max([*start, 3])
        require_room(len(start), 8, later("The board holds {most} plates."), start)
        require_room(longest, 40, later("A plate holds {most} coins."), start)
        digits, room = longest.bit_length(), scene.width - MARGINS
        beside = room - DIGIT * digits >= LEAST_COIN * longest  # Or else the columns go below.
        size = clamp((room - beside * DIGIT * digits) // longest, LEAST_COIN, 38)
        columns = clamp(room // size, 1, longest)
        moves, parts = set(moves_from(self.game, plates)), []
        first = top = 36 if scene.extra and beside else 10
        for i, heap in enumerate(plates):
            across, down = clamp(start[i], 1, columns), rows_for(max(start[i], 1), columns)
            tall, radius = 40 + (down - 1) * size, size / 2 - 1.5
            parts.append(text(24, top + 23, heap, 21, font_weight="bold"))
            parts.append(box(44, top + 3, 14 + across * size, tall, palette.PLATE, rx=20))
            spots = [
                (51 + (n % columns + 0.5) * size, top + 23 + n // columns * size)
                for n in range(start[i])
            ]
            run = (
                self.target(scene, move, disc(*spot, radius, palette.COIN))
                if (move := replaced(plates, i, n)) in moves
                else coin(*spot, radius)
                for n, spot in enumerate(spots[:heap])
            )
            parts.append(tag("g", *run, class_="run"))
            marks = []
            for before, after, seat, beat in scene.steps():
                taken = spots[after[i] : before[i]]
                marks += [gone(*spot, radius, scene, seat) for spot in taken]
                if taken and beat is not None:
                    marks.append(leaves(beat, *(coin(*spot, radius) for spot in taken), lift=size))
            parts.append(tag("g", *marks))
            top += tall + 6
        width, height = MARGINS + columns * size, max(top + 10, 66)
        if scene.extra and beside:
            parts += _columns(plates, digits, width + 16, first, 46)
            width, height = width + DIGIT * digits, height + 20
        elif scene.extra:
            top, width = height + 24, max(width, 48 + DIGIT * digits)
            parts += [text(24, top + 15 + 30 * i, heap) for i, heap in enumerate(plates)]
            parts += _columns(plates, digits, 64, top, 30)
            height = top + 30 * len(plates) + 32
        label = say("Plates of coins: {position}.", position=plates)
        return Picture(width, height, parts, label, size - 3)


def _columns(plates: Heaps, digits: int, left: int, top: int, step: int) -> Iterator[Markup]:
    bottom = top + step * len(plates)
    for column in range(digits):
        x, power = left + DIGIT * column, 1 << digits - 1 - column
        odd = nim_sum(plates) & power
        if odd:
            yield box(x - 18, top, 36, bottom - top + 24, "none", stroke=palette.MARK, rx=6)
        yield text(x, top - 14, say("{power}s", power=power), 15, palette.MUTED)
        for i, heap in enumerate(plates):
            one = bool(heap & power)
            yield text(
                x, top + step * (i + 0.5), int(one), 21, palette.INK if one else palette.MUTED
            )
        words, ink = (say("odd"), palette.MARK) if odd else (say("even"), palette.INK)
        yield text(x, bottom + 10, words, 15, ink)
