"""What a translated cell must share with the English: figures, formulas, links, folds and code."""

import re
from collections import Counter

from gamelib.notebook.following import FENCE
from tools.translate import code
from tools.translate.messages import BOTH_FORMS

ADDED = re.compile(r"^.*<!-- added -->$", re.MULTILINE)
NUMBER = re.compile(r"(?:(?<![^\s(\[*])[-−])?\d+(?:,\d{3}(?!\d))*(?:\.\d+)?")
# Each of these is taken out of the text in turn, and must be the same in both.
EXACT = {
    "code": re.compile(r"`[^`\n]+`"),
    "formula": re.compile(r"\$\$.+?\$\$|\$[^$]+\$", re.DOTALL),
    "link": re.compile(r"(?<=\])\((?!#)[^)\s]+\)"),
    "position": re.compile(r"\(-?\d+(?:, -?\d+)+\)"),
}
LAYOUT = re.compile(r"</?(?:details|summary|div)\b|^#+ |^\|", re.MULTILINE)
COUNTING = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
# English words that a translation may write with these digits. A million is 100만.
WORDS = {rf"{word}(?:s|th|es)?": [n] for n, word in enumerate(COUNTING.split())} | {
    "no|none|nothing|empty": [0],
    "an?|each|once|first|single|alone|next|half|halves|third|quarter": [1],
    "second|twice|doubl\\w+|both|pairs?|half|halves|halv\\w+|binary|even|squared?": [2],
    "thirds?|triples?": [3],
    "quarters?": [4],
    "fifth": [5],
    "eighth|octal": [8],
    "ninth": [9],
    "decimal": [10],
    "dozens?": [12],
    "thirty": [30],
    "robbins": [31],
    "forty": [40],
    "fifty": [50],
    "sixty": [60],
    "hundreds?": [100],
    "thousands?": [1000],
    "millions?": [100, 10**6],
    "billions?": [10, 10**9],
}


def compare(english: str, translated: str) -> list[str]:
    """What is wrong with the translation of a Markdown cell."""
    translated = ADDED.sub("", translated)
    ours, theirs = FENCE.findall(english), FENCE.findall(translated)
    if [kind for kind, _ in ours] != [kind for kind, _ in theirs]:
        return ["its blocks of code are not those of the English"]
    faults = [
        fault
        for (kind, one), (_, other) in zip(ours, theirs, strict=True)
        for fault in compare_code(one, other, kind)
    ]
    english, translated = FENCE.sub("", english), FENCE.sub("", translated)
    if LAYOUT.findall(english) != LAYOUT.findall(translated):
        faults.append("its folds, headings or table rows are not those of the English")
    faults += _markdown(translated)
    for kind, pattern in EXACT.items():
        wanted, has = ({_plain(x) for x in pattern.findall(t)} for t in (english, translated))
        faults += [f"the {kind} {piece} is lost" for piece in sorted(wanted - has)]
        faults += [
            f"the {kind} {piece} is not in the English"
            for piece in sorted(has - wanted)
            if not re.search(rf"(?<!\w){re.escape(piece.strip('`$'))}(?!\w)", english)
        ]
        if kind != "position":
            english, translated = pattern.sub(" ¤ ", english), pattern.sub(" ¤ ", translated)
    return faults + _words(english, translated)


def compare_code(english: str, translated: str, kind: str = "python") -> list[str]:
    return code.compare(english, translated, kind) or _words(
        code.parts(english, kind)[1], code.parts(translated, kind)[1]
    )


def _plain(piece: str) -> str:
    return " ".join(re.sub(r"\\text\{.*?\}", r"\\text{}", piece).split())


def _words(english: str, translated: str) -> list[str]:
    faults = _figures(english, translated)
    left = re.findall(r"(?:[A-Za-z']+,? ){5}[a-z]+", translated)
    faults += [f"this is still English: {words}" for words in left if words in english][:1]
    return faults + [f"{both} gives both forms" for both in BOTH_FORMS.findall(translated)]


def _figures(english: str, translated: str) -> list[str]:
    """A figure may be said more often, or less. One more and another less is a changed figure."""
    wanted, has = (
        Counter(n.replace(",", "").replace("−", "-") for n in NUMBER.findall(text))
        for text in (english, translated)
    )
    spelt = Counter(
        str(number)
        for words, numbers in WORDS.items()
        for _ in re.findall(rf"\b(?:{words})\b", english.lower())
        for number in numbers
    )
    fewer, more = wanted - has, has - wanted - spelt
    faults = [f"the number {n} is lost" for n in fewer if n not in has]
    faults += [f"the number {n} is not in the English" for n in more if n not in wanted + spelt]
    if fewer and more and not faults:
        return [f"{', '.join(more)} is there too often, and {', '.join(fewer)} too seldom"]
    return faults


def _markdown(text: str) -> list[str]:
    text = re.sub(r"`[^`\n]+`|\$[^$]+\$", "`x`", text)
    faults = [
        f"{bold[0]} will not be bold: end it with a letter, or put a space after it"
        for bold in re.finditer(r"\*\*(.+?)\*\*(?=(\w?))", text)
        if bold[2] and not bold[1][-1].isalnum()
    ]
    return faults + [f"~ strikes out {struck}" for struck in re.findall(r"~[^~\n]+~", text)]
