"""Starting JupyterLab on a lessons folder."""

import json
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from jupyter_server.serverapp import aliases, flags
from jupyterlab.labapp import LabApp

from gamelib.notebook.editions import START_PAGE
from gamelib.notebook.languages import menu_language
from gamelib.text.language import later, say
from gamelib.ui.view import OLD_BROWSER

# Defaults, such as no news prompt over the board. A user's own settings win, and are not touched.
CONFIG = Path(__file__).with_name("jupyter")
EXTENSIONS = Path(__file__).parent.parent / "ui" / "labextensions"
NAMES_THE_FOLDER = {"notebook-dir", "ServerApp.root_dir", "ServerApp.notebook_dir"}
# The tooltips of jupyterlab-deck, which has no translations. slides.js puts ours in their place.
DECK = (
    later("Toggle Deck"),
    later("Exit Deck"),
    later("Go to next slide/fragment in Deck"),
    later("Go to previous slide/fragment in Deck"),
    later("Go to next fragment or subslide in Deck"),
    later("Go to slide, subslide, or fragment above in Deck"),
    later("Show Slide Layout"),
    later("Hide Slide Layout"),
)


def split_options(words: list[str]) -> tuple[list[str], list[str]]:
    """Our words and Jupyter's. The folder is ours, wherever it stands and however it is named."""
    ours, jupyters, rest = [], [], iter(words)
    for word in rest:
        name, equals, value = word.lstrip("-").partition("=")
        if not word.startswith("-"):
            ours.append(word)
        elif name in NAMES_THE_FOLDER:
            ours.append(value if equals else next(rest, ""))
        elif name in {*flags, *LabApp.flags}:
            jupyters.append(word)
        elif name in {*aliases, *LabApp.aliases} or "." in name:
            jupyters.append(word if equals else f"--{name}={next(rest, '')}")
        else:
            ours.append(word)
    return ours, jupyters


def launch(folder: Path, options: list[str]) -> None:
    sys.argv[1:] = [
        f"--ServerApp.root_dir={folder.resolve()}",
        f"--LabApp.default_url=/lab/tree/{START_PAGE}",
        f"--LabApp.extra_labextensions_path={EXTENSIONS}",
        *options,
    ]
    with TemporaryDirectory() as menus:
        defaults = Path(menus, "labconfig", "default_setting_overrides.json")
        defaults.parent.mkdir()
        defaults.write_text(json.dumps(menu_language()), encoding="utf-8")
        # Pairs, since the server keeps only a dictionary's keys.
        tooltips = [(words, say(words)) for words in DECK]
        page = {"lastCoinTooltips": tooltips, "lastCoinOldBrowser": say(OLD_BROWSER)}
        defaults.with_name("page_config.json").write_text(json.dumps(page), encoding="utf-8")
        paths = [os.environ.get("JUPYTER_CONFIG_PATH"), str(CONFIG), menus]
        os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, paths))
        LabApp.launch_instance()
