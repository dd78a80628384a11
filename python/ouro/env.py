"""One game as a Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded

from ouro import _render
from ouro._batch import Bytes, Flags, Snapshot
from ouro._checks import whole_number
from ouro._game import Info, OneGame, refuse_unknown
from ouro._options import Options


class SnakeEnv(OneGame, gymnasium.Env[Bytes, int | np.integer[Any]]):
    """One game of Ouro. The other keyword arguments are those of `Options.named`.

    `seed` is for the first reset, if that names none.
    """

    metadata = _render.METADATA

    def __init__(
        self, render_mode: str | None = None, *, seed: int | None = None, **options: Any
    ) -> None:
        super().__init__(render_mode, seed, Options.named(**options))
        if self._batch.players > 1:
            raise ValueError("this mode needs an opponent; SnakeMatchEnv can play every seat")
        self.metadata = dict(self.metadata)  # Gymnasium's vector environments write into it
        self.observation_space = self._batch.observation_space
        self.action_space = gymnasium.spaces.Discrete(self._batch.action_count)
        self._playing = False

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Bytes, Info]:
        """A seed gives the game that `ouro --seed` gives. The one option is `position`."""
        refuse_unknown(options or {}, "position")
        seed, position = self._prepare(seed, options or {})
        super().reset(seed=seed)
        self._start(int(self.np_random.integers(2**63)) if seed is None else seed, position)
        self._playing = True
        return self._observation(), self._infos([False])[0]

    def step(self, action: int | np.integer[Any]) -> tuple[Bytes, float, bool, bool, Info]:
        batch = self._batch
        if not self._playing:
            raise ResetNeeded("no episode is under way: call reset()")
        number = whole_number("action", action, 0, batch.action_count - 1)
        if batch.has_policy:
            self._ask_rivals()
        batch.own_actions[0] = number
        self._step()
        reward = batch.results["rewards"].item()
        terminated, truncated = (
            batch.results["terminated"].item(),
            batch.results["truncated"].item(),
        )
        self._playing = not (terminated or truncated)
        info = self._infos([not self._playing])[0]
        return self._observation(), reward, terminated, truncated, info

    def action_masks(self) -> Flags:
        """Which actions would not crash at once."""
        mask: Flags = self._batch.action_masks()[0]
        return mask

    def save(self) -> Snapshot:
        return self._batch.save(bytes(self._history), self._placed)

    def restore(self, snapshot: Snapshot) -> Bytes:
        """Goes back to a moment that `save` kept, and returns its observation."""
        if isinstance(snapshot, Snapshot) and snapshot._history is None:
            raise ValueError("the snapshot is of a SnakeVectorEnv")
        self._batch.restore(snapshot)
        self._history = bytearray(snapshot._history or b"")
        self._placed = snapshot._placed
        self._playing = self._batch.episode(0).deadline != 0
        return self._observation()

    def _observation(self) -> Bytes:
        observation: Bytes = self._batch.results["observations"][0].copy()
        return observation

    def _ask_rivals(self) -> None:
        batch = self._batch
        for seat in batch.rival_seats():
            seen = batch.seen_from(seat)
            if seen["healths"][0] > 0:
                move = batch.choose(seen["observations"][0], seen["safe_moves"][0])
                last = batch.action_count - 1
                batch.actions[0, seat] = whole_number("the opponent's action", move, 0, last)
