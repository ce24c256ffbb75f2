"""The `gamelib` command. Each subcommand imports what it needs late, since some of it is slow."""

import argparse
import io
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn

from gamelib.files.whole import write_whole
from gamelib.notebook.editions import offered
from gamelib.notebook.languages import folder_language, invitation, language_for
from gamelib.teaching.argparse_words import argparse_translated
from gamelib.text.language import ENGLISH, say, set_language, speaking
from gamelib.text.system import reason_for

DEFAULT_FOLDER = Path("my-lessons")
INTERRUPTED = 130
tell = partial(print, flush=True)


def main(arguments: list[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A terminal may be unable to show a file's name.
            stream.reconfigure(errors="backslashreplace")
    # Whichever language the command turns to ends with it.
    with speaking(ENGLISH), argparse_translated():
        _run(sys.argv[1:] if arguments is None else arguments)


def _run(arguments: list[str]) -> None:
    try:
        words, passed_on = _split(arguments)
        early = _Parser(prog="gamelib", add_help=False)  # So that --help is translated too.
        early.add_argument("--lang", choices=offered())
        asked = early.parse_known_args(words)[0].lang
        set_language(asked or ENGLISH)
        options = _parser().parse_args(words, argparse.Namespace(passed_on=passed_on))
        _choose_language(options, asked)
        options.run(options)
    except (OSError, ValueError) as error:
        print(f"gamelib: {_explained(error)}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        print(say("Stopped."), file=sys.stderr)
        sys.exit(INTERRUPTED)


def _explained(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {reason_for(error)}"
    return str(error)


def _choose_language(options: argparse.Namespace, asked: str | None) -> None:
    """A folder of lessons has the last word. The judge follows the one that it is run in."""
    if options.run is _judge:
        with suppress(OSError, ValueError):
            set_language(asked or language_for(Path.cwd(), None))
        return
    settled = asked
    if options.run in (_lab, _copy, _update):
        folder = options.folder or DEFAULT_FOLDER
        set_language(language_for(folder, asked))
        settled = asked or folder_language(folder)
    if not settled and options.run is not _update and (sentence := invitation()):
        tell(sentence)


def _split(words: list[str]) -> tuple[list[str], list[str]]:
    """Our words, and those meant for Jupyter or for the program to be judged."""
    if words[:1] == ["lab"]:
        from gamelib.teaching.lab import split_options

        return split_options(words)
    if words[:1] == ["judge"] and "--" in words:
        return words[: words.index("--")], words[words.index("--") + 1 :]
    return words, []


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def _parser() -> _Parser:
    from gamelib.paper.worksheets import MOST_COPIES, PAPERS, PLANS
    from gamelib.site.fetching import RELEASE

    parser = _Parser(prog="gamelib", description=say("The Last Coin: a course on number games."))
    parser.add_argument(
        "--version",
        action="version",
        version=f"gamelib {version('last-coin')}",
        help=say("show the version, and stop"),
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: Callable[[argparse.Namespace], None], purpose: str) -> _Parser:
        added = commands.add_parser(name, help=purpose, description=purpose)
        added.set_defaults(run=run)
        return added

    def default(value: object) -> str:
        return say("default: {value}", value=value)

    lab = command("lab", _lab, say("copy the lessons, and open them in JupyterLab"))
    lab.epilog = say("Jupyter's own options, such as --port 9000, are passed on.")
    copy = command("copy", _copy, say("put the lessons in a folder; no work is overwritten"))
    copy.add_argument("folder", metavar="DIR", type=_folder)
    update = command("update", _update, say("bring corrections into a folder, keeping your work"))
    for each in (lab, update):
        each.add_argument(
            "folder", metavar="DIR", type=_folder, nargs="?", help=default(DEFAULT_FOLDER)
        )
    judge = command("judge", _judge, say("judge a whole program on a contest problem"))
    judge.usage = "gamelib judge NAME [--seconds SECONDS] [--lang LANG] -- COMMAND ..."
    judge.add_argument("name", metavar="NAME")
    judge.add_argument("--seconds", type=float, default=3.0, help=default(3))
    sheet = command("worksheet", _worksheet, say("write sheets to print, and their key"))
    sheet.add_argument(
        "lesson",
        type=lambda typed: int(typed) if typed.isdecimal() else typed,
        choices=[*sorted([*PLANS, *PAPERS]), "mixed"],
    )
    sheet.add_argument("--families", help=say("for mixed, as in range,set,nim: a question each"))
    sheet.add_argument("--copies", type=_number_up_to(MOST_COPIES), default=30, help=default(30))
    sheet.add_argument("--seed", type=int, default=1, help=say("a seed gives the same sheets"))
    sheet.add_argument(
        "--misere", action="store_true", help=say("the last coin loses; for lessons 5 and 6")
    )
    marks = command("marks", _marks, say("sum up a class, from one folder or zip a pupil"))
    marks.add_argument("folder", metavar="DIR", type=_folder)
    marks.add_argument("--lessons", help=say("as in 1,2,7, or all; by default, those begun"))
    marks.add_argument(
        "--by", metavar="DATE", type=_date, help=say("count only the work done by this day")
    )
    book = command("book", _book, say("write the course as HTML pages"))
    site = command("site", _site, say("write a site that runs the course in a browser"))
    site.add_argument(
        "--matplotlib-from",
        metavar="ADDRESS",
        type=lambda typed: None if typed == "none" else _address(typed),
        default=RELEASE,
        help=say("a copy of Pyodide's release, or the word none to do without matplotlib"),
    )
    site.add_argument(
        "--address", type=_address, help=say("where it will be served, for previews of a link")
    )
    for each in (copy, book, site):
        each.add_argument("--no-solutions", action="store_true", help=say("keep only the hints"))
    for each in (sheet, marks, book, site):
        each.add_argument("--out", metavar="OUT", type=_folder, required=True)
    for each in (lab, copy, update, judge, sheet, marks, book, site):
        each.add_argument("--lang", choices=offered(), help=say("the language; English by default"))
    return parser


def _number_up_to(most: int) -> Callable[[str], int]:
    def number(typed: str) -> int:
        if not typed.isdecimal() or not 1 <= int(typed) <= most:
            raise argparse.ArgumentTypeError(
                say("give a number from 1 to {most}, not {typed}", most=most, typed=repr(typed))
            )
        return int(typed)

    return number


def _address(typed: str) -> str:
    if not typed.startswith(("https://", "http://")):
        raise argparse.ArgumentTypeError(
            say(
                "give an address that starts with https:// or http://, not {typed}",
                typed=repr(typed),
            )
        )
    return typed.rstrip("/") + "/"


def _date(typed: str) -> date:
    try:
        return date.fromisoformat(typed)
    except ValueError:
        sentence = say(
            "give a day as year-month-day, like 2027-03-05, not {typed}", typed=repr(typed)
        )
        raise argparse.ArgumentTypeError(sentence) from None


def _folder(typed: str) -> Path:
    if not typed:
        raise argparse.ArgumentTypeError(say("give a folder, not an empty name"))
    try:
        folder = Path(typed).expanduser()
    except RuntimeError:
        raise argparse.ArgumentTypeError(
            say("{typed} starts with a home folder that does not exist", typed=repr(typed))
        ) from None
    if folder.exists() and not folder.is_dir():
        raise argparse.ArgumentTypeError(
            say("give a folder, and {typed} is a file", typed=repr(typed))
        )
    return folder


def _lab(options: argparse.Namespace) -> None:
    from gamelib.teaching.copies import copy_lessons, is_source
    from gamelib.teaching.lab import launch

    folder = options.folder or DEFAULT_FOLDER
    if not is_source(folder):
        copy_lessons(folder, tell)
    if not options.folder and not (folder / ".gitignore").exists():
        write_whole({folder / ".gitignore": b"*\n"})
    launch(folder, options.passed_on)


def _copy(options: argparse.Namespace) -> None:
    from gamelib.teaching.copies import copy_lessons

    copy_lessons(options.folder, tell, options.no_solutions)


def _update(options: argparse.Namespace) -> None:
    from gamelib.teaching.copies import update_lessons

    if not update_lessons(options.folder or DEFAULT_FOLDER, tell):
        sys.exit(1)


def _judge(options: argparse.Namespace) -> None:
    from gamelib.course.contest.programs import judge_program

    verdict = judge_program(options.name, options.passed_on, options.seconds)
    tell(repr(verdict))
    if not verdict:
        sys.exit(1)


def _worksheet(options: argparse.Namespace) -> None:
    from gamelib.paper.mixed import SHORT_ROAD, mixed
    from gamelib.paper.worksheets import worksheets

    lesson, asked = options.lesson, (options.copies, options.seed)
    if options.misere if lesson == "mixed" else options.families:
        raise ValueError(
            say("--families is only for mixed, and --misere only for lessons 5 and 6.")
        )
    if lesson == "mixed":
        families = options.families.replace(",", " ").split() if options.families else []
        _write(options.out, mixed(families or SHORT_ROAD, *asked))
    else:
        _write(options.out, worksheets(lesson, *asked, options.misere))


def _marks(options: argparse.Namespace) -> None:
    from gamelib.teaching.marks import marks
    from gamelib.teaching.marks_scope import lessons_in

    chosen = [] if options.lessons is None else lessons_in(options.lessons)
    _list(marks(options.folder, options.out, tell, chosen, options.by))


def _book(options: argparse.Namespace) -> None:
    from gamelib.site.book import book

    _write(options.out, book(not options.no_solutions))


def _site(options: argparse.Namespace) -> None:
    from gamelib.site.building import build

    build(
        options.out, options.matplotlib_from, options.address or "", not options.no_solutions, tell
    )
    command = f'python -m http.server --bind 127.0.0.1 --directory "{options.out}"'
    tell(say("The site is ready. To try it, run: {command}", command=command))


def _write(folder: Path, pages: dict[str, str]) -> None:
    from gamelib.files.sealing import write_pages

    write_pages(folder, pages)
    _list(folder / name for name in pages)


def _list(paths: Iterable[Path]) -> None:
    tell(*paths, sep="\n")
