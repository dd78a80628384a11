"""The library's tables, by name."""

from typing import Any, NamedTuple

from ouro import _native


class Mode(NamedTuple):
    number: int
    seats: int
    walks: int  # the player is the apple
    traits: int


class Option(NamedTuple):
    kind: int
    words: tuple[str, ...]
    least: int
    most: int


MODES = {name: Mode(number, *rest) for number, (name, *rest) in enumerate(_native.MODES)}
OPTIONS = {
    name: Option(kind, tuple(words.split()), *limits)
    for name, kind, words, *limits in _native.OPTIONS
}
OUTCOMES = "unfinished", "loss", "win", "draw"  # in the order of OuroStatus


def has_trait(mode: Any, trait: int) -> bool:
    """False for anything that is no mode's name."""
    return isinstance(mode, str) and mode in MODES and bool(MODES[mode].traits & trait)


def option_value(name: str, number: int) -> Any:
    """The library's number for an option, as a keyword takes it."""
    kind, words, *_ = OPTIONS[name]
    if kind == _native.OPTION_CHOICE:
        return words[number]
    if kind == _native.OPTION_SET:
        return ",".join(word for place, word in enumerate(words) if number >> place & 1)
    return number if kind == _native.OPTION_NUMBER else bool(number)
