"""Shows games as text or as pictures."""

import numpy as np

from ouro import _native
from ouro._batch import Batch, Bytes

RENDER_MODES = ("rgb_array", "ansi")
METADATA = {"render_modes": list(RENDER_MODES), "render_fps": 8}

_CELL_PIXELS = 16

# In the order of Sight.
_COLOURS = np.array(
    [
        (24, 28, 34),  # free
        (235, 70, 70),  # food
        (130, 138, 150),  # wall
        (60, 180, 110),  # own body
        (80, 130, 220),  # other body
        (48, 52, 60),  # sealed
        (0, 0, 0),  # outside
        (150, 100, 30),  # warning
        *[(170, 255, 200)] * _native.DIRECTIONS,  # own head
        *[(170, 205, 255)] * _native.DIRECTIONS,  # the rival's head, or a green hunter's
        *[(250, 220, 80)] * _native.DIRECTIONS,  # a yellow hunter's
        *[(255, 110, 90)] * _native.DIRECTIONS,  # a red hunter's
        (36, 80, 60),  # gap
        (110, 90, 50),  # mark
        (255, 215, 90),  # key
        (170, 90, 220),  # poison
        (190, 150, 60),  # box
        (160, 110, 70),  # crate
        (8, 9, 12),  # dark
    ],
    np.uint8,
)
_HAZARD = np.array((150, 60, 170), np.uint8)  # tints whatever lies on one


def _picture(board: Bytes, hazards: bytes) -> Bytes:
    cells = _COLOURS[board]
    tinted = np.frombuffer(hazards, np.uint8).reshape(board.shape) > 0
    cells[tinted] = cells[tinted] // 3 * 2 + _HAZARD // 3
    pixels: Bytes = cells.repeat(_CELL_PIXELS, 0).repeat(_CELL_PIXELS, 1)
    pixels[::_CELL_PIXELS] //= 2
    pixels[:, ::_CELL_PIXELS] //= 2
    return pixels


def frames(batch: Batch, render_mode: str) -> tuple[str | Bytes, ...]:
    """A frame for every player."""
    if render_mode == "ansi":
        batch.require_start()
        texts = map(batch.native.text, range(batch.games))
        return tuple(text for text in texts for _ in range(batch.players))
    return tuple(
        _picture(board, batch.native.hazards(row // batch.players))
        for row, board in enumerate(batch.fetch_one("boards"))
    )
