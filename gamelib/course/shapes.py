"""What a field asks for, and how to read what people type in it.

A shape is `int`, `Fraction`, `NimValue`, `Letters` or `str`; a tuple of shapes, for so many
numbers; or a list of one shape, for any number of those. Brackets are never needed.
"""

import ast
import operator
import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from gamelib.text.language import later, say

Shape = Any
LONGEST, MOST_BITS = 300, 4000
SIGNS = str.maketrans("−–—⁄÷·⊕→;{[}]", "---//*^,,(())")  # noqa: RUF001  As phones type them.
ZEROS = {"thousand": 3, "million": 6, "billion": 9, "천": 3, "만": 4, "백만": 6, "천만": 7, "억": 8}
# A unit changes nothing. Any other word might, as "or" and "squared" do, so it is refused.
UNIT = re.compile(
    r"(?:coin|step|point|move|game|pin|card|seat|square|heap|plate)s?"
    r"|(?:개|번|칸|회|점|장|판|수|가지|단계|자리|동전)?(?:입니다|이요|요)?"
)
BETWEEN = {"and", "by", "x", "×", "와", "과"}
TOKEN = re.compile(r"(\d*\.?\d+(?:e-?\d\d?)?)|([^\W\d_]+)|(\*\*|//|\S)")
OPERATIONS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}


class NimValue:
    """A whole number, in whose working ^ is XOR. In any other, it is a power."""


@dataclass(frozen=True)
class Letters:
    allowed: str


class UnreadableError(ValueError):
    """Its sentence names the cause. Such an answer is neither wrong nor a try."""


def shape_of(value: Any) -> Shape:
    if isinstance(value, tuple):
        return tuple(map(shape_of, value))
    return [int] if isinstance(value, set) else type(value)


def read(typed: str, shape: Shape) -> Any:
    try:
        if len(typed) > LONGEST:
            raise UnreadableError(say("That is too long to be the answer."))
        text = _plain(typed)
        if shape is str:
            return text.strip("\"'‘’“” ")  # noqa: RUF001
        return _letters(text, shape) if isinstance(shape, Letters) else _fitted(text, shape)
    except UnreadableError as error:
        raise UnreadableError(f"{error} {_wanted(shape)}".strip()) from None


def written(value: Any) -> str:
    """As people write it."""
    if isinstance(value, tuple | list):
        return f"({', '.join(map(written, value))})"
    return str(value)


def _plain(typed: str) -> str:
    text = "".join(letter for letter in typed if unicodedata.category(letter) != "Cf")  # Unseen.
    text = re.sub("[⁰¹²³⁴-⁹]+", r"**\g<0>", re.sub("[¼-¾⅐-⅞]", r" \g<0>", text))
    text = unicodedata.normalize("NFKC", text).strip(" ,").removesuffix(".")
    return re.sub(r"^[a-z_][a-z_\d]* *= *", "", text)


def _letters(text: str, shape: Letters) -> str:
    letters = "".join(filter(str.isalnum, text)).upper()
    strays = [letter for letter in letters if letter not in shape.allowed]
    if strays or not letters:
        raise UnreadableError(say("“{typed}” is not one of the steps.", typed=[*strays, text][0]))
    return letters


