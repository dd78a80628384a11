"""Setting an option of an environment that exists either takes effect or raises."""

from collections.abc import Mapping
from typing import Any

from ouro._batch import Batch
from ouro._checks import folded
from ouro._opponents import Opponent, ReadOnly, checked_opponents
from ouro._options import OPTION_NAMES


def refuse_fixed_option(name: str) -> None:
    if name in OPTION_NAMES - {"opponent", "opponents", "rewards"}:
        raise ValueError(f"{name} cannot be changed, so make a new environment with it")


class Settable:
    """These properties take effect from the next step, in the episodes that are under way."""

    _batch: Batch

    @property
    def opponent(self) -> Opponent | None:
        opponent: Opponent | None = self._setting("opponent")
        return opponent

    @opponent.setter
    def opponent(self, opponent: Opponent | None) -> None:
        self._change(opponent=folded(opponent))

    @property
    def opponents(self) -> ReadOnly[Opponent]:
        """The seats that `opponent` does not play. `env.opponents |= {...}` changes some."""
        return checked_opponents(self._setting("opponents"))

    @opponents.setter
    def opponents(self, opponents: Mapping[str, Opponent] | None) -> None:
        self._change(opponents=checked_opponents(opponents))

    @property
    def rewards(self) -> Mapping[str, float] | None:
        rewards = self._setting("rewards")
        return None if rewards is None else ReadOnly(rewards)

    @rewards.setter
    def rewards(self, rewards: Mapping[str, float] | None) -> None:
        self._change(rewards=rewards)

    def _setting(self, name: str) -> Any:
        return getattr(self._batch.options, name)

    def _change(self, **changes: Any) -> None:
        self._batch = self._batch.changed(**changes)
