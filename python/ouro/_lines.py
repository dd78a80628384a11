"""Bot lines and Battlesnake's requests, turned into options and games by the library."""

import json
from typing import Any

from ouro import _native
from ouro._tables import option_value

Line = dict[str, Any]  # or a request

WAYS = "URDLurdl"
_BLANKS = "\ufeff \t\r\n"


def is_line(text: str) -> bool:
    return text.lstrip(_BLANKS).startswith("{")


def is_request(line: Line) -> bool:
    return "board" in line and "snakes" not in line


def _load(text: str, what: str) -> Line:
    try:
        line = json.loads(text.lstrip(_BLANKS))
    except (json.JSONDecodeError, RecursionError) as error:
        raise ValueError(f"{what} must be JSON: {error}") from error
    return line if isinstance(line, dict) else {}


def parse_request(text: str) -> Line:
    request = _load(text, "a request")
    if not is_request(request):
        raise ValueError('a request must have "board"')
    return request


def parse(text: str) -> Line:
    line = _load(text, "a bot line or request")
    if is_request(line):
        return line
    for key, kind in ("width", int), ("height", int), ("snakes", list):
        if not isinstance(line.get(key), kind):
            what = "a list" if kind is list else "a whole number such as 20"
            raise ValueError(f'a bot line must have "{key}", as {what}')
    return {"mode": "classic"} | line


def options_of(line: Line) -> dict[str, Any]:
    """The mode and size of the line's game, and each option in which it is not the usual one."""
    basics, numbers = _native.line_rules(json.dumps(line).encode(), is_request(line))
    return basics | {name: option_value(name, number) for name, number in numbers.items()}


def game_of(line: Line, setup: bytes, seat: int) -> bytes:
    """A request's "you" gets `seat`, as its place among the snakes means nothing."""
    return _native.read_line(setup, json.dumps(line).encode(), is_request(line), seat)
