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
from ouro._settable import Settable, refuse_fixed_option

_BYTE, _SIGNED_BYTE = np.dtype(np.uint8), np.dtype(np.int8)
_MOVES = [bytes([action]) for action in range(5)]


class SnakeEnv(OneGame, Settable, gymnasium.Env[Bytes, int | np.integer[Any]]):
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
        self._shape = self._batch.observation_space.shape
        self._playing = False

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Bytes, Info]:
        """A seed gives the game that `ouro --seed` gives. The one option is `position`."""
        refuse_unknown(options or {}, "position")
        seed, position = self._prepare(seed, options or {})
        super().reset(seed=seed)
        self._start(int(self.np_random.integers(2**63)) if seed is None else seed, position)
        self._playing = True
        observation, *_, info = self._play(b"")
        return observation, info

    def step(self, action: int | np.integer[Any]) -> tuple[Bytes, float, bool, bool, Info]:
        batch = self._batch
        if not self._playing:
            raise ResetNeeded("no episode is under way: call reset()")
        if type(action) is not int or not 0 <= action < batch.action_count:
            action = whole_number("action", action, 0, batch.action_count - 1)
        moves = self._with_rivals(action) if batch.policies else _MOVES[action]
        self._history += moves
        return self._play(moves)

    def action_masks(self) -> Flags:
        """Which actions would not crash at once."""
        mask: Flags = self._batch.action_masks()[0]
        return mask

    def save(self) -> Snapshot:
        return self._save(self._playing)

    def restore(self, snapshot: Snapshot) -> Bytes:
        """Goes back to a moment that `save` kept, and returns its observation."""
        self._playing = self._restore(snapshot)
        return self._play(b"")[0]

    def set_wrapper_attr(self, name: str, value: Any, **how: Any) -> Any:
        """Gymnasium's vector environments set attributes through this."""
        refuse_fixed_option(name)
        return super().set_wrapper_attr(name, value, **how)

    def _change(self, **changes: Any) -> None:
        super()._change(**changes)
        if "rewards" not in changes and self._history:
            self._no_replay = "a replay has one opponent, but it was changed during this episode"

    def _play(self, moves: bytes) -> tuple[Bytes, float, bool, bool, Info]:
        """With no moves it only looks."""
        batch = self._batch
        observation = np.empty(self._shape, _BYTE)
        mask = np.empty(batch.action_count, _SIGNED_BYTE)
        (row,) = batch.native.play(moves, batch.view, observation, mask)
        reward, terminated, truncated, score, health, _ = row
        info: Info = {"score": score, "action_mask": mask}
        if batch.has_health:
            info["health"] = health
        if terminated or truncated:
            self._playing = False
            info |= self._final_info(0)
        return observation, reward, terminated, truncated, info

    def _with_rivals(self, action: int) -> bytes:
        batch = self._batch
        moves = bytearray(batch.seats)
        moves[batch.options.seat] = action
        for seat, ask in batch.policies.items():
            view, masks, healths = batch.fetch(
                batch.view, "safe_moves", "healths", seat=seat
            ).values()
            if healths[0] > 0:
                move = ask(view[0], masks[0])
                moves[seat] = whole_number("the opponent's action", move, 0, batch.action_count - 1)
        return bytes(moves)
