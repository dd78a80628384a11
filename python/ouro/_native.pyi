"""The C extension in python/native/. To Python, a setup or a position is only bytes."""

from typing import Any, TypedDict

from numpy.typing import NDArray

VERSION: str
BAD_VALUE: str  # the text of the error that names no limits
MODES: tuple[tuple[str, int, int, int], ...]  # name, seats, whether the player walks, traits
OPTIONS: tuple[tuple[str, int, str, int, int], ...]  # name, kind, words, least, most
ENDINGS: tuple[str, ...]
DIFFICULTIES: tuple[str, ...]

# The library's constants of the same names.
DIRECTIONS: int
WINDOW_SIDE: int
MAX_THREADS: int
SEE_COUNT: int
SEE_LIMIT: int
CHANNEL_COUNT: int
CHANNEL_LIMIT: int
STATE_CHANNELS: int
HAZARD_CHANNELS: int
OPTION_NUMBER: int
OPTION_CHOICE: int
OPTION_SET: int
TRAIT_PACES: int
TRAIT_ANY_SEATS: int
TRAIT_HEALTH: int
TRAIT_KNOCKOUTS: int

class _Description(TypedDict):
    mode: str
    width: int
    height: int
    seats: int
    twists: int
    rewards: dict[str, float]  # the defaults, in the order that Batch takes them

def default_setup(mode: int, /) -> bytes: ...
def with_rule(setup: bytes, name: str, value: int, /) -> bytes: ...
def with_layout(setup: bytes, kind: str, text: bytes, /) -> bytes: ...
def describe(setup: bytes, /) -> _Description: ...
def read_board(setup: bytes, text: bytes, /) -> bytes: ...
def line_rules(text: bytes, is_request: bool, /) -> tuple[dict[str, Any], dict[str, int]]:
    """The mode, width and height; and the options that differ from that mode's defaults."""

def read_line(setup: bytes, text: bytes, is_request: bool, seat: int, /) -> bytes: ...
def has_hazards(position: bytes, /) -> bool: ...
def size_of(position: bytes, /) -> tuple[int, int]: ...

# Arrays to fill, by the names of the fields of OuroBatchOutput.
_Arrays = dict[str, NDArray[Any]]

class Batch:
    def __new__(
        cls,
        setup: bytes,
        games: int,
        opening: bytes | None,
        threads: int,
        starvation_limit: int,
        step_limit: int,
        seats: int,
        computers: bytes,
        steers_rivals: bool,
        same_step_reset: bool,
        cell_size: int,
        state_channels: bool,
        hazard_channels: bool,
        rewards: tuple[float, ...],
    ) -> Batch: ...
    def copy(self) -> Batch:
        """The copy has no threads."""

    def close(self) -> None: ...
    def start(self, seed: int, /) -> None: ...
    def restart(self, game: int, seed: int, position: bytes | None, /) -> None: ...
    def step(self, actions: NDArray[Any], now: _Arrays, last: _Arrays, /) -> int:
        """Returns how many episodes ended."""

    def observe(self, arrays: _Arrays, seat: int = -1, /) -> None: ...
    def play(
        self, actions: bytes, view: str, observations: NDArray[Any], masks: NDArray[Any], /
    ) -> tuple[tuple[float, bool, bool, int, int, int], ...]:
        """Steps a batch of one game, or with no actions only looks at it.

        Gives each player's reward, terminated, truncated, score, health and outcome.
        """

    def save(self) -> bytes: ...
    def restore(self, saved: bytes, /) -> None: ...
    def is_over(self, game: int, /) -> bool: ...
    def text(self, game: int, /) -> str: ...
    def hazards(self, game: int, /) -> bytes:
        """The layers on each cell, in rows."""

    def opponent_move(self, game: int, seat: int, difficulty: int, /) -> int: ...
    def replay(self, game: int, actions: bytes, /) -> bytes: ...
