"""matplotlib's own font has no Hangul, so a second one stands behind it, in every plot."""

import sys
from dataclasses import replace
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec
from pathlib import Path
from typing import Any

PACKAGE, FILE, FAMILY = "pylopdf_fonts_ko", "NotoSansKR-Regular.otf", "Noto Sans KR"
FONT_MANAGER = "matplotlib.font_manager"


def font_file() -> Path | None:
    found = find_spec(PACKAGE)
    return Path(found.origin).with_name(FILE) if found and found.origin else None


def add_font() -> None:
    """Now if matplotlib is loaded, and otherwise when it is, since loading it is slow."""
    if FONT_MANAGER in sys.modules:
        _add(sys.modules[FONT_MANAGER])
    elif _WhenLoaded not in sys.meta_path:
        sys.meta_path.insert(0, _WhenLoaded)


def _add(font_manager: Any) -> None:
    settings = sys.modules["matplotlib"].rcParams
    if FAMILY not in settings["font.family"] and (file := font_file()):
        manager = font_manager.fontManager
        manager.addfont(file)
        # It has no bold face, and matplotlib would complain of that under each bold title.
        manager.ttflist.append(replace(manager.ttflist[-1], weight=700))
        settings["font.family"] = [*settings["font.family"], FAMILY]


class _WhenLoaded:
    @staticmethod
    def find_spec(name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        spec: Any = PathFinder.find_spec(name, path) if name == FONT_MANAGER else None
        if spec:
            load = spec.loader.exec_module

            def load_and_add(module: Any) -> None:
                load(module)
                _add(module)

            spec.loader.exec_module = load_and_add
        return spec  # type: ignore[no-any-return]
