"""Set up what the project needs, inside this folder, and run one task.

python run.py lab [DIR] [JUPYTER OPTIONS]    open the course
python run.py update [DIR]                   bring corrections into your lessons
python run.py test [--all] [PYTEST OPTIONS]  run the everyday tests, or all of them
python run.py lint                           ruff, mypy, the layers and the lock's wheels
python run.py refresh [NOTEBOOKS]            run lessons again, and carry changes to translations
python run.py translate LANGUAGE ...         check, export or import a translation
python run.py mutate [EXERCISES]             see whether wrong solutions are refused
python run.py bench                          measure speed and memory
python run.py copy|judge|worksheet|marks|book|site ...    the other `gamelib` commands
"""

import os
import subprocess
import sys
from pathlib import Path

# First, because an older Python fails on the annotations below. It must parse them too: no `:=`.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"This is Python {sys.version.split()[0]}. The course needs 3.11 or newer.")

ROOT = Path(__file__).resolve().parent
GAMELIB_TASKS = ("lab", "copy", "update", "judge", "worksheet", "marks", "book", "site")
# Through Python, because a tool's own script holds the path that the clone had at set-up.
MAINTAINER_TASKS = {
    "test": [["python", "-m", "pytest", "-n", "2", "--dist", "loadgroup"]],
    "lint": [
        ["python", "-m", "ruff", "check"],
        ["python", "-m", "ruff", "format", "--check"],
        ["python", "-m", "mypy"],
        ["python", "-c", "from importlinter.cli import lint_imports_command as lint; lint()"],
        ["python", "tools/wheels.py"],
    ],
    "refresh": [["python", "tools/refresh.py"]],
    "translate": [["python", "-m", "tools.translate"]],
    "mutate": [["python", "-m", "tests.mutation"]],
    "bench": [["--group", "bench", "python", "-m", "benchmarks"]],
}


def find_uv() -> Path:
    """uv, in an environment of its own: many system Pythons refuse a plain pip install."""
    scripts = ROOT / ".uv" / ("Scripts" if os.name == "nt" else "bin")
    uv = scripts / ("uv.exe" if os.name == "nt" else "uv")
    if not uv.exists():
        print("Setting up. This happens once, and takes about a minute.", flush=True)
        for step in (
            [sys.executable, "-m", "venv", "--clear", str(scripts.parent)],
            [str(scripts / "python"), "-m", "pip", "install", "--quiet", "--no-cache-dir", "uv"],
        ):
            if subprocess.call(step):
                sys.exit("Set-up stopped at the error above. See docs/learn.md.")
    return uv


def call(command: list[str], folder: Path) -> int:
    defaults = {
        "UV_CACHE_DIR": str(ROOT / ".uv" / "cache"),
        "GAMELIB_CACHE": str(ROOT / ".uv" / "site"),
        # So that a command which gamelib suggests can be typed as it stands.
        "GAMELIB_COMMAND": subprocess.list2cmdline(["python", sys.argv[0]]),
    }
    process = subprocess.Popen(command, cwd=folder, env=defaults | dict(os.environ))
    while True:
        try:
            return process.wait()
        except KeyboardInterrupt:
            continue  # The child hears Ctrl+C too, and Jupyter asks before it stops.


def main() -> int:
    task, *options = sys.argv[1:] or [""]
    if task in GAMELIB_TASKS:
        commands, folder = [["--no-dev", "gamelib", task]], Path.cwd()
    elif task in MAINTAINER_TASKS:
        commands, folder = MAINTAINER_TASKS[task], ROOT
    else:
        sys.exit(__doc__)
    if task == "test":  # It starts hundreds of Pythons, each of which would compile every import.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # A learner is spared what only the site's builder needs.
    extras = "--all-extras" if task == "site" or task in MAINTAINER_TASKS else "--extra=slides"
    uv = [str(find_uv()), "run", "--frozen", extras, "--project", str(ROOT)]
    for command in commands:
        status = call([*uv, "--python", sys.executable, *command, *options], folder)
        if status:
            return status
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"run.py: {error}")
