from collections.abc import Iterator

from markupsafe import Markup

from gamelib.engine import moves_from
from gamelib.games.euclid import Euclid
from gamelib.positions import Pair
from gamelib.text.language import later, say
from gamelib.ui import palette
from gamelib.ui.boards.board import Board, Scene, require_room, rows_for
from gamelib.ui.motion import arrives
from gamelib.ui.svg import Picture, box, fitting, tag, text

LEAST_SQUARE = 26


class EuclidBoard(Board[Euclid]):
    opening = later("Pick a square, to cut it off with all that come after it.")

    def rules(self) -> str:
        end = self.by_ending((0, 1), say("Making a zero wins."), say("Making a zero loses."))
        return f"{say('Take a multiple of the smaller number from the larger.')} {end}"

    def describe(self, before: Pair, after: Pair) -> str:
        return say(
            "Cut {count} × {side}, leaving {position}",
            count=_squares_cut(before, after),
            side=min(before),
            position=after,
        )

    def draw(self, scene: Scene) -> Picture:
        start, width = scene.line[0], min(840, scene.width)
        small, large = sorted(start)
        require_room(large, 10**12, later("The longer side can be at most {most}."), start)
        while small:
            require_room(large // small, 40, later("At most {most} squares fit in a row."), start)
            small, large = large % small, small
        label = say("A rectangle with sides {position}.", position=scene.position)
        if width >= 600:
            whole, at, room, height = self._whole(scene, 240, 210), (240, 0), width - 240, 270
        else:
            tall = max(30, min(130, (width - 30) * start[1] // max(start[0], 1)))
            whole, at, room, height = self._whole(scene, width, tall), (0, tall + 40), width, 290
            height += tall
        rest = Picture(0, 0, list(self._what_is_left(scene, room)), "").at(*at)
        return Picture(width, height, [tag("g", *whole), rest], label, LEAST_SQUARE)

    def _whole(self, scene: Scene, room: int, tall: int) -> Iterator[Markup]:
        width, height = scene.line[0]
        unit = min((room - 30) / max(width, 1), tall / max(height, 1))
        left, top = (room - width * unit) / 2, 36 + (tall - height * unit) / 2
        yield text(room / 2, 20, say("The whole sheet"), 14, palette.MUTED)
        yield box(left, top, width * unit, height * unit, palette.WHITE, stroke=palette.INK)
        for (a, b), after, seat, beat in scene.steps():
            side = min(a, b)
            for edge in range(max(a, b) - side, max(a, b) - (a + b - sum(after)) - 1, -side):
                x, y = (edge, 0) if a >= b else (0, edge)
                x, y, size = left + x * unit, top + y * unit, side * unit
                yield arrives(beat, box(x, y, size, size, palette.SEATS[seat], stroke=palette.INK))
                if size > 34:
                    yield arrives(beat, text(x + size / 2, y + size / 2, scene.names[seat], 13))

    def _what_is_left(self, scene: Scene, room: int) -> Iterator[Markup]:
        """Enlarged, with its long side across. A strip too thin to press goes on in rows."""
        small, large = sorted(scene.position)
        if not small:
            words = say("{position}: nothing is left to cut.", position=scene.position)
            yield text(room / 2, 130, words, fitting(words, room, 20))
            return
        title = say("What is left: {position}", position=scene.position)
        yield text(room / 2, 20, title, fitting(title, room - 10, 18), font_weight="bold")
        count, spare = divmod(large, small)
        side = min((room - 24) * small / large, 180)
        columns = count + 1 if side >= LEAST_SQUARE else max(1, (room - 24) // LEAST_SQUARE)
        side = max(side, LEAST_SQUARE)
        left = (room - side * min(columns, large / small)) / 2
        top = 148 - (rows_for(count + bool(spare), columns) * (side + 6) - 6) / 2
        yield text(room / 2, top - 12, f"{large} × {small}", fitting(title, room, 16))
        first = bool(spare)  # What no square covers comes first, and takes a place in the row.
        yield box(left, top, side * spare / small, side, palette.PLATE, stroke=palette.INK)
        cuts = {_squares_cut(scene.position, m): m for m in moves_from(self.game, scene.position)}
        squares = []
        for place, cut in enumerate(range(count, 0, -1), first):
            row, column = divmod(place, columns)
            x = left + side * (column - (1 - spare / small if first and not row else 0))
            y = top + row * (side + 6)
            if cut in cuts:
                words = say("cut {count}", count=cut) if side > 50 else str(cut)
                label = text(x + side / 2, y + side / 2, words, fitting(words, side, 18))
                face = box(x, y, side, side, palette.WHITE)
                squares.append(self.target(scene, cuts[cut], face, label))
            else:
                squares.append(box(x, y, side, side, palette.PLATE, stroke=palette.INK))
        yield tag("g", *squares, class_="run")


def _squares_cut(before: Pair, after: Pair) -> int:
    return (sum(before) - sum(after)) // min(before)
