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


MODES = {name: Mode(number, *rest) for number, (name, *rest) in enumerate(_native.MODES)}
OPTIONS = {name: Option(kind, tuple(words.split())) for name, kind, words in _native.OPTIONS}
OUTCOMES = "unfinished", "loss", "win", "draw"  # in the order of OuroStatus


def has_trait(mode: Any, trait: int) -> bool:
    """False for anything that is no mode's name."""
    return isinstance(mode, str) and mode in MODES and bool(MODES[mode].traits & trait)
