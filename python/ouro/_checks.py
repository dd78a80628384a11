"""Checks of single values, each of which names what it refuses."""

import operator
from typing import Any

MAX_LIMIT = 2**32 - 1
_MAX_SEED = 2**64 - 1


def whole_number(name: str, value: Any, least: int, most: int) -> int:
    """Takes whatever can be an index, such as an array or a tensor of no dimensions."""
    try:
        number = operator.index(value)
    except TypeError:
        number = None
    if number is None or isinstance(value, bool):
        raise TypeError(f"{name} must be an integer, not {value!r}")
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {number}")
    return number


def checked_seed(seed: Any) -> int:
    return whole_number("seed", seed, 0, _MAX_SEED)


def choice(name: str, value: Any, choices: tuple[str | None, ...]) -> int:
    if value not in choices:
        raise ValueError(f"{name} must be one of {', '.join(map(repr, choices))}, not {value!r}")
    return choices.index(value)


def folded(value: Any) -> Any:
    return value.lower() if isinstance(value, str) else value
