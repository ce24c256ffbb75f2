"""A school laptop, so busy that a widget starts later than anywidget is willing to wait."""

from playwright.sync_api import expect

from tests.browser.lab import IMPORTS, press, run_all

# Throttling makes a start late only now and then. This holds up the next widget's code for certain.
STALL = """() => {
    const make = URL.createObjectURL;
    URL.createObjectURL = (blob) => {
        [URL.createObjectURL, window.stalled] = [make, true];
        const wait = "await new Promise((done) => setTimeout(done, 2500));";
        return make(new Blob([wait, blob], { type: blob.type }));
    };
}"""
CHANGED_AT_ONCE = "board = play(Counting(), 22)\nboard.view.move(23)\nboard.redraw()\nboard"


def test_a_board_that_starts_late_still_comes_alive(lab):
    with lab.run(IMPORTS, CHANGED_AT_ONCE, "play(Counting(), 26)") as page:
        processor = page.context.new_cdp_session(page)
        processor.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.evaluate(STALL)
        run_all(page)
        assert page.evaluate("window.stalled")
        first, second = page.locator(".last-coin").all()
        press(first, "Say 27")  # It has caught up with the move that it missed.
        press(second, "Say 27")
        expect(page.locator(".silence:visible")).to_have_count(0)
        processor.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        processor.detach()
