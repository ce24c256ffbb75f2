from gamelib.games.subtraction import Subtraction
from gamelib.ui import palette
from gamelib.ui.boards.board import Board, Scene, coin, gone, require_room
from gamelib.ui.svg import Picture, disc, tag, text


class SubtractionBoard(Board[Subtraction]):
    def rules(self) -> str:
        takes = self.game.takes
        if len(takes) > 2 and takes[-1] - takes[0] + 1 == len(takes):
            amounts = f"{takes[0]} to {takes[-1]}"
        else:
            amounts = " or ".join(map(str, takes[:20])).replace(" or", ",", max(len(takes) - 2, 0))
        if takes[0] == 1:
            return f"Take {amounts} coins. {self.last_coin()}"
        if self.game.misere:
            return f"Take {amounts} coins. Whoever makes the last move loses."
        return f"Take {amounts} coins. Whoever cannot move loses."

    def describe(self, before: int, after: int) -> str:
        return f"Take {before - after}, leaving {after}"

    def draw(self, scene: Scene) -> Picture:
        start, coins = scene.line[0], scene.position
        require_room(start, 200, "The board holds {} coins.", start)
        columns = max(4, min(start, 20))
        taker = {n: seat for a, b, seat in scene.steps() for n in range(b + 1, a + 1)}
        moves, parts = set(self.game.moves(coins)), []
        for n in range(1, start + 1):
            x, y = 31 + (n - 1) % columns * 42, 34 + (n - 1) // columns * 62
            if n > coins:
                parts.append(gone(x, y, 18, scene, taker[n]))
            elif n - 1 in moves:
                cost = text(x, y + 30, f"−{coins - n + 1}", 15, palette.MUTED, class_="screen")
                face = disc(x, y, 18, palette.COIN)
                parts.append(self.target(scene, n - 1, face, text(x, y, n), cost))
            else:
                parts.append(coin(x, y, 18) + text(x, y, n))
        height = 20 + max(1, -(-start // columns)) * 62
        run = tag("g", *parts, class_="run")
        return Picture(20 + columns * 42, height, [run], f"A row of coins, with {coins} left.")
