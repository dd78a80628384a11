"""The jobs that bench/cliffs.py times. Each file here has the rows of one way to call Ouro."""

from collections.abc import Callable
from typing import NamedTuple

from ouro._tables import OPTIONS

TWISTS = OPTIONS["twists"].words
SIX_TWISTS = "gaps,portals,keys,poison,mirror,dark"
SIDES = 20, 64  # the usual board, and one of ten times its area

Timer = Callable[[], float]  # does a turn of some job, and gives the seconds that one unit took


class Row(NamedTuple):
    name: str
    job: Callable[[], Timer]  # sets it up
    beside: str
    plain: Callable[[], Timer]
    target: float | None = None  # the most times as slow
    turns: int = 5
