"""What is different in a browser's Python, which has no threads or processes, and little stack."""

import functools
import sys
from importlib.util import find_spec, module_from_spec
from typing import Any

IN_BROWSER = sys.platform == "emscripten"


def use_plain_cache() -> None:
    """From now on, `functools.cache` is the one written in Python.

    Recursion through the compiled one overflows a browser's stack, which kills the kernel.
    Through this one it ends in a RecursionError.
    """
    spec: Any = find_spec("functools")
    plain, modules = module_from_spec(spec), vars(sys)["modules"]
    compiled, modules["_functools"] = modules["_functools"], None
    try:
        spec.loader.exec_module(plain)
    finally:
        modules["_functools"] = compiled
    vars(functools)["_lru_cache_wrapper"] = plain._lru_cache_wrapper


if IN_BROWSER:  # On import, since it must come before the learner's first @cache.
    use_plain_cache()
