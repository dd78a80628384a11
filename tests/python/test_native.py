"""The package's copies of the C declarations agree with the headers. The compiler is the judge."""

import ctypes
import subprocess

import ouro
from ouro import _native

EXACT = ["Rules", "Option", "ModeInfo", "Maze", "Setup", "Place", "BatchConfig", "BatchOutput"]
EXACT += ["Point", "Flaw", "Rewards"]
ROOMY = ["Game", "Episode", "Replay"]
CONSTANTS = [
    "DIRECTIONS",
    "MAX_SIDE",
    "WINDOW_SIDE",
    "BATCH_ALIGNMENT",
    "CHANNEL_COUNT",
    "CHANNEL_LIMIT",
    "ENDING_COUNT",
    "MAX_THREADS",
    "BOARD_TEXT_SIZE",
    "ERROR_SPAN_SIZE",
    "REPLAY_MAX_BYTES",
]


def claims():
    for name in EXACT + ROOMY:
        structure = getattr(_native, name)
        yield f"sizeof(Ouro{name}) {'==' if name in EXACT else '<='} {ctypes.sizeof(structure)}"
        for field, _ in structure._fields_:
            if field != "rest":
                yield f"offsetof(Ouro{name}, {field}) == {getattr(structure, field).offset}"
    yield from (f"OURO_{name} == {getattr(_native, name)}" for name in CONSTANTS)
    yield from (f"OURO_SEE_{sight.name} == {sight.value}" for sight in ouro.Sight)
    yield from (f"OURO_CHANNEL_{channel.name} == {channel.value}" for channel in ouro.Channel)
    for name, status in (
        ("unfinished", "PLAYING"),
        ("loss", "DEAD"),
        ("win", "WON"),
        ("draw", "DRAW"),
    ):
        yield f"OURO_{status} == {_native.STATUSES.index(name)}"
    yield f"OURO_SEE_COUNT == {_native.SIGHT_COUNT}"
    yield f"OURO_SEE_LIMIT == {_native.SIGHT_LIMIT}"
    yield from (f"OURO_OPTION_{kind.name} == {kind.value}" for kind in _native.OptionKind)
    for prefix, names in ("MODE", _native.MODES), ("LEVEL", _native.DIFFICULTIES):
        for number, name in enumerate([*names, "count"]):
            yield f"OURO_{prefix}_{name.upper()} == {number}"


def test_layouts_and_constants():
    asserts = "".join(f'_Static_assert({claim}, "{claim}");\n' for claim in claims())
    source = f"#include <ouro/ouro.h>\n#include <ouro/crew.h>\n{asserts}"
    subprocess.run(
        ["cc", "-Iinclude", "-fsyntax-only", "-xc", "-"], input=source, text=True, check=True
    )
