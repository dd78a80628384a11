"""A native batch of games, and the NumPy arrays that it fills."""

import ctypes
from collections.abc import Sequence
from ctypes import c_size_t, c_void_p
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from ouro import _boards, _native
from ouro._crew import Crew
from ouro._native import BatchOutput, library
from ouro._options import Options
from ouro._policy import chooser

Bytes = NDArray[np.uint8]
Flags = NDArray[np.bool_]
Arrays = dict[str, NDArray[Any]]

_VIEWS = {"window": "windows", "board": "boards", "channels": "channels", "none": None}
_STANDINGS = "scores", "endings", "outcomes", "winners"


@dataclass(frozen=True)
class Snapshot:
    """All the games of an environment at one moment. Only `restore` can read it."""

    _options: Options
    _memory: bytes
    _history: bytes | None = None
    _placed: bool = False


def _aligned(size: int) -> Bytes:
    memory = np.zeros(size + _native.BATCH_ALIGNMENT, np.uint8)
    start = -memory.ctypes.data % _native.BATCH_ALIGNMENT
    return memory[start : start + size]


def _address_of(array: Any) -> int | None:
    """Several times quicker than NumPy's own way, which costs as much as a hundred steps."""
    return ctypes.addressof(ctypes.c_char.from_buffer(array)) if array.size else None


