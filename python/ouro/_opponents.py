"""Who plays the seats that the caller does not: a level of the computer's, or a policy."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from ouro import _native
from ouro._checks import choice, folded
from ouro._policy import Policy

Opponent = str | Policy
Value = TypeVar("Value")


class ReadOnly(Mapping[str, Value]):
    """A dict that refuses a change, which would otherwise be lost in silence. It can be pickled."""

    def __init__(self, items: Mapping[str, Value]) -> None:
        self._items = dict(items)

    def __getitem__(self, key: str) -> Value:
        return self._items[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __or__(self, changes: Mapping[str, Value]) -> dict[str, Value]:
        return self._items | dict(changes)

    def __repr__(self) -> str:
        return repr(self._items)


def seat_names(seats: int) -> tuple[str, ...]:
    return tuple(f"snake_{seat}" for seat in range(seats))


def checked_opponents(opponents: Any) -> ReadOnly[Opponent]:
    if not isinstance(opponents, Mapping | None):
        raise TypeError(
            f"opponents must be a dict such as {{'snake_1': 'hard'}}, not {opponents!r}"
        )
    return ReadOnly({name: folded(rival) for name, rival in (opponents or {}).items()})


def by_seat(
    seats: int, own: int, opponent: Opponent | None, opponents: Mapping[str, Opponent]
) -> dict[int, Opponent]:
    """`opponent` takes every seat but `own`, and then `opponents` those that it names."""
    rivals = {seat: opponent for seat in range(seats) if seat != own and opponent is not None}
    for name, rival in opponents.items():
        rivals[choice("a key of opponents", name, seat_names(seats))] = rival
    for rival in rivals.values():
        if not callable(rival):
            choice("an opponent that is no function", rival, _native.DIFFICULTIES)
    return rivals
