"""Games of one heap, as a row of coins. Pressing a coin takes it and all those after it."""

from typing import Any

from gamelib.engine import moves_from
from gamelib.games.coin_points import CoinPoints
from gamelib.games.half_heap import HalfHeap
from gamelib.games.subtraction import Subtraction
from gamelib.games.unequal_takes import Turn, UnequalTakes
from gamelib.text.language import later, say, say_counted
from gamelib.ui import palette
from gamelib.ui.boards.board import (
    Board,
    G,
    Scene,
    clamp,
    coin,
    either,
    gone,
    require_room,
    rows_for,
)
from gamelib.ui.motion import leaves
from gamelib.ui.svg import Picture, box, disc, fitting, stacked, tag, text, text_width


class OneHeapBoard(Board[G]):
    def coins(self, position: Any) -> int:
        return int(position)

    def describe(self, before: Any, after: Any) -> str:
        left = self.coins(after)
        return say(
            "Take {count}, leaving {position}", count=self.coins(before) - left, position=left
        )

    def draw(self, scene: Scene) -> Picture:
        start, coins = self.coins(scene.line[0]), self.coins(scene.position)
        require_room(start, 200, later("The board holds {most} coins."), scene.line[0])
        size = clamp((scene.width - 20) // 20, 34, 42)
        columns = clamp((scene.width - 20) // size, 4, clamp(start, 4, 20))
        taker = {
            n + 1: (seat, beat)
            for before, after, seat, beat in scene.steps()
            for n in range(self.coins(after), self.coins(before))
        }
        moves = {self.coins(move): move for move in moves_from(self.game, scene.position)}
        parts, taken, radius = [], [], size / 2 - 2
        for n in range(1, start + 1):
            row, column = divmod(n - 1, columns)
            x, y = 10 + (column + 0.5) * size, 12 + size / 2 + row * (size + 18)
            number = text(x, y, n, fitting(n, 2 * radius, 16), palette.BLACK)
            if n > coins:
                seat, beat = taker[n]
                parts.append(gone(x, y, radius, scene, seat))
                if beat is not None:
                    taken.append(leaves(beat, coin(x, y, radius), number, lift=size))
            elif n - 1 in moves:
                cost = f"−{coins - n + 1}"
                number += text(x, y + radius + 11, cost, 15, palette.MUTED, class_="screen")
                face = disc(x, y, radius, palette.COIN)
                parts.append(self.target(scene, moves[n - 1], face, number))
            else:
                parts.append(coin(x, y, radius) + number)
        height = 18 + max(1, rows_for(start, columns)) * (size + 18)
        label = say("A row of coins, with {count} left.", count=coins)
        run = tag("g", *parts, class_="run")
        return Picture(20 + columns * size, height, [run, *taken], label, 2 * radius)


class SubtractionBoard(OneHeapBoard[Subtraction]):
    opening = later("Pick a coin, to take it and all that come after it.")

    def rules(self) -> str:
        takes = self.game.takes
        turn = say_counted(
            "Take {amounts} coin.", "Take {amounts} coins.", takes[-1], amounts=either(takes)
        )
        return f"{turn} {self.last_coin(0) if takes[0] == 1 else self.last_move(0)}"


class HalfHeapBoard(OneHeapBoard[HalfHeap]):
    def rules(self) -> str:
        return f"{say('Take at least one coin, and at most half of them.')} {self.last_move(1)}"


class CoinPointsBoard(OneHeapBoard[CoinPoints]):
    def rules(self) -> str:
        return say(
            "Take {amounts} at a time. Each coin is a point, and whoever has more wins.",
            amounts=either(self.game.takes),
        )


class UnequalTakesBoard(OneHeapBoard[UnequalTakes]):
    def coins(self, position: Turn) -> int:
        return position[0]

    def rules(self) -> str:
        a, b = either(self.game.a), either(self.game.b)
        turn = say("Side A takes {a}, and side B takes {b}.", a=a, b=b)
        return f"{turn} {self.last_move((0, 'A'))}"

    def draw(self, scene: Scene) -> Picture:
        turns = {
            side: say("Side {side} takes {amounts}", side=side, amounts=either(takes))
            for side, takes in (("A", self.game.a), ("B", self.game.b))
        }
        width = max(text_width(words, 16) for words in turns.values()) + 24
        banner = [
            box(12, 10, width, 30, palette.SEATS[scene.seat], rx=6),
            text(12 + width / 2, 25, turns[scene.position[1]], 16),
        ]
        label = f"{turns[scene.position[1]]}."
        return stacked(Picture(width + 24, 42, banner, label), super().draw(scene))
