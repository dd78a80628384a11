"""A native batch of games, and the shapes of the NumPy arrays that it fills."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from ouro import _boards, _native
from ouro._options import Options
from ouro._policy import chooser
from ouro._tables import has_trait

Bytes = NDArray[np.uint8]
Flags = NDArray[np.bool_]
Arrays = dict[str, NDArray[Any]]

STANDINGS = "scores", "endings", "outcomes", "winners"
_VIEWS = {"window": "windows", "board": "boards", "state": "channels"}


@dataclass(slots=True)
class Snapshot:
    """All the games of an environment at one moment. Only `restore` can read it."""

    _identity: Options
    _episodes: bytes
    _extras: Any = None  # what the kind of environment keeps besides


class Batch:
    """Its arrays have a row for every player. All that changes in play is in `native`."""

    def __init__(
        self, options: Options, games: int, same_step_reset: bool = False, threads: int = 1
    ) -> None:
        self._arguments = options, games, same_step_reset, threads
        self.options, self.games = options, games
        self._config: dict[str, Any] = options.config() | {"same_step_reset": same_step_reset}
        self._setup = self._config["setup"]
        self.seats, self.players = options.seats, options.players
        self.action_count = options.action_count
        self.has_health = has_trait(options.mode, _native.TRAIT_HEALTH)
        rivals = options.rivals()
        self.policies = {seat: chooser(rival) for seat, rival in rivals.items() if callable(rival)}
        self.view = _VIEWS.get(options.observation, options.observation)
        self._describe_arrays()
        opening = None if options.position is None else self.read(options.position)
        self.native = _native.Batch(games=games, opening=opening, threads=threads, **self._config)
        self.started = False

        # What a snapshot depends on. Any function may take the place of another.
        extras = [(name, self._config[name]) for name in ("same_step_reset", "seats", "computers")]
        rules = *options.rules, *extras
        self._identity = replace(options, opponent=None, opponents=None, rules=rules)

    def _describe_arrays(self) -> None:
        rules, cell_size = _native.describe(self._setup), self._config["cell_size"]
        planes = _native.CHANNEL_LIMIT if rules["twists"] else _native.CHANNEL_COUNT
        planes += _native.STATE_CHANNELS if self._config["state_channels"] else 0
        planes += _native.HAZARD_CHANNELS if self._config["hazard_channels"] else 0
        framed = (rules["height"] + 2) * cell_size, (rules["width"] + 2) * cell_size
        self.kinds: dict[str, tuple[tuple[int, ...], type[np.generic]]] = {
            "none": ((0,), np.uint8),
            "windows": ((_native.WINDOW_SIDE,) * 2, np.uint8),
            "boards": ((rules["height"], rules["width"]), np.uint8),
            "channels": ((planes, *framed), np.uint8),
            "rewards": ((), np.float32),
            "terminated": ((), np.bool_),
            "truncated": ((), np.bool_),
            "safe_moves": ((_native.DIRECTIONS,), np.bool_),
            "scores": ((), np.uint32),
            "endings": ((), np.uint8),
            "healths": ((), np.uint8),
            "outcomes": ((), np.uint8),
            "winners": ((), np.int8),
        }
        sights = _native.SEE_LIMIT if rules["twists"] else _native.SEE_COUNT
        high = 255 if self.view == "channels" else sights - 1
        self.observation_space = spaces.Box(0, high, self.kinds[self.view][0], np.uint8)
        self.board_space = spaces.Box(0, sights - 1, self.kinds["boards"][0], np.uint8)

    def __reduce__(self) -> tuple[Any, ...]:
        """For pickle and deepcopy, it is built anew and then restored."""
        return Batch, self._arguments, self.save() if self.started else None

    def __setstate__(self, snapshot: Snapshot) -> None:
        self.restore(snapshot)

    def copy(self) -> "Batch":
        twin = object.__new__(Batch)
        twin.__dict__ = self.__dict__.copy()
        twin.native = self.native.copy()
        return twin

    def changed(self, **changes: Any) -> "Batch":
        """The same games as they stand, with other opponents or rewards."""
        batch = Batch(replace(self.options, **changes), *self._arguments[1:])
        if batch.players != self.players:
            raise ValueError("opponent=None changes the number of rows, so make a new environment")
        batch.native.restore(self.native.save())
        batch.started = self.started
        return batch

    def new_arrays(self, *names: str) -> Arrays:
        rows, kinds = self.games * self.players, self.kinds
        return {name: np.empty((rows, *kinds[name][0]), kinds[name][1]) for name in names}

    def read(self, position: _boards.Position) -> bytes:
        """A position, once it is sure that an episode of this batch can start there."""
        options = self.options
        game = _boards.read_position(
            _boards.text_of("position", position), self._setup, options.seat
        )
        lacks_planes = options.observation == "state" and not self._config["hazard_channels"]
        if lacks_planes and options.hazard_planes is None and _native.has_hazards(game):
            raise ValueError("the position has hazards, so say whether you want hazard_planes")
        theirs, (height, width) = _native.size_of(game), self.kinds["boards"][0]
        if theirs != (width, height):
            raise ValueError("the position is {}x{}, not {}x{}".format(*theirs, width, height))
        try:
            _native.Batch(games=0, opening=game, threads=1, **self._config)
        except ValueError:
            raise ValueError("the position's game is over already") from None
        return game

    def start(self, seed: int) -> None:
        """Starts every game, each from the next seed."""
        self.native.start(seed)
        self.started = True

    def save(self, extras: Any = None) -> Snapshot:
        self.require_start()
        return Snapshot(self._identity, self.native.save(), extras)

    def restore(self, snapshot: Snapshot) -> None:
        if not isinstance(snapshot, Snapshot):
            raise TypeError(f"expected a snapshot from save(), not {type(snapshot).__name__}")
        if snapshot._identity is not self._identity and snapshot._identity != self._identity:
            raise ValueError("the snapshot is of an environment with other options")
        self.native.restore(snapshot._episodes)
        self.started = True

    def fetch(self, *names: str, seat: int = -1) -> Arrays:
        """New arrays of how things stand. With one player a game, `seat` may name a rival."""
        self.require_start()
        arrays = self.new_arrays(*names)
        self.native.observe(arrays, seat)
        return arrays

    def fetch_one(self, name: str) -> NDArray[Any]:
        return self.fetch(name)[name]

    def action_masks(self) -> Flags:
        safe_moves = self.fetch_one("safe_moves")
        if self.action_count > _native.DIRECTIONS:
            # Standing still runs into nothing.
            return np.pad(safe_moves, ((0, 0), (0, 1)), constant_values=True)
        return safe_moves

    def require_start(self) -> None:
        if not self.started:
            raise ResetNeeded("call reset() first")
