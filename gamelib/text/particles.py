"""Korean particles, which follow the last sound of the word before them: 3을, but 4를.

In a sentence, `{count:을}` is the value with the right form of that particle, `{count:,을}` is the
same with thousands marked, and `{count:~을}` is the particle alone.
"""

import re
from collections.abc import Mapping
from html import unescape
from string import Formatter

SPEC = re.compile(r"(.*?)([가-힣]*)")
ALONE = "~"
VOWEL, RIEUL, CONSONANT = "vowel", "rieul", "consonant"
# Each particle after a consonant, and after a vowel.
WHOLE = [("은", "는"), ("이", "가"), ("을", "를"), ("이에요", "예요"), ("이야", "야")]
# These may go on, as in 으로는, 과의 or 이라고.
STARTS = [("으로", "로"), ("과", "와"), ("이었", "였"), ("이어", "여")] + [
    ("이" + rest, rest) for rest in ("라", "란", "랑", "나", "면", "며", "고", "므로", "든", "지만")
]
DIGITS = "영일이삼사오육칠팔구"
MYRIADS = "십만억조경해자양구간정재극"  # How a number ends, for each four zeros at its end.
LETTERS = {"l": "엘", "m": "엠", "n": "엔", "r": "알"}  # The other letters' names end in a vowel.
ENDING = re.compile(
    r"(?:(?P<power>(?:\^|\*\*)-?\d+|[⁰¹²³⁴-⁹])"
    r"|(?P<decimal>\d\.\d+)"
    r"|(?P<number>\d{1,3}(?:[,_]\d{3})+|\d+)(?:/\d+)?"  # A fraction is read from the bottom up.
    r"|(?P<word>[A-Za-z]+)"
    r"|(?P<other>[^\W_]|%))[^\w%]*$"
)


def fill(sentence: str, values: Mapping[str, object]) -> str:
    """Like `str.format`, with particles."""
    if sentence.isascii():
        return sentence.format_map(values)
    return _Particles().vformat(sentence, (), values)


class _Particles(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        spec, wanted = SPEC.fullmatch(format_spec).groups()  # type: ignore[union-attr]
        shown = format(value, spec.removesuffix(ALONE))
        if not wanted:
            return shown
        return ("" if spec.endswith(ALONE) else shown) + particle(shown, wanted)


def particle(text: str, wanted: str) -> str:
    """The form of a particle, given in either form, that follows this text."""
    forms = [pair for pair in WHOLE if wanted in pair] + [
        (closed + wanted[len(start) :], opened + wanted[len(start) :])
        for closed, opened in STARTS
        for start in (closed, opened)
        if wanted.startswith(start)
    ]
    if not forms:
        raise ValueError(f"{wanted} is no particle with two forms. Write it after the braces.")
    closed, opened = forms[0]
    sound = _last_sound(text)
    return opened if sound == VOWEL or (sound == RIEUL and closed.startswith("으")) else closed


def _last_sound(text: str) -> str:
    """Brackets, quotes and HTML tags are not read aloud."""
    end = ENDING.search(unescape(re.sub(r"</\w+>", "", text[-200:])).rstrip("_"))
    if end is None:
        return VOWEL
    if end["power"]:
        return _sound_of("곱")
    if end["decimal"]:
        return _sound_of(DIGITS[int(end["decimal"][-1])])
    if end["number"]:
        digits = re.sub(r"\D", "", end["number"])
        zeros = len(digits) - len(digits.rstrip("0"))
        if 0 < zeros < len(digits) and zeros // 4 < len(MYRIADS):
            return _sound_of(MYRIADS[zeros // 4])
        return _sound_of(DIGITS[int(digits[-1])])
    if word := end["word"]:
        if len(word) == 1 or word.isupper():
            return _sound_of(LETTERS.get(word[-1].lower(), ""))
        return _sound_of_english(word.lower())
    return _sound_of(end["other"])


def _sound_of(syllable: str) -> str:
    final = (ord(syllable) - ord("가")) % 28 if "가" <= syllable <= "힣" else 0
    return {0: VOWEL, 8: RIEUL}.get(final, CONSONANT)


def _sound_of_english(word: str) -> str:
    """By the usual spelling in Hangul: tuple is 튜플, Nim is 님, set is 셋, and list is 리스트."""
    if re.search(r"le?$", word):
        return RIEUL
    closed = r"([mn]e?|ng|ck|[eo][ae][pk]|ook|(?<![aeiou])[aeiou][bkpt])$"
    return CONSONANT if re.search(closed, word) else VOWEL
