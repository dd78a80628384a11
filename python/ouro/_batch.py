"""A native batch of games, and the NumPy arrays that it fills."""

import ctypes
from dataclasses import dataclass
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from ouro import _native
from ouro._native import BatchOutput, library
from ouro._options import Options

Bytes = NDArray[np.uint8]


@dataclass(frozen=True)
class Snapshot:
    """All the games of an environment at one moment. Only `restore` can read it."""

    _options: Options
    _memory: bytes
    _history: bytes | None = None


def _aligned(size: int) -> Bytes:
    memory = np.zeros(size + _native.BATCH_ALIGNMENT, np.uint8)
    start = -memory.ctypes.data % _native.BATCH_ALIGNMENT
    return memory[start : start + size]


class Batch:
    """Its arrays have a row for every player, and are overwritten by each step."""

    def __init__(self, options: Options, games: int) -> None:
        self.options = options
        self.games = games
        self._config = options.config()
        self._started = False

        rows = games * options.players
        rules = self._config.setup.rules
        self._board_shape = (rules.height, rules.width)
        shapes = {"window": (_native.WINDOW_SIDE,) * 2, "board": self._board_shape, "none": (0,)}
        shape = shapes[options.observation]
        twisted = library.ouro_option_get(_native.OPTIONS["twists"], rules)
        sights = _native.SIGHT_LIMIT if twisted else _native.SIGHT_COUNT
        self.observation_space = spaces.Box(0, sights - 1, shape, np.uint8)
        self.actions = np.zeros(rows, np.uint8)
        self.observations = np.zeros((rows, *shape), np.uint8)
        self.rewards = np.zeros(rows, np.float32)
        self.terminated = np.zeros(rows, np.bool_)
        self.truncated = np.zeros(rows, np.bool_)
        self._memory = _aligned(library.ouro_batch_size(self._config, games))

        # Asking NumPy for an address costs as much as a hundred steps, so they are kept.
        self._address = self._memory.ctypes.data
        self._actions_address = self.actions.ctypes.data
        self._output = BatchOutput(
            rewards=self.rewards.ctypes.data,
            terminated=self.terminated.ctypes.data,
            truncated=self.truncated.ctypes.data,
            windows=self.observations.ctypes.data if options.observation == "window" else None,
            boards=self.observations.ctypes.data if options.observation == "board" else None,
        )
        _native.check(library.ouro_batch_start(self._address, self._config, games))

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy needs addresses of its own, so it is built anew and then restored."""
        return Batch, (self.options, self.games), self.save() if self._started else None

    def __setstate__(self, snapshot: Snapshot) -> None:
        self.restore(snapshot)

    def start(self, seeds: int | list[int]) -> None:
        """Takes a seed for every game, or for the first, from which the others count up."""
        if isinstance(seeds, int):
            self._config.setup.seed = seeds
            library.ouro_batch_start(self._address, self._config, self.games)
        else:
            for game, seed in enumerate(seeds):
                library.ouro_batch_reset(self._address, game, seed)
        self._started = True
        self._observe(self._output)

    def step(self) -> None:
        self._require_start()
        library.ouro_batch_step(self._address, 0, self.games, self._actions_address, self._output)

    def save(self, history: bytes | None = None) -> Snapshot:
        self._require_start()
        return Snapshot(self.options, self._memory.tobytes(), history)

    def restore(self, snapshot: Snapshot) -> None:
        if not isinstance(snapshot, Snapshot):
            raise TypeError(f"expected a snapshot from save(), not {type(snapshot).__name__}")
        if snapshot._options != self.options or len(snapshot._memory) != self._memory.size:
            raise ValueError("the snapshot is of an environment with other options")
        self._memory[:] = np.frombuffer(snapshot._memory, np.uint8)
        self._started = True
        self._observe(self._output)

    def boards(self) -> Bytes:
        return self._fetch("boards", np.uint8, *self._board_shape)

    def scores(self) -> NDArray[np.uint32]:
        return self._fetch("scores", np.uint32)

    def endings(self) -> Bytes:
        return self._fetch("endings", np.uint8)

    def healths(self) -> Bytes:
        return self._fetch("healths", np.uint8)

    def action_masks(self) -> NDArray[np.bool_]:
        masks = self._fetch("safe_moves", np.bool_, _native.DIRECTIONS)
        if self.options.action_count > _native.DIRECTIONS:
            # Standing still runs into nothing.
            return np.pad(masks, ((0, 0), (0, 1)), constant_values=True)
        return masks

    def episode(self, game: int) -> _native.Episode:
        self._require_start()
        episode = _native.Episode()
        library.ouro_batch_save(self._address, game, episode)
        return episode

    def replay(self, seed: int, actions: bytes) -> bytes:
        """The .ouro file of one player's episode."""
        replay = _native.Replay()
        library.ouro_batch_record(self._address, seed, actions, len(actions), replay)
        if replay.overflowed:
            raise OverflowError("the episode is too long for a replay")
        file = ctypes.create_string_buffer(_native.REPLAY_MAX_BYTES)
        size = library.ouro_replay_encode(replay, file)
        return file.raw[:size]

    def _require_start(self) -> None:
        if not self._started:
            raise ResetNeeded("call reset() first")

    def _observe(self, output: BatchOutput) -> None:
        self._require_start()
        library.ouro_batch_observe(self._address, 0, self.games, output)

    def _fetch(self, name: str, dtype: type[np.generic], *shape: int) -> NDArray[Any]:
        array = np.empty((len(self.actions), *shape), dtype)
        self._observe(BatchOutput(**{name: array.ctypes.data}))
        return array
