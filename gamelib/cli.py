"""The `gamelib` command."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from gamelib.teaching.copies import START_PAGE, copy_lessons, write_pages
from gamelib.teaching.worksheets import MOST_COPIES, PLANS, worksheets

DEFAULT_FOLDER = Path("my-lessons")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def _number_up_to(most: int) -> Callable[[str], int]:
    def read(typed: str) -> int:
        if not typed.isdecimal() or not 1 <= int(typed) <= most:
            raise argparse.ArgumentTypeError(f"give a number from 1 to {most}, not {typed!r}")
        return int(typed)

    return read


def _folder(typed: str) -> Path:
    folder = Path(typed).expanduser()
    if folder.exists() and not folder.is_dir():
        raise argparse.ArgumentTypeError(f"give a folder, and {typed!r} is a file")
    return folder


def _parser() -> _Parser:
    parser = _Parser(prog="gamelib", description="The Last Coin: a course on number games.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    lab = commands.add_parser(
        "lab",
        help="copy the lessons, and open them in JupyterLab",
        epilog="Options after DIR go to Jupyter, such as --port 9000.",
    )
    lab.add_argument(
        "folder", metavar="DIR", type=_folder, nargs="?", help=f"default: {DEFAULT_FOLDER}"
    )
    copy = commands.add_parser("copy", help="put the lessons in a folder; nothing is overwritten")
    copy.add_argument("folder", metavar="DIR", type=_folder)
    sheet = commands.add_parser("worksheet", help="write sheets to print, and their key")
    sheet.add_argument("lesson", metavar="LESSON", type=_number_up_to(len(PLANS)), help="1 to 6")
    sheet.add_argument("--copies", type=_number_up_to(MOST_COPIES), default=30, help="default: 30")
    sheet.add_argument("--seed", type=int, default=1, help="the same seed gives the same sheets")
    book = commands.add_parser("book", help="write the course as HTML pages")
    for command in (sheet, book):
        command.add_argument("--out", dest="folder", metavar="DIR", type=_folder, required=True)
    return parser


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    ours = len(arguments)
    if arguments[:1] == ["lab"] and not {"-h", "--help"} & set(arguments):
        # Everything from the first option on is Jupyter's, so that "--port 9000" names no folder.
        ours = next((i for i, word in enumerate(arguments) if word.startswith("-")), ours)
    parser = _parser()
    options = parser.parse_args(arguments[:ours])
    folder = options.folder or DEFAULT_FOLDER
    try:
        if options.command in ("copy", "lab"):
            _copy(folder, hide_from_git=options.folder is None)
        elif options.command == "worksheet":
            _write(folder, worksheets(options.lesson, options.copies, options.seed))
        else:
            from gamelib.teaching.book import book  # nbconvert is slow to import.

            _write(folder, book())
    except OSError as error:
        parser.error(str(error))
    if options.command == "lab":
        from jupyterlab.labapp import LabApp

        start = [
            f"--ServerApp.root_dir={folder.resolve()}",
            f"--LabApp.default_url=/lab/tree/{START_PAGE}",
        ]
        sys.argv[1:] = [*start, *arguments[ours:]]
        LabApp.launch_instance()


def _copy(folder: Path, hide_from_git: bool) -> None:
    copied, kept = copy_lessons(folder)
    if hide_from_git and not (folder / ".gitignore").exists():
        (folder / ".gitignore").write_text("*\n", encoding="utf-8")
    print(
        f"Lessons copied to {folder}: {copied}. Already there, and left alone: {kept}.", flush=True
    )


def _write(folder: Path, pages: dict[str, str]) -> None:
    write_pages(folder, pages)
    print("\n".join(str(folder / name) for name in pages))
