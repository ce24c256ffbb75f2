"""Carries a job from extension/worker.js to work.py, and its result back."""

from typing import Any

from gamelib.teaching.site.inside import work
from gamelib.text.language import set_language


def run(job: str, given: Any, language: str) -> dict[str, Any]:
    set_language(language)
    try:
        result = getattr(work, job)(*map(_plain, given.to_py()))
    except ValueError as error:
        return {"files": [], "said": [str(error)]}
    if isinstance(result, bytes):
        return {"archive": result}
    return {"files": [[*pair] for pair in result.files.items()], "said": result.said}


def _plain(value: Any) -> Any:
    return {k: bytes(v) for k, v in value.items()} if isinstance(value, dict) else bytes(value)
