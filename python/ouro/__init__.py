"""Gymnasium environments that play by the very rules of the Ouro Snake game."""

from enum import IntEnum

import gymnasium

from ouro import _native
from ouro._batch import Snapshot
from ouro._options import Options
from ouro.env import SnakeEnv
from ouro.vector import SnakeVectorEnv

__all__ = ["Action", "Options", "Sight", "SnakeEnv", "SnakeVectorEnv", "Snapshot"]
__version__: str = _native.library.ouro_version().decode()


class Action(IntEnum):
    UP = 0
    RIGHT = 1
    DOWN = 2
    LEFT = 3
    STAY = 4  # in Reverse only


class Sight(IntEnum):
    """The bytes of an observation. A head has its direction added, and a hunter's 4 x its kind."""

    FREE = 0
    FOOD = 1
    WALL = 2
    OWN_BODY = 3
    OTHER_BODY = 4
    SEALED = 5
    OUTSIDE = 6
    WARNING = 7
    OWN_HEAD = 8
    OTHER_HEAD = 12
    GAP = 24  # from here on, only with twists
    MARK = 25
    KEY = 26
    POISON = 27
    BOX = 28
    CRATE = 29
    DARK = 30


for _mode in _native.MODES:
    gymnasium.register(
        f"Ouro/{_mode.title()}-v0",
        entry_point="ouro:SnakeEnv",
        vector_entry_point="ouro:SnakeVectorEnv",
        kwargs={"mode": _mode},
    )
