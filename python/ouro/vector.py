"""Many games as a Gymnasium vector environment, stepped by one call into the library."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ouro import _render
from ouro._batch import Batch, Bytes, Snapshot
from ouro._options import Options, checked_seed, choice, whole_number

Info = dict[str, Any]
Flags = NDArray[np.bool_]

_MAX_ENVS = 2**24


class SnakeVectorEnv(VectorEnv[Bytes, ArrayLike, NDArray[Any]]):
    """`num_envs` players at once. The other keyword arguments are the fields of `Options`.

    With `opponent=None`, the seats of each duel or Melee are rows that follow each other.
    With `copy=False`, every step overwrites the arrays that the one before returned.
    """

    metadata = _render.METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self, num_envs: int = 1, render_mode: str | None = None, copy: bool = True, **options: Any
    ) -> None:
        choice("render_mode", render_mode, (*_render.RENDER_MODES, None))
        self.render_mode = render_mode
        self.copy = copy
        self.num_envs = whole_number("num_envs", num_envs, 1, _MAX_ENVS)
        chosen = Options.named(**options)
        if self.num_envs % chosen.players:
            need = "even" if chosen.players == 2 else f"a multiple of {chosen.players}"
            raise ValueError(f"num_envs must be {need} to play every seat, not {num_envs}")
        self._batch = Batch(chosen, self.num_envs // chosen.players)
        self._action_count = chosen.action_count
        self.single_observation_space = self._batch.observation_space
        self.single_action_space = spaces.Discrete(self._action_count)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | Iterable[int] | None = None, options: Info | None = None
    ) -> tuple[Bytes, Info]:
        """Game i starts from `seed + i`, or from `seed[i]`."""
        if options:
            raise ValueError(f"reset() takes no options, and was given {', '.join(options)}")
        if seed is None:
            self._batch.start(int(self.np_random.integers(2**63)))
        elif isinstance(seed, Iterable):
            seeds = [checked_seed(each) for each in seed]
            if len(seeds) != self._batch.games:
                raise ValueError(f"expected {self._batch.games} seeds, not {len(seeds)}")
            super().reset(seed=seeds[0])
            self._batch.start(seeds)
        else:
            super().reset(seed=checked_seed(seed))
            self._batch.start(int(seed))
        return self._handed_out(self._batch.observations), {}

    def step(self, actions: ArrayLike) -> tuple[Bytes, NDArray[np.float32], Flags, Flags, Info]:
        batch = self._batch
        batch.actions[:] = self._checked(np.asarray(actions))
        batch.step()
        return (
            self._handed_out(batch.observations),
            self._handed_out(batch.rewards),
            self._handed_out(batch.terminated),
            self._handed_out(batch.truncated),
            {},
        )

    def render(self) -> Any:
        """A tuple with a frame for every row, or None, as `render_mode` says."""
        return self.render_mode and _render.frames(self._batch, self.render_mode)

    def action_masks(self) -> Flags:
        """For every row, which actions would not crash at once."""
        return self._batch.action_masks()

    def scores(self) -> NDArray[np.uint32]:
        """For every row, the score; after the step that ends an episode, the final one."""
        return self._batch.scores()

    def healths(self) -> Bytes:
        """For every row of Melee, the health; 0 while that snake is out."""
        return self._batch.healths()

    def save(self) -> Snapshot:
        return self._batch.save()

    def restore(self, snapshot: Snapshot) -> Bytes:
        """Goes back to a moment that `save` kept, and returns its observations."""
        self._batch.restore(snapshot)
        return self._handed_out(self._batch.observations)

    def _handed_out(self, array: NDArray[Any]) -> NDArray[Any]:
        return array.copy() if self.copy else array

    def _checked(self, actions: NDArray[Any]) -> NDArray[Any]:
        if actions.shape != (self.num_envs,):
            raise ValueError(f"actions must have shape ({self.num_envs},), not {actions.shape}")
        if actions.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {actions.dtype}")
        # argmin and argmax take a fraction of the time that min and max do.
        signed = actions.dtype.kind == "i"
        for row in (actions.argmin(), actions.argmax()) if signed else (actions.argmax(),):
            if not 0 <= actions.item(row) < self._action_count:
                last = self._action_count - 1
                raise ValueError(f"actions[{row}] must be from 0 to {last}, not {actions[row]}")
        return actions
