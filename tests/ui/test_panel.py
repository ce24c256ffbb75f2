import pytest
from jupyter_client.manager import start_new_kernel

from gamelib.ui.view import Screen, View, row, status


class Counter(View):
    def __init__(self, fits=False):
        self.count, self.drawings, self.fits = 0, 0, fits

    def set(self, count):
        self.count = count

    def draw(self, controls):
        self.drawings += 1
        return row(
            status(f"{self.count} in {controls.width if self.fits else 'any room'}"),
            controls.button("up", "Same", lambda: self.set(self.count + 1), self.count < 2),
            controls.button("divide", "Same", lambda: 1 / self.count),
            controls.slider("slide", "Count", 0, 9, self.count, self.set),
            controls.field("type", "<b>", "", lambda typed: self.set(int(typed))),
        )

    def still(self):
        return {}


def test_controls_act_by_key_and_not_by_label():
    screen = Screen(Counter())
    for key in ("Same", "up", "up", "up"):
        screen.receive({"key": key})
    assert (screen.view.count, screen.presses) == (2, 4)
    screen.receive({"key": "slide", "value": "99"})
    assert "9 in any room" in screen.html


def test_a_problem_stays_until_the_next_press():
    screen = Screen(Counter(fits=True))
    screen.receive({"key": "divide"})
    assert "That stopped with ZeroDivisionError" in screen.html
    screen.receive({"key": "type", "value": "<b>"})
    screen.receive({"width": 300})
    assert "invalid literal" in screen.html
    assert "<b>0" in screen.html and screen.html.count("<b>") == 1
    screen.receive({"key": "up"})
    assert screen.problem == ""


@pytest.mark.parametrize(("fits", "drawings", "words"), [(True, 2, "300"), (False, 1, "any room")])
def test_only_a_view_that_asks_for_the_width_is_redrawn_for_it(fits, drawings, words):
    screen = Screen(Counter(fits))
    screen.receive({"width": 300})
    assert (screen.view.drawings, screen.presses) == (drawings, 0)
    assert f"0 in {words}" in screen.html


SET_UP = """import weakref, ipywidgets
from gamelib import *
from gamelib.ui import *
games = weakref.WeakSet()
class Mine(Game):
    def __init__(self): games.add(self)
    def moves(self, n): return range(max(n - 3, 0), n)
def count(): return len(games), len(ipywidgets.widgets.widget._instances)"""


def test_running_a_cell_again_or_deleting_it_frees_its_widgets_and_their_games(tmp_path):
    manager, client = start_new_kernel(cwd=tmp_path)

    def run(cell, code, **metadata):
        """As JupyterLab does. Gives how many games and widgets are then alive."""
        content = {"code": code, "silent": False, "user_expressions": {"count": "count()"}}
        metadata["cellId"] = cell
        client.shell_channel.send(client.session.msg("execute_request", content, metadata=metadata))
        while (reply := client.get_shell_msg(timeout=120))["msg_type"] != "execute_reply":
            pass
        assert reply["content"]["status"] == "ok", reply["content"]
        return reply["content"]["user_expressions"]["count"]["data"]["text/plain"]

    try:
        assert run("set up", SET_UP) == "(0, 0)"
        # A panel is two widgets: itself and its layout.
        assert {run("picture", "picture(Mine(), range(20))") for _ in range(5)} == {"(1, 2)"}
        verdict = "check_rule(Mine(), lambda n: True, range(20))"
        assert {run("verdict", verdict) for _ in range(5)} == {"(2, 4)"}
        assert run("make", "board = play(Mine(), 9)") == "(3, 6)"
        assert {run("show", "board") for _ in range(2)} == {"(3, 6)"}
        assert run("other", "0", deletedCells=["picture", "verdict"]) == "(1, 2)"
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
