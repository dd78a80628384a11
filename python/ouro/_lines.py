"""Bot lines, as docs/bots/bots.md specifies them, turned into games."""

import ctypes
import json
from typing import Any

from ouro import _native
from ouro._checks import choice, whole_number
from ouro._native import Point, library

Line = dict[str, Any]

WAYS = "URDLurdl"
_FULL_HEALTH = 100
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
    if options["mode"] == "melee":
        options |= {"snakes": len(line["snakes"]), "respawn": "entries" in line}
    return options


def _point(pair: Any) -> Point:
    x, y = (whole_number("a cell's x or y", number, -128, 127) for number in pair)
    return Point(x, y)


def _points(pairs: Any) -> "ctypes.Array[Point]":
    return (Point * len(pairs))(*map(_point, pairs))


def _count(owner: Line, key: str, most: int) -> int:
    return whole_number(key, owner.get(key, 0), 0, most)


def _refuse(flaw: _native.Flaw) -> None:
    if flaw.cause:
        cells = " and ".join(f"[{cell.x},{cell.y}]" for cell in flaw.cells[: flaw.cell_count])
        raise ValueError(f"{flaw.cause.decode()} {cells}".strip())


def _lay_tiles(game: _native.Game, line: Line) -> None:
    foods = [] if "pieces" in line else line.get("food", [])
    things = [{"kind": "wall", "at": cell} for cell in line.get("walls", [])]
    things += [{"kind": "food", "at": cell} for cell in foods] + line.get("pieces", [])
    for thing in things:
        tile, drift = _native.TILES[thing["kind"]], _point(thing.get("drift", (0, 0)))
        group = _count(thing, "group", 255)
        _refuse(library.ouro_sketch_tile(game, _point(thing["at"]), tile, group, drift))


def _lay_snakes(game: _native.Game, line: Line) -> None:
    for seat, cells in enumerate(line["snakes"]):
        ways = bytes(map(WAYS.index, line["ways"][seat])) if "ways" in line else None
        if ways is not None and len(ways) != len(cells):
            raise ValueError(f'"ways" must have a letter for each cell of snake {seat}')
        health = line["health"][seat] if "health" in line else _FULL_HEALTH * bool(cells)
        health = whole_number("health", health, 0, _FULL_HEALTH)
        _refuse(library.ouro_sketch_snake(game, seat, _points(cells), len(cells), ways, health))


def _lay_hunters(game: _native.Game, line: Line) -> None:
    for hunter in line.get("hunters", []):
        kind, cells = choice("kind", hunter["kind"], _native.HUNTER_KINDS), _points(hunter["cells"])
        moves, wait = _count(hunter, "moves", 2**15), _count(hunter, "wait", 255)
        _refuse(library.ouro_sketch_hunter(game, kind, cells, len(cells), moves, wait))


def game_of(line: Line, rules: _native.Rules) -> _native.Game:
    theirs = line.get("mode", "classic"), line["width"], line["height"]
    ours = tuple(_native.MODES)[rules.mode], rules.width, rules.height
    if theirs != ours:
        raise ValueError("the position is of {} on {}x{}, not {} on {}x{}".format(*theirs, *ours))
    game = _native.Game()
    try:
        _refuse(library.ouro_sketch_open(game, rules))
        _lay_tiles(game, line)
        _lay_snakes(game, line)
        _lay_hunters(game, line)
        light = round(float(line.get("light", 0)) * _native.LIGHT_PER_CELL)
        numbers = _count(line, "growing", 255), _count(line, "confusion", 255)
        _refuse(library.ouro_sketch_close(game, *numbers, whole_number("light", light, 0, 2**15)))
    except (LookupError, TypeError, ValueError, OverflowError, AttributeError) as error:
        cause = f"{error} is missing or unknown" if isinstance(error, KeyError) else error
        raise ValueError(f"the bot line is no position: {cause}") from error
    return game
