"""The table on which coins are laid anywhere."""

from functools import partial
from math import dist
from random import Random
from typing import Any

from markupsafe import Markup

from gamelib.games.table import (
    COIN,
    HALF_HEIGHT,
    HALF_WIDTH,
    HOLE,
    RADIUS,
    SHAPES,
    Point,
    free_spots,
    has_room,
    refusal,
)
from gamelib.positions import brief, flag
from gamelib.ui import palette
from gamelib.ui.panel import Panel
from gamelib.ui.svg import Picture, box, disc, join, tag, text
from gamelib.ui.view import Controls, View, row, status, still

RULES = "Lay a coin anywhere on the table. Whoever has no room loses."
KEYS = "The table. Arrow keys aim, Shift makes their steps small, and Enter lays a coin."
CROWDED = 7  # From this many coins on, the room that is left is shown.
WOOD = "#e6d3b3"


def play_table(shape: str = "round", computer_starts: bool = True) -> Panel:
    """Lay coins against the computer, on a "round" table, a "rectangle" or a "ring"."""
    if shape not in SHAPES:
        raise ValueError(f"shape must be one of {SHAPES}, not {brief(shape)}.")
    return Panel(Table(shape, flag(computer_starts, "computer_starts"), Random()))


class Table(View):
    def __init__(self, shape: str, computer_starts: bool, random: Random) -> None:
        self.random, self.guides = random, False
        self.begin(shape, computer_starts)

    def begin(self, shape: str, computer_starts: bool) -> None:
        self.shape, self.computer_starts = shape, computer_starts
        self.coins: list[Point] = []
        if computer_starts:
            self.coins.append(self.computers_spot())

    def lay(self, spot: Point) -> None:
        if why := refusal(self.shape, self.coins, spot):
            raise ValueError(why)
        self.coins.append(spot)
        if has_room(self.shape, self.coins):
            self.coins.append(self.computers_spot())

    def undo(self) -> None:
        del self.coins[-1 if self.is_yours(len(self.coins) - 1) else -2 :]

    def is_yours(self, turn: int) -> bool:
        return turn % 2 == self.computer_starts

    def mirror_spot(self) -> Point | None:
        """The centre on an empty table, and after that the image of the latest coin, if free."""
        x, y = self.coins[-1] if self.coins else (0, 0)
        return None if refusal(self.shape, self.coins, (-x, -y)) else (-x, -y)

    def computers_spot(self) -> Point:
        if spot := self.mirror_spot():
            return spot
        for _ in range(50):
            spot = self.random.randint(-RADIUS, RADIUS), self.random.randint(-RADIUS, RADIUS)
            if not refusal(self.shape, self.coins, spot):
                return spot
        return self.random.choice(free_spots(self.shape, self.coins))

    def outline(self, inset: int, fill: str, **more: Any) -> Markup:
        if self.shape != "rectangle":
            return disc(0, 0, RADIUS - inset, fill, **more)
        x, y = HALF_WIDTH - inset, HALF_HEIGHT - inset
        return box(-x, -y, 2 * x, 2 * y, fill, **more)

    def picture(self, coins: list[Point], controls: Controls | None) -> Picture:
        centres = [(float(x), float(y)) for x, y in coins]
        parts = [self.outline(0, WOOD)]
        if len(coins) >= CROWDED:  # Paint all the room, then paint over what the coins forbid.
            parts.append(self.outline(COIN, palette.GOOD))
            parts += [disc(x, y, 2 * COIN, WOOD) for x, y in centres]
            parts += [disc(0, 0, HOLE + COIN, WOOD)] if self.shape == "ring" else []
            parts.append(self.outline(-COIN, "none", stroke=palette.PAPER, stroke_width=2 * COIN))
        parts.append(self.outline(0, "none", stroke=palette.COIN_EDGE, stroke_width=2))
        if self.shape == "ring":
            parts.append(disc(0, 0, HOLE, palette.PAPER, stroke=palette.COIN_EDGE, stroke_width=2))
        for turn, (x, y) in enumerate(centres):
            parts += [
                disc(x, y, COIN, palette.SEATS[turn % 2], stroke=palette.INK),
                text(x, y - 8, turn + 1, 20),
                text(x, y + 13, "You" if self.is_yours(turn) else "CPU", 13),
            ]
        if controls:
            parts += self.targets(controls)
        centred = Picture(0, 0, parts, "").at(220, 165)
        return Picture(440, 330, [centred], f"A table. Coins on it: {len(coins)}.")

    def targets(self, controls: Controls) -> list[Markup]:
        surface = controls.target("table", KEYS, lambda: None)
        controls.actions["table"] = lambda aim: self.lay((int(aim[0]), int(aim[1])))
        parts = [
            box(-220, -165, 440, 330, "transparent", class_="surface", **surface),
            disc(0, 0, COIN, "none", class_="aim", stroke=palette.MARK, stroke_width=3),
        ]
        spots: list[Point] = []

        def offer(spot: Point, label: str, radius: int, **style: Any) -> None:
            key = f"spot {len(self.coins)}.{len(spots)}"
            target = controls.target(key, label, partial(self.lay, spot))
            x, y = map(float, spot)
            ring = disc(x, y, radius, palette.WHITE, **style, stroke_width=3)
            parts.append(tag("g", ring, **target | {"tabindex": 0}))
            spots.append(spot)

        if self.guides and (mirror := self.mirror_spot()):
            offer(mirror, "Lay a coin on the guide", 14, stroke=palette.MARK, stroke_dasharray=4)
        if len(self.coins) >= CROWDED:
            for x, y in free_spots(self.shape, self.coins):
                if all(dist((x, y), other) > COIN for other in spots):
                    label = f"Lay a coin in the gap near ({round(x)}, {round(-y)})"
                    offer((x, y), label, 7, stroke=palette.GOOD)
        return parts

    def draw(self, controls: Controls) -> Markup:
        shape, first, playing = self.shape, self.computer_starts, has_room(self.shape, self.coins)
        if not playing:
            headline = "You lose." if self.is_yours(len(self.coins)) else "You win!"
            detail = "There is no room for another coin."
        elif len(self.coins) >= CROWDED:
            headline, detail = (
                "Your turn.",
                "Room is short. A coin still fits on each small ring, and on any green patch.",
            )
        else:
            headline, detail = "Your turn.", RULES
        buttons = row(
            controls.button("Undo", "Undo", self.undo, len(self.coins) > first),
            controls.button("Restart", "Restart", partial(self.begin, shape, first)),
            controls.button(
                "Swap who starts", "Swap who starts", partial(self.begin, shape, not first)
            ),
            controls.switch("Guide", "Guide", self.guides, partial(setattr, self, "guides")),
            controls.choice(
                "Table",
                "Table",
                list(SHAPES),
                SHAPES.index(shape),
                lambda i: self.begin(SHAPES[i], first),
            ),
        )
        board = self.picture(self.coins, controls if playing else None).svg()
        keys = tag("div", "By keyboard: arrows aim (with Shift, finely), and Enter lays the coin.")
        return join([status(tag("b", headline), " ", detail), board, buttons, keys])

    def still(self) -> dict[str, Any]:
        return still(self.picture([], None), RULES)
