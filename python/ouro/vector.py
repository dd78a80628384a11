"""Many games as a Gymnasium vector environment, stepped by one call into the library."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ouro import _native, _render
from ouro._batch import STANDINGS, Arrays, Batch, Bytes, Flags, Snapshot
from ouro._checks import checked_seed, choice, whole_number
from ouro._game import Info, refuse_unknown
from ouro._options import Options
from ouro._settable import Settable, refuse_fixed_option
from ouro._tables import OUTCOMES, has_trait

_ENDINGS, _OUTCOMES = np.array(_native.ENDINGS, object), np.array(OUTCOMES, object)
_MAX_ENVS = 2**24


def _autoreset_mode(mode: str | AutoresetMode) -> AutoresetMode:
    names = {name: each for each in AutoresetMode for name in (each.value, each.name.lower())}
    name = mode.value if isinstance(mode, AutoresetMode) else mode
    choice("autoreset_mode", name, tuple(names))
    return names[name]


def _masked(values: Arrays, ended: Flags, rows: NDArray[np.intp]) -> Info:
    """Gymnasium's form of info that only some rows have. `values` are of those rows alone."""
    info: Info = {}
    for key, own in values.items():
        array = (np.empty if own.dtype.hasobject else np.zeros)(len(ended), own.dtype)
        array[rows] = own
        info[key], info[f"_{key}"] = array, ended.copy()
    return info


