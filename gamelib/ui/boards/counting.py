from gamelib.games.counting import Counting
from gamelib.ui import palette
from gamelib.ui.boards.board import Board, Scene, require_room
from gamelib.ui.svg import Picture, box, fitting, tag, text


class CountingBoard(Board[Counting]):
    def rules(self) -> str:
        game = self.game
        turn = f"Count from {game.first}, saying {game.least} to {game.most} numbers a turn."
        if game.misere:
            return f"{turn} Whoever says {game.last} loses."
        return f"{turn} Whoever says {game.last} wins."

    def describe(self, before: int, after: int) -> str:
        if after - before > 4:
            return f"Say {before + 1} to {after}"
        return f"Say {', '.join(map(str, range(before + 1, after + 1)))}"

    def draw(self, scene: Scene) -> Picture:
        game, said = self.game, scene.position
        count = game.last - game.first + 1
        require_room(count, 200, "The board holds {} numbers.", game)
        columns, size = (min(count, 11), 64) if count <= 44 else (20, 42)
        speaker = {n: seat for a, b, seat in scene.steps() for n in range(a + 1, b + 1)}
        moves, tiles, open_tiles = game.moves(said), [], []
        for index, n in enumerate(range(game.first, game.last + 1)):
            left, top = 10 + index % columns * size, 10 + index // columns * size
            x, y, side = left + size / 2, top + size / 2, size - 7
            note = ("loses" if game.misere else "wins") if n == game.last else ""
            if n in speaker:
                note, fill = scene.names[speaker[n]], palette.SEATS[speaker[n]]
            else:
                fill = palette.RULE if n <= said else palette.PLATE
            words = text(x, y - bool(note) * size / 9, n, fitting(n, side, size * 0.38))
            words += text(x, y + size / 4, note, size * 0.2)
            if n in moves:
                face = box(left + 3, top + 3, side, side, palette.WHITE, rx=8)
                open_tiles.append(self.target(scene, n, face, words))
            else:
                tiles.append(box(left + 3, top + 3, side, side, fill, rx=8) + words)
        return Picture(
            20 + columns * size,
            20 + -(-count // columns) * size,
            [*tiles, tag("g", *reversed(open_tiles), class_="run")],
            f"Tiles from {game.first} to {game.last}. The count stands at {said}.",
        )
