"""One game as a Gymnasium environment."""

import base64
from os import PathLike
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from ouro import _render
from ouro._batch import Batch, Bytes, Snapshot
from ouro._native import library
from ouro._options import Options, checked_seed, choice, whole_number

Info = dict[str, Any]


class SnakeEnv(gymnasium.Env[Bytes, int | np.integer[Any]]):
    """One game of Ouro. The keyword arguments are the fields of `Options`."""

    metadata = _render.METADATA

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        choice("render_mode", render_mode, (*_render.RENDER_MODES, None))
        self.render_mode = render_mode
        self._batch = Batch(Options.named(**options), 1)
        if self._batch.options.players > 1:
            raise ValueError("this mode needs an opponent; SnakeVectorEnv can play every seat")
        self.observation_space = self._batch.observation_space
        self.action_space = gymnasium.spaces.Discrete(self._batch.options.action_count)
        self._history = bytearray()
        self._playing = False

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Bytes, Info]:
        """A seed gives the game that `ouro --seed` gives."""
        if seed is not None:
            seed = checked_seed(seed)
        super().reset(seed=seed)
        self._batch.start(int(self.np_random.integers(2**63)) if seed is None else seed)
        self._history.clear()
        self._playing = True
        return self._batch.observations[0].copy(), self._info()

    def step(self, action: int | np.integer[Any]) -> tuple[Bytes, float, bool, bool, Info]:
        batch = self._batch
        if not self._playing:
            raise ResetNeeded("no episode is under way: call reset()")
        # Many agents answer with an array of no dimensions.
        number = action[()] if isinstance(action, np.ndarray) else action
        batch.actions[0] = whole_number("action", number, 0, batch.options.action_count - 1)
        self._history.append(batch.actions[0])
        batch.step()
        terminated, truncated = bool(batch.terminated[0]), bool(batch.truncated[0])
        self._playing = not (terminated or truncated)
        observation = batch.observations[0].copy()
        return observation, float(batch.rewards[0]), terminated, truncated, self._info()

    def render(self) -> Any:
        """A text board, an array of height x width x RGB, or None, as `render_mode` says."""
        return self.render_mode and _render.frames(self._batch, self.render_mode)[0]

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions would not crash at once."""
        mask: NDArray[np.bool_] = self._batch.action_masks()[0]
        return mask

    def save(self) -> Snapshot:
        return self._batch.save(bytes(self._history))

    def restore(self, snapshot: Snapshot) -> Bytes:
        """Goes back to a moment that `save` kept, and returns its observation."""
        if isinstance(snapshot, Snapshot) and snapshot._history is None:
            raise ValueError("the snapshot is of a SnakeVectorEnv")
        self._batch.restore(snapshot)
        self._history = bytearray(snapshot._history or b"")
        self._playing = self._batch.episode(0).deadline != 0
        observation: Bytes = self._batch.observations[0].copy()
        return observation

    def replay(self) -> bytes:
        """The episode so far, as the bytes of a .ouro file."""
        return self._batch.replay(self._batch.episode(0).seed, bytes(self._history))

    def save_replay(self, path: str | PathLike[str]) -> None:
        Path(path).write_bytes(self.replay())

    def replay_url(self, site: str = "http://127.0.0.1:8000/") -> str:
        """A link that plays the episode on an Ouro site; by default, the one of `ouro serve`."""
        return f"{site}#replay={base64.urlsafe_b64encode(self.replay()).decode().rstrip('=')}"

    def _info(self) -> Info:
        info = {
            "score": int(self._batch.scores()[0]),
            "action_mask": self.action_masks().view(np.int8),
        }
        if self._batch.options.mode == "melee":
            info["health"] = int(self._batch.healths()[0])
        if not self._playing:
            info["ending"] = library.ouro_ending_name(int(self._batch.endings()[0])).decode()
        return info
