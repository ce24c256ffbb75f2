"""Where the lessons are, and how files get written without harm to anyone's work."""

import re
from hashlib import sha256
from pathlib import Path

START_PAGE = "00_start_here.ipynb"
SEAL = re.compile(rb"(.*)<!-- gamelib ([0-9a-f]{64}) -->\n", re.DOTALL)


def lessons() -> list[Path]:
    """A checkout keeps them beside the package, and a wheel inside it."""
    package = Path(__file__).resolve().parent.parent
    folder = (
        package / "notebooks" if (package / "notebooks").is_dir() else package.parent / "notebooks"
    )
    return sorted(folder.glob("[0-9][0-9]_*.ipynb"))


def copy_lessons(folder: Path) -> tuple[int, int]:
    """How many lessons were copied, and how many were there already and left alone."""
    folder.mkdir(parents=True, exist_ok=True)
    copied = 0
    for lesson in lessons():
        content = lesson.read_bytes()
        try:
            with (folder / lesson.name).open("xb") as copy:
                copy.write(content)
            copied += 1
        except FileExistsError:
            continue
    return copied, len(lessons()) - copied


def write_pages(folder: Path, pages: dict[str, str]) -> None:
    """Each page ends with its own hash, so a page of ours that someone has edited is safe too."""
    for name in pages:
        path = folder / name
        if path.exists() or path.is_symlink():
            sealed = SEAL.fullmatch(path.read_bytes()) if path.is_file() else None
            if not sealed or sha256(sealed[1]).hexdigest().encode() != sealed[2]:
                raise FileExistsError(
                    f"{path} is not as gamelib left it. Move it, or choose another --out."
                )
    folder.mkdir(parents=True, exist_ok=True)
    for name, page in pages.items():
        body = f"{page}\n".encode()
        (folder / name).write_bytes(
            body + f"<!-- gamelib {sha256(body).hexdigest()} -->\n".encode()
        )
