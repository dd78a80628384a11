"""Bot lines, as docs/bots/bots.md specifies them, turned into games by the library."""

import json
from typing import Any

from ouro import _native
from ouro._tables import has_trait

Line = dict[str, Any]

WAYS = "URDLurdl"
_BLANKS = "\ufeff \t\r\n"


def is_line(text: str) -> bool:
    return text.lstrip(_BLANKS).startswith("{")


def parse(text: str) -> Line:
    try:
        line = json.loads(text.lstrip(_BLANKS))
    except json.JSONDecodeError as error:
        raise ValueError(f"a bot line must be JSON: {error}") from error
    for key, kind in ("width", int), ("height", int), ("snakes", list):
        if not isinstance(line, dict) or not isinstance(line.get(key), kind):
            what = "a list" if kind is list else "a whole number such as 20"
            raise ValueError(f'a bot line must have "{key}", as {what}')
    return dict(line)


def options_of(line: Line) -> dict[str, Any]:
    """The options that the line's game has."""
    options = {key: line[key] for key in ("width", "height", "wrap", "twists") if key in line}
    options["mode"] = line.get("mode", "classic")
    if has_trait(options["mode"], _native.TRAIT_ANY_SEATS):
        options |= {"snakes": len(line["snakes"]), "respawn": "entries" in line}
    return options


def game_of(line: Line, setup: bytes) -> bytes:
    rules = _native.describe(setup)
    theirs = line.get("mode", "classic"), line["width"], line["height"]
    ours = rules["mode"], rules["width"], rules["height"]
    if theirs != ours:
        raise ValueError("the position is of {} on {}x{}, not {} on {}x{}".format(*theirs, *ours))
    try:
        return _native.read_line(setup, json.dumps(line).encode())
    except ValueError as error:
        raise ValueError(f"the bot line is no position: {error}") from None
