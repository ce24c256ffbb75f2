from math import ceil

from gamelib.engine import moves_from
from gamelib.games.counting import Counting
from gamelib.text.language import later, say
from gamelib.ui import palette
from gamelib.ui.boards.board import Board, Scene, clamp, require_room, rows_for
from gamelib.ui.motion import leaves
from gamelib.ui.svg import LEAST_TEXT, Picture, box, fitting, tag, text, text_width


class CountingBoard(Board[Counting]):
    opening = later("Pick the last number that you want to say.")

    def rules(self) -> str:
        game = self.game
        turn = say(
            "Count from {first}, saying {least} to {most} numbers a turn.",
            first=game.first,
            least=game.least,
            most=game.most,
        )
        wins = say("Whoever says {last} wins.", last=game.last)
        loses = say("Whoever says {last} loses.", last=game.last)
        return f"{turn} {self.by_ending(game.last, wins, loses)}"

    def describe(self, before: int, after: int) -> str:
        if after - before > 4:
            return say("Say {first} to {last}", first=before + 1, last=after)
        return say("Say {numbers}", numbers=", ".join(map(str, range(before + 1, after + 1))))

    def draw(self, scene: Scene) -> Picture:
        game, said, room = self.game, scene.position, scene.width - 20
        count = game.last - game.first + 1
        require_room(count, 200, later("The board holds {most} numbers."), game)
        across = min(count, 11 if count <= 44 else 20)
        needed = max(text_width(n, LEAST_TEXT) for n in (game.first, game.last))
        size = max(clamp(room // across, 44, 64), ceil(needed) + 12)
        columns = clamp(room // size, 1, across)
        speaker = {
            n: (seat, beat) for a, b, seat, beat in scene.steps() for n in range(a + 1, b + 1)
        }
        moves, tiles, open_tiles, unsaid = moves_from(game, said), [], [], []
        for index, n in enumerate(range(game.first, game.last + 1)):
            left, top = 10 + index % columns * size, 10 + index // columns * size
            x, y, side = left + size / 2, top + size / 2, size - 6
            note = self.by_ending(n, say("wins"), say("loses")) if n == game.last else ""
            if n in speaker:
                seat, beat = speaker[n]
                note, fill = scene.names[seat], palette.SEATS[seat]
                if beat is not None:
                    blank = box(left + 3, top + 3, side, side, palette.PLATE, rx=8)
                    unsaid.append(leaves(beat, blank, text(x, y, n, fitting(n, side, size * 0.38))))
            else:
                fill = palette.RULE if n <= said else palette.PLATE
            words = text(x, y - bool(note) * size / 8, n, fitting(n, side, size * 0.38))
            words += text(x, y + size / 4, note, size * 0.2)
            if n in moves:
                face = box(left + 3, top + 3, side, side, palette.WHITE, rx=8)
                open_tiles.append(self.target(scene, n, face, words))
            else:
                tiles.append(box(left + 3, top + 3, side, side, fill, rx=8) + words)
        label = say(
            "Tiles from {first} to {last}. The count stands at {said}.",
            first=game.first,
            last=game.last,
            said=said,
        )
        parts = [*tiles, tag("g", *reversed(open_tiles), class_="run"), *unsaid]
        return Picture(20 + columns * size, 20 + rows_for(count, columns) * size, parts, label, 38)
