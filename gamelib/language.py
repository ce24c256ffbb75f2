"""Every sentence that a learner reads passes through here, whole, as it is shown."""

from gettext import NullTranslations

_catalogue = NullTranslations()


def say(sentence: str, /, **values: object) -> str:
    """The sentence in the learner's language, with its named placeholders filled in."""
    return _catalogue.gettext(sentence).format(**values)


def say_counted(one: str, many: str, count: int, /, **values: object) -> str:
    """Like `say`, for a sentence whose form depends on `{count}`."""
    return _catalogue.ngettext(one, many, count).format(count=count, **values)


def later(sentence: str) -> str:
    """Marks a sentence that is kept in a table or a constant, and given to `say` when shown."""
    return sentence
