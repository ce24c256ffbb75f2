from gamelib.games.tic_tac_toe import LINES, mover
from gamelib.text.language import say
from gamelib.ui.boards.board import Scene
from gamelib.ui.boards.drawn import DrawnBoard
from gamelib.ui.canvas import Canvas

SIDE = 1.4


class TicTacToeBoard(DrawnBoard):
    def rules(self) -> str:
        if self.game.misere:
            return say("Mark an empty cell. Three in a line loses, and a full board is a draw.")
        return say("Mark an empty cell. Three in a line wins, and a full board is a draw.")

    def describe(self, before: str, after: str) -> str:
        cell = next(i for i in range(9) if before[i] != after[i])
        row, column = divmod(cell, 3)
        return say(
            "{mark} in row {row}, column {column}", mark=after[cell], row=row + 1, column=column + 1
        )

    def paint(self, scene: Scene, canvas: Canvas) -> None:
        board, mark = scene.position, mover(scene.position)
        won = {i for a, b, c in LINES if board[a] == board[b] == board[c] != "." for i in (a, b, c)}
        for i, cell in enumerate(board):
            color = canvas.mine if cell == mark else canvas.yours
            if cell == ".":
                color, cell = "white", ""
            move = self.if_legal(board, board[:i] + mark + board[i + 1 :])
            x, y = i % 3 * SIDE, i // 3 * SIDE
            color = "yellow" if i in won else color
            canvas.square(x, y, color, cell, move=move, width=SIDE, height=SIDE)
