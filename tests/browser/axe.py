from functools import cache
from pathlib import Path
from tempfile import gettempdir

from filelock import FileLock

from tools.scripts import installed

# Only the faults leave the page: all that passed would take longer to carry than to find.
RUN = "rules => axe.run({ resultTypes: ['violations'], ...rules }).then(it => it.violations)"
BY_COLOUR = {"runOnly": ["color-contrast", "link-in-text-block"]}


@cache
def script():
    with FileLock(Path(gettempdir(), "last-coin-npm.lock")):  # Another worker may be installing.
        return (installed() / "axe-core" / "axe.min.js").read_text("utf-8")


def serious_faults(page):
    """In the light theme and the dark, which differ only in their colours."""
    page.evaluate(script())
    found = page.evaluate(RUN, {})
    page.emulate_media(color_scheme="dark")
    found += page.evaluate(RUN, BY_COLOUR)
    page.emulate_media(color_scheme="light")
    return {
        fault["id"]: [(node["html"][:150], node["failureSummary"]) for node in fault["nodes"][:4]]
        for fault in found
        if fault["impact"] in ("serious", "critical")
    }