class SnakeVectorEnv(Settable, VectorEnv[Bytes, ArrayLike, NDArray[Any]]):
    """`num_envs` players at once. The other keyword arguments are those of `Options.named`.

    With `opponent=None`, the seats of each duel or Melee are rows that follow each other.
    With `copy=False`, every step overwrites the arrays that the one before returned.
    `observation_mode` and `disable_env_checker` are Gymnasium's, and change nothing here.
    """

    metadata = _render.METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        render_mode: str | None = None,
        copy: bool = True,
        *,
        autoreset_mode: str | AutoresetMode = AutoresetMode.NEXT_STEP,
        threads: int = 1,
        seed: int | None = None,
        observation_mode: str = "same",
        disable_env_checker: bool | None = None,
        **options: Any,
    ) -> None:
        choice("render_mode", render_mode, (*_render.RENDER_MODES, None))
        choice("observation_mode", observation_mode, ("same", "different"))
        self.render_mode = render_mode
        self.copy = copy
        self.autoreset_mode = _autoreset_mode(autoreset_mode)
        self.metadata = self.metadata | {"autoreset_mode": self.autoreset_mode}
        self.num_envs = whole_number("num_envs", num_envs, 1, _MAX_ENVS)
        self._first_seed = None if seed is None else checked_seed(seed)
        chosen = Options.named(**options)
        if self.num_envs % chosen.players:
            need = "even" if chosen.players == 2 else f"a multiple of {chosen.players}"
            raise ValueError(f"num_envs must be {need} to play every seat, not {num_envs}")
        self._batch = Batch(
            chosen,
            self.num_envs // chosen.players,
            self.autoreset_mode is AutoresetMode.SAME_STEP,
            whole_number("threads", threads, 1, _native.MAX_THREADS),
        )
        self.single_observation_space = self._batch.observation_space
        self.single_action_space = spaces.Discrete(self._batch.action_count)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        batch = self._batch
        self._results = batch.new_arrays(batch.view, "rewards", "terminated", "truncated")
        self._callers: set[str] = set()  # the results that go into the caller's arrays
        self._last: Arrays = {}  # how the episodes stood that a same-step reset has replaced
        if self.autoreset_mode is AutoresetMode.SAME_STEP:
            self._last = batch.new_arrays(batch.view, *STANDINGS)
        self._actions = np.zeros(self.num_envs, np.uint8)
        self._has_dead_rows = batch.players > 1 and has_trait(chosen.mode, _native.TRAIT_KNOCKOUTS)
        self._healths = batch.new_arrays("healths") if self._has_dead_rows else {}
        self._reports_ends = self.autoreset_mode is AutoresetMode.SAME_STEP or chosen.is_duel
        self._over: Flags | None = None  # with no automatic resets, the rows that await one
        if self.autoreset_mode is AutoresetMode.DISABLED:
            self._over = np.zeros(self.num_envs, np.bool_)

    def __getstate__(self) -> dict[str, Any]:
        """A copy has arrays of its own."""
        return self.__dict__ | {
            "_callers": set(),
            "_results": self._batch.new_arrays(*self._results),
        }

    def reset(
        self, *, seed: int | Iterable[int | None] | None = None, options: Info | None = None
    ) -> tuple[Bytes, Info]:
        """Game i starts from `seed + i`, or from `seed[i]`.

        The options are `reset_mask`, and `position`: one for all, or a list with one for each game.
        """
        batch, options = self._batch, options or {}
        refuse_unknown(options, "reset_mask", "position")
        games = self._chosen_games(options.get("reset_mask"))
        positions = self._positions(options.get("position"))
        first, seeds = self._seeds(self._first_seed if seed is None else seed)
        self._first_seed = None
        if self._over is not None:
            self._over.reshape(batch.games, -1)[slice(None) if games is None else games] = False
        if games is None:
            batch.start(first)
            games = list(range(batch.games)) if seeds or positions else []
        for game in games:
            own = seeds[game] if seeds else None
            position = positions[game] if positions else None
            batch.native.restart(game, (first + game) % 2**64 if own is None else own, position)
        return self._observations(), self._marked({})

    def step(self, actions: ArrayLike) -> tuple[Bytes, NDArray[np.float32], Flags, Flags, Info]:
        batch = self._batch
        if self._over is not None and self._over.any():
            raise ResetNeeded(f"the episode of row {self._over.argmax()} is over: reset it by mask")
        self._actions[:] = self._checked("actions", actions)
        batch.require_start()
        inputs = self._with_rivals() if batch.policies else self._actions
        results = self._fresh_results() if self.copy else self._results
        ended = batch.native.step(inputs, results | self._healths, self._last)
        observations, rewards, terminated, truncated = results.values()
        info = self._final_info(terminated | truncated) if ended and self._reports_ends else {}
        if self._over is not None:
            self._over = terminated | truncated
        return observations, rewards, terminated, truncated, self._marked(info)

    def write_to(
        self,
        observations: Bytes | None = None,
        rewards: NDArray[np.float32] | None = None,
        terminated: Flags | None = None,
        truncated: Flags | None = None,
    ) -> None:
        """From now on the library writes into these arrays, and `step` and `reset` return them.

        The results that the latest call did not name go into the environment's own.
        """
        given = zip(self._results, (observations, rewards, terminated, truncated), strict=True)
        arrays: Arrays = {name: array for name, array in given if array is not None}
        for name, array in arrays.items():
            self._check_array(name, array)
        self._results |= self._batch.new_arrays(*(self._callers - arrays.keys())) | arrays
        self._callers = set(arrays)

    def render(self) -> Any:
        """A tuple with a frame for every row, or None, as `render_mode` says."""
        return self.render_mode and _render.frames(self._batch, self.render_mode)

    def action_masks(self) -> Flags:
        """For every row, which actions would not crash at once."""
        return self._batch.action_masks()

    def scores(self) -> NDArray[np.uint32]:
        """For every row, the score; after the step that ends an episode, the final one."""
        return self._batch.fetch_one("scores")

    def healths(self) -> Bytes:
        """For every row of Melee, the health; 0 while that snake is out."""
        return self._batch.fetch_one("healths")

    def alive(self) -> Flags:
        """For every row, whether its snake is on the board, and so whether its action counts."""
        return self.healths() > 0

    def save(self) -> Snapshot:
        return self._batch.save()

    def restore(self, snapshot: Snapshot) -> Bytes:
        """Goes back to a moment that `save` kept, and returns its observations."""
        batch = self._batch
        batch.restore(snapshot)
        if self._over is not None:
            over = [batch.native.is_over(game) for game in range(batch.games)]
            self._over = np.repeat(over, batch.players)
        return self._observations()

    def call(self, name: str, *args: Any, **kwargs: Any) -> tuple[Any, ...]:
        """What a method gives for each row, or an attribute once for each."""
        shared = f"single_{name}" if name in ("observation_space", "action_space") else name
        value = getattr(self, shared)
        if callable(value) and name != "opponent":
            value = value(*args, **kwargs)
            if (
                name in ("render", "action_masks", "scores", "healths", "alive")
                and value is not None
            ):
                return tuple(value)
        return (value,) * self.num_envs

    def get_attr(self, name: str) -> tuple[Any, ...]:
        return self.call(name)

    def set_attr(self, name: str, values: Any) -> None:
        """The rows share their attributes, so a list must have the same value for all."""
        refuse_fixed_option(name)
        if isinstance(values, list | tuple):
            if len(values) != self.num_envs or any(
                value is not values[0] and value != values[0] for value in values
            ):
                raise ValueError(f"the rows share {name}, so give one value for all")
            values = values[0]
        setattr(self, name, values)

    def close_extras(self, **kwargs: Any) -> None:
        if hasattr(self, "_batch"):  # Gymnasium also closes one whose options were refused
            self._batch.native.close()

    def _observations(self) -> Bytes:
        view = self._batch.view
        array = (self._fresh_results() if self.copy else self._results)[view]
        self._batch.native.observe({view: array} | self._healths)
        return array

    def _fresh_results(self) -> Arrays:
        """Arrays that no later step overwrites, unless they are the caller's."""
        return {
            name: array if name in self._callers else np.empty(array.shape, array.dtype)
            for name, array in self._results.items()
        }

    def _marked(self, info: Info) -> Info:
        """Where a snake can be out while its game goes on, the info says which rows count."""
        if self._has_dead_rows:
            info["alive"] = self._healths["healths"].astype(np.bool_)
            info["_alive"] = np.ones(self.num_envs, np.bool_)
        return info

    def _final_info(self, ended: Flags) -> Info:
        batch = self._batch
        rows = ended.nonzero()[0]
        last = self._last or batch.fetch(*STANDINGS)
        values = {
            "score": last["scores"][rows],
            "ending": _ENDINGS.take(last["endings"][rows]),
            "outcome": _OUTCOMES.take(last["outcomes"][rows]),
        }
        if batch.seats > 1:
            values["winner"] = last["winners"][rows]
        info = _masked(values, ended, rows)
        if not self._last:
            return info
        observations = np.empty(self.num_envs, object)
        observations[rows] = np.fromiter(last[batch.view].take(rows, 0), object, len(rows))
        masks = {"_final_obs": ended, "_final_info": ended.copy()}
        return {"final_obs": observations, "final_info": info} | masks

    def _with_rivals(self) -> Bytes:
        """An action for every seat of every game. The library fills in the computer's."""
        batch = self._batch
        inputs = np.zeros((batch.games, batch.seats), np.uint8)
        inputs[:, batch.options.seat] = self._actions
        for seat, ask in batch.policies.items():
            moves = ask(*batch.fetch(batch.view, "safe_moves", seat=seat).values())
            inputs[:, seat] = self._checked("the opponent's actions", moves)
        return inputs

    def _seeds(self, seed: int | Iterable[int | None] | None) -> tuple[int, list[int | None]]:
        """The seed that games count up from, and any that they have of their own."""
        seeds: list[int | None] = []
        if isinstance(seed, Iterable):
            given = self._for_each_game("seeds", seed)
            seeds = [None if each is None else checked_seed(each) for each in given]
            seed = next((each for each in seeds if each is not None), None)
        if seed is not None:
            super().reset(seed=checked_seed(seed))
        by_chance = seed is None or None in seeds
        return int(self.np_random.integers(2**63)) if by_chance else checked_seed(seed), seeds

    def _for_each_game(self, name: str, values: Iterable[Any]) -> list[Any]:
        listed = list(values)
        if len(listed) != self._batch.games:
            raise ValueError(f"expected {self._batch.games} {name}, not {len(listed)}")
        return listed

    def _positions(self, given: Any) -> list[bytes | None]:
        batch = self._batch
        if isinstance(given, list | tuple):
            listed = self._for_each_game("positions", given)
            return [None if each is None else batch.read(each) for each in listed]
        return [] if given is None else [batch.read(given)] * batch.games

    def _chosen_games(self, reset_mask: ArrayLike | None) -> list[int] | None:
        if reset_mask is None:
            return None
        self._batch.require_start()
        mask = np.asarray(reset_mask)
        if mask.shape != (self.num_envs,) or mask.dtype != np.bool_:
            raise ValueError(f"reset_mask must be {self.num_envs} bools, not {reset_mask!r}")
        rows = mask.reshape(self._batch.games, -1)
        if (rows != rows[:, :1]).any():
            raise ValueError("reset_mask must be the same for all the seats of a game")
        return list(map(int, np.flatnonzero(rows[:, 0])))

    def _check_array(self, kind: str, array: Any) -> None:
        row, dtype = self._batch.kinds[kind]
        name = "observations" if kind == self._batch.view else kind
        if not isinstance(array, np.ndarray) or array.dtype != dtype:
            found = getattr(array, "dtype", type(array).__name__)
            raise TypeError(f"{name} must be a NumPy array of {np.dtype(dtype)}, not {found}")
        if array.shape != (shape := (self.num_envs, *row)):
            raise ValueError(f"{name} must have shape {shape}, not {array.shape}")
        if not array.flags.carray:
            raise ValueError(f"{name} must be writable, aligned and contiguous in C order")

    def _checked(self, name: str, given: ArrayLike) -> NDArray[Any]:
        actions = np.asarray(given)
        if actions.shape != (self.num_envs,):
            raise ValueError(f"{name} must have shape ({self.num_envs},), not {actions.shape}")
        if actions.dtype.kind not in "iu":
            raise TypeError(f"{name} must be integers, not {actions.dtype}")
        # argmin and argmax take a fraction of the time that min and max do.
        signed = actions.dtype.kind == "i"
        last = self._batch.action_count - 1
        for row in (actions.argmin(), actions.argmax()) if signed else (actions.argmax(),):
            if not 0 <= actions.item(row) <= last:
                raise ValueError(f"{name}[{row}] must be from 0 to {last}, not {actions[row]}")
        return actions
