"""Set up what the project needs, inside this folder, and run one task.

python run.py lab [DIR] [JUPYTER OPTIONS]    open the course
python run.py update [DIR]                   bring corrections into your lessons
python run.py test [--all] [PYTEST OPTIONS]  run the everyday tests, or all of them
python run.py lint                           ruff, mypy, the layers, the lock, Biome and tsc
python run.py refresh [NOTEBOOKS]            run lessons again, and carry changes to translations
python run.py translate LANGUAGE ...         check, export or import a translation
python run.py mutate [EXERCISES]             see whether wrong solutions are refused
python run.py --version                      say which version of the course this is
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

# The catalogue cannot be read until the set-up is done, so these few sentences are here.
IN_KOREAN = "--lang=ko" in "=".join(sys.argv)
USAGE_KO = """필요한 것을 이 폴더 안에 설치하고, 작업 하나를 실행합니다.

python run.py lab [폴더] --lang ko     강좌 열기
python run.py update [폴더]            내가 쓴 내용은 그대로 두고 수정 사항 받기
python run.py copy|judge|worksheet|marks|book|site --help --lang ko    그 밖의 명령
"""
SETTING_UP = (
    "설치하고 있습니다. 처음 한 번만 하며, 1분쯤 걸립니다."
    if IN_KOREAN
    else "Setting up. This happens once, and takes about a minute."
)
STOPPED = (
    "위의 오류 때문에 설치가 멈췄습니다. docs/ko/learn.md 파일을 보세요."
    if IN_KOREAN
    else "Set-up stopped at the error above. See docs/learn.md."
)

ROOT = Path(__file__).resolve().parent
GAMELIB_TASKS = (
    "lab",
    "copy",
    "update",
    "judge",
    "worksheet",
    "marks",
    "book",
    "site",
    "--version",
)
# Through Python, because a tool's own script holds the path that the clone had at set-up.
MAINTAINER_TASKS = {
    "test": [["python", "-m", "pytest", "-n", "2", "--dist", "loadgroup"]],
    "lint": [
        ["python", "-m", "ruff", "check"],
        ["python", "-m", "ruff", "format", "--check"],
        ["python", "-m", "mypy"],
        ["python", "-c", "from importlinter.cli import lint_imports_command as lint; lint()"],
        ["python", "tools/wheels.py"],
        ["python", "tools/scripts.py"],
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
        print(SETTING_UP, flush=True)
        for step in (
            [sys.executable, "-m", "venv", "--clear", str(scripts.parent)],
            [str(scripts / "python"), "-m", "pip", "install", "--quiet", "--no-cache-dir", "uv"],
        ):
            if subprocess.call(step):
                sys.exit(STOPPED)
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
        sys.exit(USAGE_KO if IN_KOREAN else __doc__)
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
