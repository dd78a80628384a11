"""The options that both environments take, checked and turned into the library's form."""

import ctypes
import operator
from dataclasses import dataclass, fields
from typing import Any, Literal, get_args

import numpy as np

from ouro import _native
from ouro._native import library

Observation = Literal["window", "board", "none"]

_MAX_LIMIT = 2**32 - 1
_MAX_SEED = 2**64 - 1


def whole_number(name: str, value: Any, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int | np.integer):
        raise TypeError(f"{name} must be an integer, not {value!r}")
    if not least <= value <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {value}")
    return operator.index(value)


def checked_seed(seed: Any) -> int:
    return whole_number("seed", seed, 0, _MAX_SEED)


def choice(name: str, value: Any, choices: tuple[str | None, ...]) -> int:
    if value not in choices:
        raise ValueError(f"{name} must be one of {', '.join(map(repr, choices))}, not {value!r}")
    return choices.index(value)


def _rule_number(name: str, option: _native.Option, value: Any) -> int:
    """A value as the library takes it. The library is the one to name a number's limits."""
    words = tuple(option.words.decode().split())
    if option.kind == _native.OptionKind.NUMBER:
        return whole_number(name, value, 0, _MAX_LIMIT)
    if option.kind == _native.OptionKind.CHOICE:
        return choice(name, value, words)
    if option.kind == _native.OptionKind.SET:
        given = value.replace(",", " ").split() if isinstance(value, str) else value
        chosen = {str(word).lower() for word in given} - {"none"}
        return sum(1 << choice(name, word, words) for word in chosen)
    if not isinstance(value, bool | np.bool_):
        raise TypeError(f"{name} must be True or False, not {value!r}")
    return int(value)


@dataclass(frozen=True)
class Options:
    """An environment's keyword arguments. None leaves an option at the mode's default."""

    mode: str = "classic"
    observation: Observation = "window"
    width: int | None = None
    height: int | None = None
    wrap: bool | None = None
    foods: int | None = None
    maze: str | None = None
    move_every: int | None = None
    growing: bool | None = None
    erratic: bool | None = None
    rounds: int | None = None
    opponent: str | None = "medium"
    seat: int = 0
    starvation_limit: int | None = None
    step_limit: int = 0
    rules: tuple[tuple[str, Any], ...] = ()
    """Any other options of the library's table, such as ("twists", "portals,flip")."""

    @classmethod
    def named(cls, **options: Any) -> "Options":
        """Takes every option as a keyword, whether it is a field here or a row of the table."""
        rows = sorted((options.keys() & _native.OPTIONS.keys()) - {f.name for f in fields(cls)})
        if rows:
            options["rules"] = tuple((name, options.pop(name)) for name in rows)
        return cls(**options)

    @property
    def _mode(self) -> _native.ModeInfo:
        choice("mode", self.mode, tuple(_native.MODES))
        return _native.MODES[self.mode]

    @property
    def is_duel(self) -> bool:
        """Whether the game has rivals, as the duels and Melee do."""
        return bool(self._mode.seats > 1)

    @property
    def seats(self) -> int:
        return int(library.ouro_rules_seats(self._rules()))

    @property
    def players(self) -> int:
        """How many players of one game the caller steers."""
        return self.seats if self.opponent is None else 1

    @property
    def action_count(self) -> int:
        """The apple of Reverse has a fifth action: to stand still."""
        return _native.DIRECTIONS + bool(self._mode.walks)

    def config(self) -> _native.BatchConfig:
        choice("observation", self.observation, get_args(Observation))
        config = _native.BatchConfig(_native.Setup(self._rules()))
        if self.maze is not None:
            self._read_maze(config.setup)

        starvation_limit = self.starvation_limit
        if starvation_limit is None:
            starvation_limit = 2 * config.setup.rules.width * config.setup.rules.height
        config.starvation_limit = whole_number("starvation_limit", starvation_limit, 0, _MAX_LIMIT)
        config.step_limit = whole_number("step_limit", self.step_limit, 0, _MAX_LIMIT)

        level = choice("opponent", self.opponent, (*_native.LEVELS, None))
        has_opponent = self.is_duel and self.opponent is not None
        seat = whole_number("seat", self.seat, 0, self.seats - 1 if has_opponent else 0)
        if has_opponent:
            config.opponent = level
            config.seats = 1 + seat
        return config

    def _rules(self) -> _native.Rules:
        rules = _native.Rules.from_buffer_copy(self._mode.defaults)
        for name in "width", "height":
            if (side := getattr(self, name)) is not None:
                setattr(rules, name, min(whole_number(name, side, 0, _MAX_LIMIT), 255))
                _native.check(library.ouro_rules_check(rules), f"{name}={side}: ")
        library.ouro_option_set(_native.OPTIONS["rounds"], rules, 1)  # in the modes that have it
        given = {name: getattr(self, name, None) for name in _native.OPTIONS} | dict(self.rules)
        for name, value in given.items():
            choice("an option", name, tuple(_native.OPTIONS))
            option = _native.OPTIONS[name]
            number = None if value is None else _rule_number(name, option, value)
            # Naming a default is no error, even in a mode that cannot change it.
            if number not in (None, library.ouro_option_get(option, rules)):
                _native.check(library.ouro_option_set(option, rules, number), f"{name}={value}: ")
        return rules

    def _read_maze(self, setup: _native.Setup) -> None:
        if not isinstance(self.maze, str):
            raise TypeError(f"maze must be the text of a board, not {self.maze!r}")
        if self.width is not None or self.height is not None:
            raise ValueError("a maze has a size of its own, so leave out width and height")
        text = self.maze.encode()
        place = _native.Place()
        error = library.ouro_maze_read(setup, text, len(text), place)
        where = f", line {place.line}, column {place.column}" if place.line else ""
        culprit = ctypes.create_string_buffer(_native.CULPRIT_SIZE)
        library.ouro_board_culprit(error, place, text, len(text), culprit)
        found = f" (found '{culprit.value.decode()}')" if culprit.value else ""
        _native.check(error, f"maze{where}: ", found)