class Batch:
    """Its arrays have a row for every player, and are overwritten by each step."""

    def __init__(
        self, options: Options, games: int, same_step_reset: bool = False, threads: int = 1
    ) -> None:
        self.options = options
        self.games = games
        self.seats, self.players = options.seats, options.players
        self.action_count = options.action_count
        self._threads = threads
        self._config = options.config()
        self._config.same_step_reset = same_step_reset
        self.has_policy = bool(self._config.steers_rivals)
        self._started = False
        self._describe_arrays()
        if callable(options.opponent):
            self.choose = chooser(options.opponent)

        # The seats that a function of the caller's plays have actions too.
        self.actions = np.zeros((games, self.seats if self.has_policy else self.players), np.uint8)
        self.own_actions = (
            self.actions[:, options.seat] if self.has_policy else self.actions.ravel()
        )
        self._output = BatchOutput()
        self.results: Arrays = {}
        for name in "observations", "rewards", "terminated", "truncated":
            self.write_to(name, self.new_array(name))
        self.last: Arrays = {}
        if same_step_reset:
            self.last, self._last_output = self._new_output(("observations", *_STANDINGS))
            self._output.last = ctypes.addressof(self._last_output)

        self._memory = _aligned(library.ouro_batch_size(self._config, games))
        self._address = self._memory.ctypes.data
        _native.check(library.ouro_batch_start_from(self._address, self._config, 0, None))
        self._opening = None if options.position is None else self.read(options.position)
        self._crew = Crew(threads) if threads > 1 else None
        self._bind_step()

    def _describe_arrays(self) -> None:
        rules, cell_size = self._config.setup.rules, self._config.cell_size
        twisted = library.ouro_option_get(_native.OPTIONS["twists"], rules)
        planes = _native.CHANNEL_LIMIT if twisted else _native.CHANNEL_COUNT
        framed = (rules.height + 2) * cell_size, (rules.width + 2) * cell_size
        self.kinds: dict[str | None, tuple[tuple[int, ...], type[np.generic]]] = {
            None: ((0,), np.uint8),
            "windows": ((_native.WINDOW_SIDE,) * 2, np.uint8),
            "boards": ((rules.height, rules.width), np.uint8),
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
        self._view = _VIEWS[self.options.observation]
        self.kinds["observations"] = self.kinds[self._view]
        sights = _native.SIGHT_LIMIT if twisted else _native.SIGHT_COUNT
        high = 255 if self._view == "channels" else sights - 1
        self.observation_space = spaces.Box(0, high, self.kinds[self._view][0], np.uint8)
        self.board_space = spaces.Box(0, sights - 1, self.kinds["boards"][0], np.uint8)

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy needs addresses of its own, so it is built anew and then restored."""
        arguments = self.options, self.games, self._config.same_step_reset, self._threads
        return Batch, arguments, self.save() if self._started else None

    def __setstate__(self, snapshot: Snapshot) -> None:
        self.restore(snapshot)

    def new_array(self, name: str) -> NDArray[Any]:
        shape, dtype = self.kinds[name]
        return np.empty((self.games * self.players, *shape), dtype)

    def write_to(self, name: str, array: NDArray[Any]) -> None:
        self.results[name] = array
        self._point(self._output, name, array)

    def read(self, position: _boards.Position) -> _native.Game:
        """A position, once it is sure that an episode of this batch can start there."""
        game = _boards.read_position(_boards.text_of("position", position), self._config.setup)
        trial = _aligned(library.ouro_batch_size(self._config, 0))
        if library.ouro_batch_start_from(trial.ctypes.data, self._config, 0, game):
            theirs, (height, width) = _boards.size_of(game), self.kinds["boards"][0]
            if theirs != (width, height):
                raise ValueError("the position is {}x{}, not {}x{}".format(*theirs, width, height))
            raise ValueError("the position's game is over already")
        return game

    def start(self, seed: int) -> None:
        """Starts every game, each from the next seed."""
        self._config.setup.seed = seed
        library.ouro_batch_start_from(self._address, self._config, self.games, self._opening)
        self._started = True

    def restart(self, game: int, seed: int, position: _native.Game | None = None) -> None:
        self.require_start()
        if position is None:
            library.ouro_batch_reset(self._address, game, seed)
        else:
            library.ouro_batch_place(self._address, game, position, seed)

    def observe(self) -> None:
        self.require_start()
        library.ouro_batch_observe(self._address, 0, self.games, self._output)

    def step(self) -> int:
        """Returns how many episodes ended."""
        self.require_start()
        return self._step()

    def close(self) -> None:
        if self._crew:
            self._crew.stop()
            self._crew = None
            self._bind_step()

    def save(self, history: bytes | None = None, placed: bool = False) -> Snapshot:
        self.require_start()
        return Snapshot(self._identity(), self._memory.tobytes(), history, placed)

    def restore(self, snapshot: Snapshot) -> None:
        if not isinstance(snapshot, Snapshot):
            raise TypeError(f"expected a snapshot from save(), not {type(snapshot).__name__}")
        if snapshot._options != self._identity() or len(snapshot._memory) != self._memory.size:
            raise ValueError("the snapshot is of an environment with other options")
        self._memory[:] = np.frombuffer(snapshot._memory, np.uint8)
        self._started = True
        self.observe()

    def fetch(self, *names: str) -> Arrays:
        """New arrays of how things stand."""
        self.require_start()
        arrays, output = self._new_output(names)
        library.ouro_batch_observe(self._address, 0, self.games, output)
        return arrays

    def fetch_one(self, name: str) -> NDArray[Any]:
        return self.fetch(name)[name]

    def standings(self) -> Arrays:
        return self.fetch(*_STANDINGS)

    def action_masks(self) -> Flags:
        return self.masks_of(self.fetch_one("safe_moves"))

    def masks_of(self, safe_moves: Flags) -> Flags:
        if self.action_count > _native.DIRECTIONS:
            # Standing still runs into nothing.
            return np.pad(safe_moves, ((0, 0), (0, 1)), constant_values=True)
        return safe_moves

    def seen_from(self, seat: int) -> Arrays:
        """For a batch with one player a game, what a rival sees."""
        self.require_start()
        arrays, output = self._new_output(("observations", "safe_moves", "healths"))
        library.ouro_batch_observe_seat(self._address, seat, 0, self.games, output)
        return arrays

    def rival_seats(self) -> list[int]:
        return [seat for seat in range(self.seats) if seat != self.options.seat]

    def episode(self, game: int) -> _native.Episode:
        self.require_start()
        episode = _native.Episode()
        library.ouro_batch_save(self._address, game, episode)
        return episode

    def replay(self, seed: int, actions: bytes) -> bytes:
        """The .ouro file of one game's episode."""
        replay = _native.Replay()
        steps = len(actions) // self.actions.shape[1]
        library.ouro_batch_record(self._address, seed, actions, steps, replay)
        if replay.overflowed:
            raise OverflowError("the episode is too long for a replay")
        file = ctypes.create_string_buffer(_native.REPLAY_MAX_BYTES)
        size = library.ouro_replay_encode(replay, file)
        return file.raw[:size]

    def require_start(self) -> None:
        if not self._started:
            raise ResetNeeded("call reset() first")

    def _identity(self) -> Options:
        """What the batch's memory depends on. Any function may take the place of another."""
        opponent = "a function" if self.has_policy else self.options.opponent
        reset = ("same_step_reset", self._config.same_step_reset)
        return replace(self.options, opponent=opponent, rules=(*self.options.rules, reset))

    def _bind_step(self) -> None:
        """Every step has the same arguments, and converting them costs as much as 50 games do."""
        batch, games = c_void_p(self._address), c_size_t(self.games)
        arrays = c_void_p(_address_of(self.actions)), ctypes.byref(self._output)
        if self._crew:
            self._step = _native.bound("crew_step", self._crew.memory, batch, games, *arrays)
        else:
            self._step = _native.bound("batch_step", batch, c_size_t(0), games, *arrays)

    def _point(self, output: BatchOutput, name: str, array: NDArray[Any]) -> None:
        if field := self._view if name == "observations" else name:
            setattr(output, field, _address_of(array))

    def _new_output(self, names: Sequence[str]) -> tuple[Arrays, BatchOutput]:
        arrays, output = {name: self.new_array(name) for name in names}, BatchOutput()
        for name, array in arrays.items():
            self._point(output, name, array)
        return arrays, output
