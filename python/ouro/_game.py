"""What the environments of a single game share: its start, its history and its picture."""

import base64
from copy import deepcopy
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from ouro import _native, _render
from ouro._batch import STANDINGS, Batch, Snapshot
from ouro._checks import checked_seed, choice
from ouro._options import Options
from ouro._tables import OUTCOMES

Info = dict[str, Any]
Self = TypeVar("Self", bound="OneGame")


def refuse_unknown(options: Info, *known: str) -> None:
    if unknown := [str(name) for name in options if name not in known]:
        raise ValueError(f"reset() takes the options {', '.join(known)}, not {', '.join(unknown)}")


class OneGame:
    render_mode: str | None
    _np_random: np.random.Generator | None = None

    def __init__(self, render_mode: str | None, seed: int | None, options: Options) -> None:
        choice("render_mode", render_mode, (*_render.RENDER_MODES, None))
        self.render_mode = render_mode
        self._batch = Batch(options, 1)
        self._first_seed = None if seed is None else checked_seed(seed)
        self._history = bytearray()
        self._no_replay = ""  # why the episode has none
        self._shares_random = False

    def copy(self: Self) -> Self:
        """A game that goes on by itself from here. It shares the spaces and any policies."""
        self._shares_random = True  # copying a generator is slow, so that waits for a reset
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin._batch = self._batch.copy()
        twin._history = self._history.copy()
        return twin

    __copy__ = copy

    def render(self) -> Any:
        """A text board, an array of height x width x RGB, or None, as `render_mode` says."""
        return self.render_mode and _render.frames(self._batch, self.render_mode)[0]

    def replay(self) -> bytes:
        """The episode so far, as the bytes of a .ouro file."""
        if self._no_replay:
            raise ValueError(self._no_replay)
        self._batch.require_start()
        return self._batch.native.replay(0, bytes(self._history))

    def save_replay(self, path: str | PathLike[str]) -> None:
        Path(path).write_bytes(self.replay())

    def replay_url(self, site: str = "http://127.0.0.1:8000/") -> str:
        """A link that plays the episode on an Ouro site; by default, the one of `ouro serve`."""
        return f"{site}#replay={base64.urlsafe_b64encode(self.replay()).decode().rstrip('=')}"

    def _prepare(self, seed: int | None, options: Info) -> tuple[int | None, bytes | None]:
        """The seed and the position that a reset asks for. It changes nothing that shows."""
        if self._shares_random:
            self._np_random, self._shares_random = deepcopy(self._np_random), False
        position = options.get("position")
        return (
            self._first_seed if seed is None else checked_seed(seed),
            None if position is None else self._batch.read(position),
        )

    def _start(self, seed: int, position: bytes | None) -> None:
        self._batch.start(seed)
        if position is not None:
            self._batch.native.restart(0, seed, position)
        self._first_seed = None
        self._history.clear()
        self._no_replay = ""
        if position is not None or self._batch.options.position is not None:
            self._no_replay = "a replay has the usual start, but this episode began from a position"

    def _save(self, playing: Any) -> Snapshot:
        """`playing` is what tells the subclass who is still in the episode."""
        return self._batch.save((bytes(self._history), self._no_replay, playing))

    def _restore(self, snapshot: Snapshot) -> Any:
        """Gives back what `_save` was given."""
        if isinstance(snapshot, Snapshot) and snapshot._extras is None:
            raise ValueError("the snapshot is of a SnakeVectorEnv")
        self._batch.restore(snapshot)
        history, self._no_replay, playing = snapshot._extras
        self._history = bytearray(history)
        return playing

    def _final_info(self, row: int) -> Info:
        last = self._batch.fetch(*STANDINGS)
        info: Info = {
            "ending": _native.ENDINGS[last["endings"].item(row)],
            "outcome": OUTCOMES[last["outcomes"].item(row)],
        }
        if self._batch.seats > 1:
            info["winner"] = last["winners"].item(row)
        return info
