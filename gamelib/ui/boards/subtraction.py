from gamelib.game import moves_from
from gamelib.games.subtraction import Subtraction
from gamelib.language import later, say, say_counted
from gamelib.ui import palette
from gamelib.ui.boards.board import Board, Scene, clamp, coin, either, gone, require_room, rows_for
from gamelib.ui.svg import Picture, disc, fitting, tag, text


class SubtractionBoard(Board[Subtraction]):
    def rules(self) -> str:
        takes = self.game.takes
        turn = say_counted(
            "Take {amounts} coin.", "Take {amounts} coins.", takes[-1], amounts=either(takes)
        )
        return f"{turn} {self.last_coin(0) if takes[0] == 1 else self.last_move(0)}"

    def describe(self, before: int, after: int) -> str:
        return say("Take {count}, leaving {position}", count=before - after, position=after)

    def draw(self, scene: Scene) -> Picture:
        start, coins = scene.line[0], scene.position
        require_room(start, 200, later("The board holds {most} coins."), start)
        size = clamp((scene.width - 20) // 20, 34, 42)
        columns = clamp((scene.width - 20) // size, 4, clamp(start, 4, 20))
        taker = {n: seat for a, b, seat in scene.steps() for n in range(b + 1, a + 1)}
        moves, parts, radius = moves_from(self.game, coins), [], size / 2 - 2.5
        for n in range(1, start + 1):
            row, column = divmod(n - 1, columns)
            x, y = 10 + (column + 0.5) * size, 12 + size / 2 + row * (size + 18)
            number = text(x, y, n, fitting(n, 2 * radius, 16))
            if n > coins:
                parts.append(gone(x, y, radius, scene, taker[n]))
            elif n - 1 in moves:
                cost = f"−{coins - n + 1}"
                number += text(x, y + radius + 11, cost, 15, palette.MUTED, class_="screen")
                parts.append(self.target(scene, n - 1, disc(x, y, radius, palette.COIN), number))
            else:
                parts.append(coin(x, y, radius) + number)
        height = 18 + max(1, rows_for(start, columns)) * (size + 18)
        label = say("A row of coins, with {count} left.", count=coins)
        run = tag("g", *parts, class_="run")
        return Picture(20 + columns * size, height, [run], label, 2 * radius)
