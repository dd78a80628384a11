"""What the environments of a single game share: its start, its history and its picture."""

import base64
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from ouro import _native, _render
from ouro._batch import Batch
from ouro._checks import checked_seed, choice
from ouro._native import library
from ouro._options import Options

Info = dict[str, Any]

ENDINGS = np.array(
    [library.ouro_ending_name(n).decode() for n in range(_native.ENDING_COUNT)], object
)
OUTCOMES = np.array(_native.STATUSES, object)


def refuse_unknown(options: Info, *known: str) -> None:
    if unknown := [str(name) for name in options if name not in known]:
        raise ValueError(f"reset() takes the options {', '.join(known)}, not {', '.join(unknown)}")


class OneGame:
    render_mode: str | None

    def __init__(self, render_mode: str | None, seed: int | None, options: Options) -> None:
        choice("render_mode", render_mode, (*_render.RENDER_MODES, None))
        self.render_mode = render_mode
        self._batch = Batch(options, 1)
        self._first_seed = None if seed is None else checked_seed(seed)
        self._history = bytearray()
        self._placed = False

    def render(self) -> Any:
        """A text board, an array of height x width x RGB, or None, as `render_mode` says."""
        return self.render_mode and _render.frames(self._batch, self.render_mode)[0]

    def replay(self) -> bytes:
        """The episode so far, as the bytes of a .ouro file."""
        if self._placed:
            raise ValueError("a replay has the usual start, but this episode began from a position")
        return self._batch.replay(self._batch.episode(0).seed, bytes(self._history))

    def save_replay(self, path: str | PathLike[str]) -> None:
        Path(path).write_bytes(self.replay())

    def replay_url(self, site: str = "http://127.0.0.1:8000/") -> str:
        """A link that plays the episode on an Ouro site; by default, the one of `ouro serve`."""
        return f"{site}#replay={base64.urlsafe_b64encode(self.replay()).decode().rstrip('=')}"

    def _prepare(self, seed: int | None, options: Info) -> tuple[int | None, _native.Game | None]:
        """The seed and the position that a reset asks for. It changes nothing."""
        position = options.get("position")
        return (
            self._first_seed if seed is None else checked_seed(seed),
            None if position is None else self._batch.read(position),
        )

    def _start(self, seed: int, position: _native.Game | None) -> None:
        self._batch.start(seed)
        if position is not None:
            self._batch.restart(0, seed, position)
        self._batch.observe()
        self._first_seed = None
        self._history.clear()
        self._placed = position is not None or self._batch.options.position is not None

    def _step(self) -> None:
        self._history += self._batch.actions.data.cast("B")
        self._batch.step()

    def _infos(self, finished: list[bool]) -> list[Info]:
        """One for each player."""
        batch = self._batch
        now = batch.fetch("scores", "safe_moves", "healths")
        masks = batch.masks_of(now["safe_moves"]).view(np.int8)
        last = batch.standings() if any(finished) else {}
        infos = []
        for row, is_finished in enumerate(finished):
            info = {"score": now["scores"].item(row), "action_mask": masks[row]}
            if batch.options.mode == "melee":
                info["health"] = now["healths"].item(row)
            if is_finished:
                info["ending"] = ENDINGS[last["endings"][row]]
                info["outcome"] = OUTCOMES[last["outcomes"][row]]
                if batch.seats > 1:
                    info["winner"] = last["winners"].item(row)
            infos.append(info)
        return infos
