"""libouro's structures and functions, as include/ouro/ declares them."""

import ctypes
from collections.abc import Callable
from ctypes import (
    POINTER,
    Structure,
    c_bool,
    c_char_p,
    c_float,
    c_int,
    c_int8,
    c_size_t,
    c_uint8,
    c_uint16,
    c_uint32,
    c_uint64,
    c_void_p,
)
from enum import IntEnum
from functools import partial
from itertools import count, takewhile
from pathlib import Path
from typing import Any

DIFFICULTIES = ("easy", "medium", "hard")
REWARDS = ("food", "knockout", "win", "loss", "draw", "step")
STATUSES = ("unfinished", "loss", "win", "draw")
DIRECTIONS = 4
MAX_SIDE = 64
WINDOW_SIDE = 11
MAX_PIECES = 64
SIGHT_COUNT = 24
SIGHT_LIMIT = 31
CHANNEL_COUNT = 7
CHANNEL_LIMIT = 14
ENDING_COUNT = 18
MAX_THREADS = 256
BATCH_ALIGNMENT = 64
BOARD_TEXT_SIZE = MAX_SIDE * (MAX_SIDE + 1) + 1
ERROR_SPAN_SIZE = 48
REPLAY_MAX_BYTES = 256 * 1024


class Rules(Structure):
    """The options are set through their rows, so Python need not know their layout."""

    _fields_ = (
        ("mode", c_uint8),
        ("revision", c_uint8),
        ("width", c_uint8),
        ("height", c_uint8),
        ("rest", c_uint32 * 5),
    )


class Option(Structure):
    _fields_ = (
        ("name", c_char_p),
        ("words", c_char_p),
        ("help", c_char_p),
        ("kind", c_int),
        ("error", c_int),
        ("least", c_uint32),
        ("most", c_uint32),
        ("modes", c_uint16),
        ("offset", c_uint8),
        ("size", c_uint8),
    )


class OptionKind(IntEnum):
    SWITCH = 0
    NUMBER = 1
    CHOICE = 2
    SET = 3


class ModeInfo(Structure):
    _fields_ = (
        ("name", c_char_p),
        ("defaults", Rules),
        ("traits", c_int),
        ("ranking", c_int),
        ("seats", c_int),
        ("walks", c_bool),
        ("rest", c_uint8 * 11),
    )


class Maze(Structure):
    _fields_ = (
        ("present", c_bool),
        ("head_x", c_uint8),
        ("head_y", c_uint8),
        ("heading", c_uint8),
        ("walls", c_uint64 * MAX_SIDE),
        ("rest", c_uint8 * (2 + 4 * MAX_PIECES)),
    )


class Setup(Structure):
    _fields_ = (("rules", Rules), ("maze", Maze), ("seed", c_uint64))


class Place(Structure):
    _fields_ = (("line", c_int), ("column", c_int))


class Point(Structure):
    _fields_ = (("x", c_int8), ("y", c_int8))


class Flaw(Structure):
    _fields_ = (("cause", c_char_p), ("cell_count", c_int), ("cells", Point * 2))


class Rewards(Structure):
    _fields_ = tuple((name, c_float) for name in REWARDS)


class BatchConfig(Structure):
    _fields_ = (
        ("setup", Setup),
        ("starvation_limit", c_uint32),
        ("step_limit", c_uint32),
        ("seats", c_uint8),
        ("opponent", c_uint8),
        ("steers_rivals", c_bool),
        ("same_step_reset", c_bool),
        ("portable", c_bool),
        ("cell_size", c_uint8),
        ("state_channels", c_bool),
        ("weighted", c_bool),
        ("rewards", Rewards),
    )


class BatchOutput(Structure):
    _fields_ = (
        ("rewards", c_void_p),
        ("terminated", c_void_p),
        ("truncated", c_void_p),
        ("windows", c_void_p),
        ("boards", c_void_p),
        ("safe_moves", c_void_p),
        ("scores", c_void_p),
        ("endings", c_void_p),
        ("healths", c_void_p),
        ("channels", c_void_p),
        ("outcomes", c_void_p),
        ("winners", c_void_p),
        ("last", c_void_p),
    )


