"""The options that every environment takes, checked and turned into the library's form."""

import itertools
import math
import numbers
import re
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Literal, get_args

import numpy as np

from ouro import _boards, _lines, _native
from ouro._checks import MAX_LIMIT, choice, whole_number
from ouro._native import library
from ouro._policy import Policy

Observation = Literal["window", "board", "channels", "none"]

# Gymnasium's, PettingZoo's and the arena's names for `step_limit`.
_STEP_LIMITS = "max_episode_steps", "max_cycles", "max_steps"

# The Nature network, which most libraries offer, reads 36 pixels and then 8 more at a time.
_NETWORK_SIDE = 36
_NETWORK_STRIDE = 8
_MAX_CELL_SIZE = 32


def _rule_number(name: str, option: _native.Option, value: Any) -> int:
    """A value as the library takes it. The library is the one to name a number's limits."""
    words = tuple(option.words.decode().split())
    if option.kind == _native.OptionKind.NUMBER:
        return whole_number(name, value, 0, MAX_LIMIT)
    if option.kind == _native.OptionKind.CHOICE:
        return choice(name, _folded(value), words)
    if option.kind == _native.OptionKind.SET:
        given = re.findall(r"[^,+\s]+", value) if isinstance(value, str) else value
        chosen = {str(word).lower() for word in given} - {"none"}
        return sum(1 << choice(name, word, words) for word in chosen)
    if not isinstance(value, bool | np.bool_):
        raise TypeError(f"{name} must be True or False, not {value!r}")
    return int(value)


def _folded(value: Any) -> Any:
    return value.lower() if isinstance(value, str) else value


def _sides(size: Any) -> dict[str, Any]:
    if _folded(size) in ("auto", "fit"):
        return {}
    if isinstance(size, str):
        if not re.fullmatch(r"\d+([xX]\d+)?", size, re.ASCII):
            raise ValueError(f"size must be like '20x12' or '20', not {size!r}")
        size = [int(side) for side in size.lower().split("x")]
    sides = list(size) if isinstance(size, tuple | list) else [size]
    if len(sides) not in (1, 2):
        raise ValueError(f"size must be a side, or a width and a height, not {size!r}")
    return {"width": sides[0], "height": sides[-1]}


def _spell_out(given: dict[str, Any]) -> None:
    """Replaces the other names that an option has."""
    for name in _STEP_LIMITS:
        if (limit := given.pop(name, -1)) == -1:
            continue
        if given.setdefault("step_limit", whole_number(name, limit, 1, MAX_LIMIT)) != limit:
            raise ValueError(f"{name} is another name for step_limit, so give only one")
    if "size" in given:
        if "width" in given or "height" in given:
            raise ValueError("size is another way to give width and height, so give only one")
        given |= _sides(given.pop("size"))
    if "mode" in given:
        given["mode"] = "blockade" if _folded(given["mode"]) == "duel" else _folded(given["mode"])
    if "opponent" in given:
        given["opponent"] = _folded(given["opponent"])


