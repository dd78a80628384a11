"""libouro's structures and functions, as include/ouro/ declares them."""

import ctypes
from ctypes import (
    POINTER,
    Structure,
    c_bool,
    c_char_p,
    c_int,
    c_size_t,
    c_uint8,
    c_uint16,
    c_uint32,
    c_uint64,
    c_void_p,
)
from pathlib import Path

MODES = ("classic", "reverse", "challenge", "blockade", "feast")
LEVELS = ("easy", "medium", "hard")
DIRECTIONS = 4
MAX_SIDE = 64
WINDOW_SIDE = 11
SIGHT_COUNT = 24
BATCH_ALIGNMENT = 64
BOARD_TEXT_SIZE = MAX_SIDE * (MAX_SIDE + 1) + 1
REPLAY_MAX_BYTES = 256 * 1024


class Rules(Structure):
    _fields_ = (
        ("mode", c_uint8),
        ("revision", c_uint8),
        ("width", c_uint8),
        ("height", c_uint8),
        ("interval_ms", c_uint16),
        ("pace", c_uint8),
        ("foods", c_uint8),
        ("move_every", c_uint8),
        ("rounds", c_uint8),
        ("wrap", c_bool),
        ("growing", c_bool),
        ("erratic", c_bool),
    )


class Maze(Structure):
    _fields_ = (
        ("present", c_bool),
        ("head_x", c_uint8),
        ("head_y", c_uint8),
        ("heading", c_uint8),
        ("walls", c_uint64 * MAX_SIDE),
    )


class Setup(Structure):
    _fields_ = (("rules", Rules), ("maze", Maze), ("seed", c_uint64))


class Place(Structure):
    _fields_ = (("line", c_int), ("column", c_int))


class BatchConfig(Structure):
    _fields_ = (
        ("setup", Setup),
        ("starvation_limit", c_uint32),
        ("step_limit", c_uint32),
        ("seats", c_uint8),
        ("opponent", c_uint8),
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
    )


class Episode(Structure):
    """Python only passes the game on, so it leaves ample room and ignores the layout."""

    _fields_ = (("seed", c_uint64), ("deadline", c_uint32), ("game", c_uint64 * 1024))


class Replay(Structure):
    _fields_ = (
        ("setup", Setup),
        ("assisted", c_bool),
        ("overflowed", c_bool),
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
_declare("rules_check", c_int, POINTER(Rules))
_declare("maze_read", c_int, POINTER(Setup), c_char_p, c_size_t, POINTER(Place))
_declare("board_write", c_size_t, c_void_p, c_void_p)
_declare("replay_encode", c_size_t, POINTER(Replay), c_void_p)
_declare("batch_size", c_size_t, POINTER(BatchConfig), c_size_t)
_declare("batch_start", c_int, c_void_p, POINTER(BatchConfig), c_size_t)
_declare("batch_reset", None, c_void_p, c_size_t, c_uint64)
_declare("batch_step", c_size_t, c_void_p, c_size_t, c_size_t, c_void_p, POINTER(BatchOutput))
_declare("batch_observe", None, c_void_p, c_size_t, c_size_t, POINTER(BatchOutput))
_declare("batch_save", None, c_void_p, c_size_t, POINTER(Episode))
_declare("batch_record", None, c_void_p, c_uint64, c_char_p, c_size_t, POINTER(Replay))


def check(error: int, context: str = "") -> None:
    """Raises an OuroError as a ValueError."""
    if error:
        raise ValueError(context + library.ouro_error_text(error).decode())