class Game(Structure):
    """Python only passes a game on, so it leaves ample room and ignores the layout."""

    _fields_ = (("rest", c_uint64 * 4096),)


class Episode(Structure):
    _fields_ = (("seed", c_uint64), ("deadline", c_uint32), ("game", Game))


class Replay(Structure):
    _fields_ = (
        ("setup", Setup),
        ("assisted", c_bool),
        ("overflowed", c_bool),
        ("absences", c_bool),
        ("rest", c_uint8 * REPLAY_MAX_BYTES),
    )


library = ctypes.CDLL(str(Path(__file__).with_name("libouro.so")))


def _declare(name: str, result: type | None, *arguments: type) -> None:
    function = getattr(library, f"ouro_{name}")
    function.restype = result
    function.argtypes = arguments


_declare("version", c_char_p)
_declare("error_text", c_char_p, c_int)
_declare("ending_name", c_char_p, c_int)
_declare("default_rules", Rules, c_int)
_declare("mode_info", POINTER(ModeInfo), c_int)
_declare("option", POINTER(Option), c_int)
_declare("option_get", c_int, POINTER(Option), POINTER(Rules))
_declare("option_set", c_int, POINTER(Option), POINTER(Rules), c_uint64)
_declare("rules_seats", c_int, POINTER(Rules))
_declare("rules_check", c_int, POINTER(Rules))
_declare("maze_read", c_int, POINTER(Setup), c_char_p, c_size_t, POINTER(Place))
_declare("board_error_span", None, c_int, Place, c_char_p, c_size_t, c_void_p)
_declare("board_read", c_int, POINTER(Game), POINTER(Setup), c_char_p, c_size_t, POINTER(Place))
_declare("board_write", c_size_t, POINTER(Game), c_void_p)
_declare("opponent_move", c_int, POINTER(Game), c_int, c_int)
_declare("sketch_line", Flaw, POINTER(Game), POINTER(Rules), c_char_p, c_size_t)
_declare("replay_encode", c_size_t, POINTER(Replay), c_void_p)
_declare("batch_size", c_size_t, POINTER(BatchConfig), c_size_t)
_declare("batch_default_rewards", Rewards, POINTER(Rules))
_declare("batch_start_from", c_int, c_void_p, POINTER(BatchConfig), c_size_t, POINTER(Game))
_declare("batch_place", c_int, c_void_p, c_size_t, POINTER(Game), c_uint64)
_declare("batch_reset", None, c_void_p, c_size_t, c_uint64)
_declare("batch_step", c_size_t, c_void_p, c_size_t, c_size_t, c_void_p, POINTER(BatchOutput))
_declare("batch_observe", None, c_void_p, c_size_t, c_size_t, POINTER(BatchOutput))
_declare("batch_observe_seat", None, c_void_p, c_int, c_size_t, c_size_t, POINTER(BatchOutput))
_declare("batch_save", None, c_void_p, c_size_t, POINTER(Episode))
_declare("batch_record", None, c_void_p, c_uint64, c_char_p, c_size_t, POINTER(Replay))
_declare("crew_size", c_size_t, c_int)
_declare("crew_start", c_bool, c_void_p, c_int)
_declare("crew_stop", None, c_void_p)


def bound(name: str, *arguments: Any) -> Callable[[], int]:
    """A function that gives a size_t, with arguments that have their C types already."""
    function = library[f"ouro_{name}"]
    function.restype = c_size_t
    return partial(function, *arguments)


def _table(row_at: Any) -> dict[str, Any]:
    """One of the library's tables, by name and in its order."""
    rows = (row.contents for row in takewhile(bool, map(row_at, count())))
    return {row.name.decode(): row for row in rows}


MODES: dict[str, ModeInfo] = _table(library.ouro_mode_info)
OPTIONS: dict[str, Option] = _table(library.ouro_option)


def check(error: int, context: str = "", ending: str = "") -> None:
    """Raises an OuroError as a ValueError."""
    if error:
        raise ValueError(context + library.ouro_error_text(error).decode() + ending)