def _fetch_boards(given: dict[str, Any]) -> dict[str, Any]:
    """Replaces names and paths with texts, and returns the options that those suggest."""
    suggested: dict[str, Any] = {}
    maze = given.pop("maze", "none")
    if isinstance(maze, str) and maze.lower() in _boards.MAZES:
        maze = _boards.MAZES[maze.lower()]
        suggested["wrap"] = maze.parent.name == "wrap"
    if _folded(maze) != "none":
        names = f", nor is it one of the mazes {', '.join(sorted(_boards.MAZES))}"
        given["maze"] = _boards.text_of("maze", maze, names)
    if "position" in given:
        text = given["position"] = _boards.text_of("position", given["position"])
        if _lines.is_line(text):
            line = _lines.parse(text)
            suggested |= _lines.options_of(line)
            suggested["seat"] = line.get("you", 0) if given.get("opponent", True) else 0
        elif given.get("mode") == "melee":
            suggested["snakes"] = max(2, 1 + text.count("&"))
    return suggested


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
    opponent: str | Policy | None = "medium"
    seat: int = 0
    starvation_limit: int | None = None
    step_limit: int = 0
    rules: tuple[tuple[str, Any], ...] = ()
    """Any other options of the library's table, such as ("twists", "portals,flip")."""
    revision: int | None = None
    position: str | None = None
    rewards: Mapping[str, float] | None = None
    cell_size: int | None = None

    @classmethod
    def named(cls, **options: Any) -> "Options":
        """Takes every option as a keyword, by any of its names, and reads the files among them."""
        known = {field.name for field in fields(cls)}
        optional = {*_STEP_LIMITS, "size", "width", "height", "wrap", "maze", "position"}
        given = {
            name: value
            for name, value in options.items()
            if value is not None or name not in optional
        }
        _spell_out(given)
        given = _fetch_boards(given) | given
        if unknown := given.keys() - known - _native.OPTIONS.keys():
            names = ", ".join(sorted({*known, *optional, *_native.OPTIONS} - {"rules"}))
            raise TypeError(f"{', '.join(sorted(unknown))}: no such option among {names}")
        if rows := sorted(given.keys() - known):
            given["rules"] = tuple((name, given.pop(name)) for name in rows)
        return cls(**given)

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
        config = _native.BatchConfig(self._setup())
        rules = config.setup.rules
        starvation_limit = self.starvation_limit
        if starvation_limit is None:
            starvation_limit = 2 * rules.width * rules.height
        config.starvation_limit = whole_number("starvation_limit", starvation_limit, 0, MAX_LIMIT)
        config.step_limit = whole_number("step_limit", self.step_limit, 0, MAX_LIMIT)
        config.cell_size = self._cell_size(rules)
        config.weighted, config.rewards = True, self._rewards(rules)

        has_opponent = self.is_duel and self.opponent is not None
        seat = whole_number("seat", self.seat, 0, self.seats - 1 if has_opponent else 0)
        config.seats = 1 + seat if has_opponent else 0
        if not callable(self.opponent):
            level = choice("opponent", self.opponent, (*_native.DIFFICULTIES, None))
            config.opponent = level if has_opponent else 0
        elif has_opponent:
            config.steers_rivals = True
        else:
            raise ValueError(f"{self.mode} has no seat for an opponent")
        return config

    def _rules(self) -> _native.Rules:
        rules = _native.Rules.from_buffer_copy(self._mode.defaults)
        for name in "revision", "width", "height":
            if (value := getattr(self, name)) is not None:
                setattr(rules, name, min(whole_number(name, value, 0, MAX_LIMIT), 255))
                _native.check(library.ouro_rules_check(rules), f"{name}={value}: ")
        library.ouro_option_set(_native.OPTIONS["rounds"], rules, 1)  # in the modes that have it
        given = {name: getattr(self, name, None) for name in _native.OPTIONS} | dict(self.rules)
        if given["interval"] is not None and _native.OPTIONS["pace"].modes >> rules.mode & 1:
            if _folded(given["pace"]) not in (None, "steady"):
                raise ValueError("interval goes with pace='steady' only")
            given["pace"] = "steady"
        for name, value in given.items():
            choice("an option", name, tuple(_native.OPTIONS))
            option = _native.OPTIONS[name]
            number = None if value is None else _rule_number(name, option, value)
            # Naming a default is no error, even in a mode that cannot change it.
            if number not in (None, library.ouro_option_get(option, rules)):
                _native.check(library.ouro_option_set(option, rules, number), f"{name}={value}: ")
        return rules

    def _setup(self) -> _native.Setup:
        setup = _native.Setup(self._rules())
        sized = self.width is not None or self.height is not None
        if self.maze is not None:
            if self.position is not None:
                raise ValueError("a position has walls of its own, so leave out the maze")
            if sized:
                raise ValueError("a maze has a size of its own, so leave out width and height")
            _boards.read_maze(self.maze, setup)
        elif self.position is not None and not sized:
            game = _boards.read_position(self.position, setup)
            setup.rules.width, setup.rules.height = _boards.size_of(game)
        return setup

    def _rewards(self, rules: _native.Rules) -> _native.Rewards:
        rewards: _native.Rewards = library.ouro_batch_default_rewards(rules)
        if not isinstance(self.rewards, Mapping | None):
            raise TypeError(f"rewards must be a dict such as {{'loss': -5}}, not {self.rewards!r}")
        for name, weight in (self.rewards or {}).items():
            choice("a key of rewards", name, _native.REWARDS)
            if not isinstance(weight, numbers.Real):
                raise TypeError(f"rewards[{name!r}] must be a number, not {weight!r}")
            setattr(rewards, name, weight)
            if not math.isfinite(getattr(rewards, name)):
                raise ValueError(f"rewards[{name!r}] must be finite, not {weight}")
        return rewards

    def _cell_size(self, rules: _native.Rules) -> int:
        """By default the least at which that network sees every cell, if not all of the frame."""
        if self.cell_size is not None:
            if self.observation != "channels":
                raise ValueError("cell_size goes with observation='channels' only")
            return whole_number("cell_size", self.cell_size, 1, _MAX_CELL_SIZE)

        def suits(side: int, size: int) -> bool:
            surplus = (side + 2) * size - _NETWORK_SIDE
            return surplus >= 0 and surplus % _NETWORK_STRIDE < 2 * size

        sizes = itertools.count(1)
        return next(
            size for size in sizes if suits(rules.width, size) and suits(rules.height, size)
        )
