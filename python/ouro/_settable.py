"""Setting an option of an environment that exists either takes effect or raises."""

from collections.abc import Mapping
from typing import Any

from ouro._batch import Batch
from ouro._options import OPTION_NAMES, folded
from ouro._policy import Policy


def refuse_fixed_option(name: str) -> None:
    if name in OPTION_NAMES - {"opponent", "rewards"}:
        raise ValueError(f"{name} cannot be changed, so make a new environment with it")


class Settable:
    """Both properties take effect from the next step, in the episodes that are under way."""

    _batch: Batch

    @property
    def opponent(self) -> str | Policy | None:
        return self._batch.options.opponent

    @opponent.setter
    def opponent(self, opponent: str | Policy | None) -> None:
        self._change(opponent=folded(opponent))

    @property
    def rewards(self) -> Mapping[str, float] | None:
        return self._batch.options.rewards

    @rewards.setter
    def rewards(self, rewards: Mapping[str, float] | None) -> None:
        self._change(rewards=rewards)

    def _change(self, **changes: Any) -> None:
        self._batch = self._batch.changed(**changes)
