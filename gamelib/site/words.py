"""Every word that the site's scripts show. They have none of their own."""

from gamelib.checking.verdict import Verdict
from gamelib.running.deadline import MOST_SECONDS
from gamelib.text.language import later, say
from gamelib.ui.svg import tag
from gamelib.ui.views.verdict import card

SECONDS = MOST_SECONDS + 1  # For an exercise on a page, before its Python is ended.
LONGER = 120  # The same, for a learner who asks for more.


def for_work() -> dict[str, str]:
    return {
        "where": say(
            "Your work is saved as you go, but only in this browser. Clearing its data erases "
            "your work, and a shared computer may do that when you log out. Download a zip to "
            "keep it, to hand it in, or to go on somewhere else."
        ),
        "safari": say(
            "Safari, and any browser on an iPhone or iPad, erases it after seven days away."
        ),
        "name": say("Your name, for the zip"),
        "file": say("last-coin-work"),
        "download": say("Download my work"),
        "bring": say("Bring back a zip"),
        "busy": say("One moment…"),
        "failed": say("That did not work. Check your connection, and try again."),
        "close": say("Close"),
        "downloaded": say(
            "Look for the zip among your downloads. If it is not there, this browser ignores "
            "downloads, as those inside apps such as KakaoTalk do. Then copy your work as text, "
            "open this site in Chrome or Safari, and paste it under My work."
        ),
        "copy": say("Copy my work as text"),
        "copied": say("Your work is in the box, and has been selected. Copy all of it."),
        "text": say("Your work as text"),
        "paste": say("Bring back from text"),
        "pasteHere": say("Paste the text into the box."),
        "partial": say("That is not the whole text. Copy it again, from its start to its end."),
        "unkeptWork": say(
            "This browser is full, or will not keep your work. Download it now, before you leave "
            "this page."
        ),
        "noRoom": say(
            "This browser is full, or will not keep your work, so it could not all be brought "
            "back. Keep the zip, and try another browser."
        ),
        "afresh": say("Start afresh"),
        "sure": say(
            "This erases all the work in this browser, in every language, so that the next person "
            "starts with nothing. It cannot be undone. To keep yours, download it first."
        ),
        "erase": say("Erase all the work"),
        "keep": say("Keep it"),
    }


def for_notebooks() -> dict[str, str]:
    return {
        "page": say("Page"),
        "starting": say("Starting Python…"),
        "slow": say("No Python yet. Try a reload."),
        "kept": say("Saved in this browser only"),
        "unkept": say("Progress is not being kept"),
        "run": say("Run cell"),
        "work": say("My work"),
        "why": say(
            "Here your notebooks are saved, but the record of what you have solved is not. "
            "That needs an address that starts with https, and a window that is not private."
        ),
        "stuck": say(
            "In a browser, a cell can be stopped only by restarting Python. What you wrote is "
            "kept. Afterwards, fix the cell that did not end, and run it again."
        ),
        "restart": say("Restart Python"),
        "wait": say("Keep waiting"),
    }


def for_cells() -> dict[str, str]:
    return {
        "check": say("Check"),
        "runCode": say("Run"),
        "change": say("Change and run"),
        "outdated": say("This result is old: the code has changed since."),
        "oldAnswer": say("This is about your earlier answer."),
        "others": say("Your other versions"),
        "useThis": say("Use this one"),
        "above": say("Running the cells above…"),
        "still": say("Still running. If your code has an endless loop, press Stop."),
        "unfinished": say("A cell above did not finish, so this ran without it."),
        "goThere": say("Show that cell"),
        "runAgain": say("Run it again"),
        "usePython": say("Work it out in Python"),
        "undo": say("↶ Undo"),  # Not a board's "Undo", which takes back a move.
        "again": say("Start again"),
        "addCell": say("New cell"),
        "code": say("Your code. Tab indents, Escape leaves, and Shift + Enter runs."),
        "indent": say("Indent"),
        "outdent": say("Indent less"),
        "empty": say("Fill this in first."),
        "tapSteps": say("Tap the steps in order. Tap one again to take it out."),
        "proof": say("Your proof"),
        "waking": say("Starting Python…"),
        "running": say("Running…"),
        "stop": say("Stop"),
        "silent": say("That ran, and has nothing to show."),
        "slowDevice": say("Is it only your device that is slow?"),
        "longer": say("Give it longer"),
    }


def cards() -> dict[str, str]:
    """For each way in which python.js ends a worker."""
    slow = later(
        "Your code was stopped after {seconds} seconds. "
        "It may have an endless loop, or need a faster idea."
    )
    notes = {
        "deep": say(
            "Your code went deeper into recursion than this browser can. If the recursion never "
            "ends, give it a base case. If it does end, your code may be right: a browser has "
            "room for only a few hundred calls through max, min or sum. A plain for loop goes "
            "far deeper."
        ),
        "died": say(
            "Python stopped, and will start again. The browser may have run out of memory, or the "
            "fault may be ours. Nothing that you wrote is lost."
        ),
        "stopped": say("You stopped it."),
        "unloaded": say("Python could not load. Check your connection, and try again."),
        "unfetched": say(
            "A package that this needs could not be downloaded. Your code is not at fault. "
            "Check your connection, and try again."
        ),
    }
    return {why: tag("p", note, class_="note") for why, note in notes.items()} | {
        "slow": card(Verdict("too slow", say(slow, seconds=f"{SECONDS:g}"))),
        "slower": card(Verdict("too slow", say(slow, seconds=LONGER))),
    }
