"""Mazes and positions: finding their text, and having the library read it."""

import ctypes
import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ouro import _lines, _native
from ouro._native import library

Position = str | os.PathLike[str] | Mapping[str, Any]

_MAX_FILE_BYTES = 1024 * 1024  # as for a bot line; the library has a lower limit for boards

MAZES = {path.stem: path for path in sorted(Path(__file__).with_name("mazes").glob("*/*.txt"))}


def text_of(name: str, source: Any, other_choices: str = "") -> str:
    """A board has several lines and a bot line has braces. Any other text names a file."""
    if isinstance(source, Mapping):
        return json.dumps(dict(source))
    if not isinstance(source, str | os.PathLike):
        raise TypeError(f"{name} must be the text of a board, or a file's path, not {source!r}")
    if isinstance(source, str) and any(mark in source for mark in "\n\r{"):
        return source
    try:
        with open(source, "rb") as file:
            content = file.read(_MAX_FILE_BYTES + 1)
    except OSError as error:
        raise ValueError(f"{name}={source!r}: {error.strerror}{other_choices}") from error
    if len(content) > _MAX_FILE_BYTES:
        raise ValueError(f"{name}={source!r}: the file is larger than 1 MiB")
    return content.decode(errors="surrogateescape")  # the library names a wrong encoding


def _read(name: str, text: str, reader: Any, *targets: Any) -> None:
    data = text.encode(errors="surrogateescape")
    place = _native.Place()
    error = reader(*targets, data, len(data), place)
    where = f", line {place.line}, column {place.column}" if place.line else ""
    error_span = ctypes.create_string_buffer(_native.ERROR_SPAN_SIZE)
    library.ouro_board_error_span(error, place, data, len(data), error_span)
    found = f" (found '{error_span.value.decode(errors='replace')}')" if error_span.value else ""
    _native.check(error, f"{name}{where}: ", found)


def read_maze(text: str, setup: _native.Setup) -> None:
    _read("maze", text, library.ouro_maze_read, setup)


def read_position(text: str, setup: _native.Setup) -> _native.Game:
    """A text board brings its own size, which may differ from the setup's."""
    if _lines.is_line(text):
        return _lines.game_of(_lines.parse(text), setup.rules)
    game = _native.Game()
    _read("position", text, library.ouro_board_read, game, setup)
    return game


def written(game: _native.Game) -> str:
    text = ctypes.create_string_buffer(_native.BOARD_TEXT_SIZE)
    library.ouro_board_write(game, text)
    return text.value.decode()


def size_of(game: _native.Game) -> tuple[int, int]:
    rows = written(game).split()
    return len(rows[0]), len(rows)
