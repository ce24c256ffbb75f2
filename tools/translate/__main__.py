"""python -m tools.translate LANGUAGE export | import | check | update"""

import sys
from argparse import ArgumentParser
from pathlib import Path

from tools.translate import messages, sheets


def main() -> int:
    parser = ArgumentParser(prog="python -m tools.translate")
    parser.add_argument("language", help="such as ko")
    actions = parser.add_subparsers(dest="action", required=True)
    part = {"choices": messages.ROOMS}
    export = actions.add_parser("export", help="print what is still to translate")
    export.add_argument("part", choices=part["choices"])
    export.add_argument("--all", action="store_true", help="with what is translated already")
    take = actions.add_parser("import", help="take translations from a file")
    take.add_argument("part", choices=part["choices"])
    take.add_argument("file", type=Path)
    actions.add_parser("check", help="list what is missing or wrong").add_argument(
        "part", nargs="?"
    )
    actions.add_parser("update", help="bring the .po files level with the code")
    asked = parser.parse_args()
    if asked.action == "export":
        print(sheets.write(messages.export(asked.language, asked.part, asked.all)), end="")
        return 0
    if asked.action == "update":
        messages.update(asked.language)
        return 0
    faults = []
    if asked.action == "import":
        written = sheets.read(asked.file.read_text(encoding="utf-8-sig"))
        strays = messages.take(asked.language, asked.part, written)
        faults += [f"{key}: no English has this key. Has it changed?" for key in strays]
    for room in [asked.part] if asked.part else messages.ROOMS:
        faults += messages.faults(asked.language, room)
    print("\n".join(faults) or "Nothing is missing or wrong.")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
