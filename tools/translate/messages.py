"""The library's sentences: found in its code, and kept in a .po file for each room."""

import ast
import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import Any

from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_file

import gamelib
from gamelib import language as library
from gamelib.files import write_whole
from gamelib.particles import ALONE, SPEC, particle
from tools.translate.sheets import SAME, Piece, fingerprint

PACKAGE = Path(gamelib.__file__).parent
KEYWORDS: Any = {"say": (1,), "say_counted": (1, 2), "later": (1,)}
EARLY = "start_here|counting|subtraction|euclid|multiplication|wythoff|nim|mirrors"
# A file is in the first room that fits it, and so is a sentence that several files share.
ROOMS = {
    "core": r"games/|(?!cli\.py)\w+\.py",
    "checking": r"checking/",
    "ui": r"ui/",
    "course": r"course/(?!lessons/)",
    "lessons-1": rf"course/lessons/({EARLY})\.py",
    "lessons-2": r"course/lessons/(three_players|sums|your_own_game|contest)\.py",
    "lessons-3": r"course/lessons/",
    "teaching": r"",
}
NEXT_FORM = "\n@ or\n"  # Between the forms of a counted sentence.
CHANGING = "은|는|이|가|을|를|과|와|으로|로|이라|라|이나|나|예요|이에요|였|이었"
FIXED_PARTICLE = re.compile(rf"\}}[\"'`)”’]*({CHANGING})(?:[는도의고면서]|습니다)?(?![가-힣])")  # noqa: RUF001
BOTH_FORMS = re.compile(r"[은는이가을를과와]\([은는이가을를과와]\)|\(으\)로|\(이\)[가-힣]")

Forms = tuple[str, ...]  # A sentence, or the forms of a counted one.


def _forms(text: Any) -> Forms:
    return (text,) if isinstance(text, str) else tuple(text or ())


def room_of(file: str) -> str:
    return next(room for room, pattern in ROOMS.items() if re.match(pattern, file))


@cache
def sentences() -> dict[Forms, list[str]]:
    """Every sentence in the code, with the files that have it."""
    files = sorted(path.relative_to(PACKAGE).as_posix() for path in PACKAGE.rglob("*.py"))
    found: dict[Forms, list[str]] = {}
    for file in sorted(files, key=lambda file: list(ROOMS).index(room_of(file))):
        for _, english, _, _ in extract_from_file(_calls, PACKAGE / file, KEYWORDS):
            if file not in found.setdefault(_forms(english), []):
                found[_forms(english)].append(file)
    return found