def _fitted(text: str, shape: Shape) -> Any:
    """A comma parts two numbers. If that makes too many, it marks the thousands."""
    several, size = isinstance(shape, tuple | list), _size(shape)
    marks = "[,_]" if several else "[,_ ]"
    whole = re.sub(
        rf"(?<![\d.])[1-9]\d?\d?({marks}\d\d\d)+(?!\d)", lambda n: re.sub(marks, "", n[0]), text
    )
    for reading in [whole] if re.search(rf"\d{marks}0\d\d|_", text) else [text, whole]:
        numbers = _numbers(reading, shape)
        if isinstance(shape, list) and len(numbers) % size == 0:
            rest = iter(numbers)
            return [_filled(shape[0], rest) for _ in range(len(numbers) // size)]
        if len(numbers) == size:
            return _filled(shape, iter(numbers))
    found = ", ".join(map(str, numbers))
    raise UnreadableError(say("That reads as {numbers}, which does not fit.", numbers=found))


def _size(shape: Shape) -> int:
    return sum(map(_size, shape)) if isinstance(shape, tuple | list) else 1


def _filled(shape: Shape, numbers: Iterator[Fraction]) -> Any:
    if isinstance(shape, tuple):
        return tuple(_filled(part, numbers) for part in shape)
    if (number := next(numbers)).denominator == 1:
        return int(number)
    if shape is not Fraction:
        raise UnreadableError(say("That makes {number}, which is not whole.", number=number))
    return number


def _numbers(text: str, shape: Shape) -> list[Fraction]:
    try:
        return [*_worked_out(ast.parse(f"[{_as_python(text, shape)}]", mode="eval").body)]
    except UnreadableError:
        raise
    except (SyntaxError, ValueError, ArithmeticError):
        raise UnreadableError(say("“{typed}” cannot be worked out.", typed=text)) from None


def _as_python(text: str, shape: Shape) -> str:
    """Each number is in quotes, so that it can be read exactly."""
    several = isinstance(shape, tuple | list)
    if several and (unclear := re.search(r"\^|\d[-–]\d", text)):
        sentence = later("“{typed}” could mean two things here. Type each number worked out.")
        raise UnreadableError(say(sentence, typed=unclear[0]))
    text = text.lower().replace("^", "^" if shape is NimValue else "**").translate(SIGNS)
    text = re.sub(r"fraction\((\d+), *(\d+)\)", r"(\1/\2)", text.replace("->", ","))
    text = re.sub(r"(\d+) *분의 *(\d+)", r"(\2/\1)", text)
    text = re.sub(rf"(?<=\d) *({'|'.join(ZEROS)})(?![만억])", lambda z: f"e{ZEROS[z[1]]} ", text)
    text = re.sub(r"(?<=\d) *%(?! *[\d(])", "e-2 ", text)
    text = re.sub(r"(?<=[\d)]) +(?=-\d)", ",", text) if several else text
    source = ""
    for number, word, sign in TOKEN.findall(text):
        if number or sign == "(":
            source += "," if source.endswith(("'", ")")) else ""
            source += f"'{number}'" if number else sign
        elif several and (word or sign) in BETWEEN:
            source = source.removesuffix(",") + ","
        elif operation := {"x": "*", "×": "*", "xor": "^"}.get(word or sign):
            source += operation
        elif sign and sign in "+-**//%^),":
            source += sign
        elif sign or not UNIT.fullmatch(word):
            raise UnreadableError(say("“{typed}” cannot be read here.", typed=word or sign))
    return source


def _worked_out(node: ast.expr) -> Iterator[Fraction]:
    match node:
        case ast.Constant(str(number)):
            yield Fraction(number)
        case ast.List([_, *_] as items) | ast.Tuple([_, *_] as items):
            yield from (number for item in items for number in _worked_out(item))
        case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
            [value] = _worked_out(operand)
            yield -value if isinstance(sign, ast.USub) else value
        case ast.BinOp(left, operation, right):
            [a], [b] = _worked_out(left), _worked_out(right)
            yield Fraction(_combined(a, operation, b))
        case _:
            raise ValueError(node)


def _combined(a: Fraction, operation: ast.operator, b: Fraction) -> Any:
    if type(operation) in OPERATIONS:
        answer = OPERATIONS[type(operation)](a, b)
    elif isinstance(operation, ast.BitXor) and a.denominator == b.denominator == 1:
        answer = int(a) ^ int(b)
    elif isinstance(operation, ast.Pow) and b.denominator == 1 and abs(b) <= MOST_BITS:
        answer = a ** int(b)
    else:
        raise ValueError(operation)
    if max(abs(answer.numerator), answer.denominator).bit_length() > MOST_BITS:
        raise OverflowError(operation)
    return answer


def _wanted(shape: Shape) -> str:
    if isinstance(shape, Letters):
        return say("Type letters from {letters}.", letters=", ".join(shape.allowed))
    if isinstance(shape, list) and _size(shape) > 1:
        return say("Type pairs of numbers, with commas between them.")
    if isinstance(shape, list):
        return say("Type whole numbers, with commas between them.")
    if _size(shape) > 1:
        return say("Type {count} numbers, with commas between them.", count=_size(shape))
    if shape is Fraction:
        return say("Type one number. A fraction is written as 3/4.")
    return "" if shape is str else say("Type one whole number.")
