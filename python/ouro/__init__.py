"""Gymnasium environments that play by the very rules of the Ouro Snake game."""

from enum import IntEnum

import gymnasium

from ouro import _native
from ouro._batch import Snapshot
from ouro._options import Options
from ouro._tables import MODES
from ouro.battlesnake import serve
from ouro.bot import run_bot
from ouro.env import SnakeEnv
from ouro.match import SnakeMatchEnv
from ouro.vector import SnakeVectorEnv

__all__ = [
    "Action",
    "Channel",
    "Options",
    "Sight",
    "SnakeEnv",
    "SnakeMatchEnv",
    "SnakeVectorEnv",
    "Snapshot",
    "run_bot",
    "serve",
]
__version__ = _native.VERSION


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


class Channel(IntEnum):
    """The planes of an observation in channels. With twists, those of Sight.GAP and on follow."""

    OWN_BODY = 0
    OWN_HEAD = 1
    OTHER_BODIES = 2
    OTHER_HEADS = 3
    FOOD = 4
    WALLS = 5
    DANGER = 6


for _mode in MODES:
    gymnasium.register(
        f"Ouro/{_mode.title()}-v0",
        entry_point="ouro:SnakeEnv",
        vector_entry_point="ouro:SnakeVectorEnv",
        kwargs={"mode": _mode},
    )