def _calls(file: Any, keywords: Any, comment_tags: Any, options: Any) -> Iterator[Any]:
    """For Babel, whose own reader of Python misses a call inside an f-string."""
    calls = [node for node in ast.walk(ast.parse(file.read())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if (name := getattr(call.func, "id", "")) in keywords:
            texts = [each.value if isinstance(each, ast.Constant) else None for each in call.args]
            yield call.lineno, name, tuple(texts), []


def in_room(room: str) -> list[Forms]:
    return [english for english, files in sentences().items() if room_of(files[0]) == room]


def translations(language: str, room: str = "*") -> dict[Forms, Forms]:
    return {
        _forms(message.id): _forms(message.string)
        for path in sorted((library.LOCALE / language).glob(f"{room}.po"))
        for message in pofile.read_po(BytesIO(path.read_bytes()))
        if message.id and message.string and all(_forms(message.string)) and not message.fuzzy
    }


def unused(language: str) -> list[Forms]:
    return [english for english in translations(language) if english not in sentences()]


def export(language: str, room: str, everything: bool) -> list[Piece]:
    known = translations(language)
    old = {english[0]: known[english] for english in unused(language)}
    pieces = []
    for english in in_room(room):
        if everything or english not in known:
            near = [old[text] for text in get_close_matches(english[0], old, n=1)]
            earlier = NEXT_FORM.join(known.get(english, near[0] if near else ()))
            forms = [f"(forms to write: {Catalog(language).num_plurals})"] * (len(english) - 1)
            where = " ".join(sentences()[english] + forms)
            pieces.append(Piece(NEXT_FORM.join(english), where, earlier))
    return pieces


def take(language: str, room: str, written: dict[str, str]) -> list[str]:
    """Adds a translator's work to the room's file. Gives the keys that fit nothing in it."""
    by_key = {fingerprint(NEXT_FORM.join(english)): english for english in in_room(room)}
    known = translations(language)
    for key, english in by_key.items():
        if key in written:
            text = english[-1].strip() if written[key] == SAME else written[key].strip()
            spaced = (english[0].replace(english[0].strip(), t) for t in text.split(NEXT_FORM))
            known[english] = tuple(spaced)
    _save(language, room, [*in_room(room), *translations(language, room)], known)
    return [key for key in written if key not in by_key]


def update(language: str) -> None:
    """Lists new sentences, and moves those that changed room.

    An unused translation is kept while any is missing, as a start for its successor.
    """
    known = translations(language)
    complete = all(english in known for english in sentences())
    for room in ROOMS:
        old = [e for e in translations(language, room) if not complete and e not in sentences()]
        _save(language, room, [*in_room(room), *old], known)


def _save(language: str, room: str, listed: list[Forms], known: dict[Forms, Forms]) -> None:
    catalogue = Catalog(locale=language)
    for english in dict.fromkeys(listed):
        text = known.get(english, ("",))
        places: Any = [(f"gamelib/{file}", None) for file in sentences().get(english, [])]
        pair: Any = (english, text) if len(english) > 1 else (english[0], text[0])
        catalogue.add(pair[0], pair[1], places).flags.clear()
    file = BytesIO()
    pofile.write_po(file, catalogue, width=0, omit_header=True)
    # Babel's own header has dates, which would change the file at every run.
    header = (
        f'msgid ""\nmsgstr ""\n"Language: {language}\\n"\n'
        f'"Content-Type: text/plain; charset=utf-8\\n"\n'
        f'"Plural-Forms: {catalogue.plural_forms}\\n"\n\n'
    )
    path = library.LOCALE / language / f"{room}.po"
    path.parent.mkdir(exist_ok=True)
    write_whole({path: header.encode() + file.getvalue().rstrip() + b"\n"})


def faults(language: str, room: str) -> list[str]:
    known = translations(language)
    return [
        f"{room} {fingerprint(NEXT_FORM.join(english))} {english[-1]!r}: {fault}"
        for english in in_room(room)
        for text in known.get(english, ("",))
        for fault in (compare(english, text) if text else ["it has no translation"])
    ]


def compare(english: Forms, text: str) -> list[str]:
    """What is wrong with a translation of this sentence."""
    try:
        has = _placeholders(text)
    except ValueError as error:
        return [str(error)]
    found = []
    wanted = [_placeholders(form) for form in english]
    if has not in wanted:
        found += [f"{field} is lost" for field in sorted(wanted[-1] - has)]
        found += [f"{field} is not in the English" for field in sorted(has - wanted[-1])]
    found += [
        f"the number {number} is lost"
        for number in re.findall(r"\d+", re.sub(r"\{.*?\}", "", english[-1]))
        if number not in re.findall(r"\d+", text)
    ]
    if fixed := FIXED_PARTICLE.search(text):
        found.append(f"{fixed[1]} depends on the value, so write it as {{name:{fixed[1]}}}")
    if both := BOTH_FORMS.search(text):
        found.append(f"{both[0]} gives both forms. Write one, as in {{name:을}}")
    return found


def _placeholders(text: str) -> set[str]:
    """Each as the English would write it, without its particle."""
    found = set()
    for _, name, whole_spec, conversion in Formatter().parse(text):
        if name is not None:
            spec, wanted = SPEC.fullmatch(whole_spec or "").groups()  # type: ignore[union-attr]
            if wanted:
                particle("", wanted)
            field = name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "")
            if not spec.endswith(ALONE):
                found.add(f"{{{field}}}")
            elif f"{{{name}}}" not in text and text.count(f"{{{name}:") < 2:
                raise ValueError(f"{{{name}:{whole_spec}}} has no {{{name}}} to follow")
    return found
