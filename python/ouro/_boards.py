"""Mazes, maps and positions: finding their text, and having the library read it."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ouro import _lines, _native

Position = str | os.PathLike[str] | Mapping[str, Any]

MAX_TEXT_BYTES = 1024 * 1024  # as for a bot line; the library has a lower limit for boards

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
            content = file.read(MAX_TEXT_BYTES + 1)
    except OSError as error:
        raise ValueError(f"{name}={source!r}: {error.strerror}{other_choices}") from error
    if len(content) > MAX_TEXT_BYTES:
        raise ValueError(f"{name}={source!r}: the file is larger than 1 MiB")
    return content.decode(errors="surrogateescape")  # the library names a wrong encoding


def with_layout(setup: bytes, kind: str, text: str) -> bytes:
    """`kind` is "maze" or "map"."""
    return _native.with_layout(setup, kind, text.encode(errors="surrogateescape"))


def read_position(text: str, setup: bytes, seat: int = 0) -> bytes:
    """A text board brings its own size, which may differ from the setup's."""
    if _lines.is_line(text):
        return _lines.game_of(_lines.parse(text), setup, seat)
    return _native.read_board(setup, text.encode(errors="surrogateescape"))
