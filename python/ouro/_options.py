"""The options that every environment takes, checked and turned into the library's form."""

import itertools
import numbers
import re
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Literal, get_args

import numpy as np

from ouro import _boards, _lines, _native
from ouro._checks import MAX_LIMIT, choice, folded, whole_number
from ouro._opponents import Opponent, by_seat, checked_opponents
from ouro._tables import MODES, OPTIONS, Mode, has_trait

Observation = Literal["window", "board", "channels", "state", "none"]

# Gymnasium's, PettingZoo's and the arena's names for `step_limit`.
_STEP_LIMITS = "max_episode_steps", "max_cycles", "max_steps"
_OPTIONAL = {*_STEP_LIMITS, "size", "width", "height", "wrap", "maze", "map", "position"}

# The Nature network, which most libraries offer, reads 36 pixels and then 8 more at a time.
_NETWORK_SIDE = 36
_NETWORK_STRIDE = 8
_MAX_CELL_SIZE = 32
_MAX_REWARD = float(np.finfo(np.float32).max)


def _rule_number(name: str, value: Any) -> int:
    """A value as the library takes it. The library is the one to check a number's limits."""
    kind, words, *_ = OPTIONS[name]
    if kind == _native.OPTION_NUMBER:
        return whole_number(name, value, -MAX_LIMIT, MAX_LIMIT)
    if kind == _native.OPTION_CHOICE:
        return choice(name, folded(value), words)
    if kind == _native.OPTION_SET:
        given = re.findall(r"[^,+\s]+", value) if isinstance(value, str) else value
        chosen = {str(word).lower() for word in given} - {"none"}
        return sum(1 << choice(name, word, words) for word in chosen)
    return int(_switch(name, value))


def _switch(name: str, value: Any) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise TypeError(f"{name} must be True or False, not {value!r}")
    return bool(value)


def _with_rule(setup: bytes, name: str, value: Any, number: int) -> bytes:
    try:
        return _native.with_rule(setup, name, number)
    except ValueError as error:
        cause, option = str(error), OPTIONS.get(name)
        if option and cause == _native.BAD_VALUE:
            cause = f"it must be from {option.least} to {option.most}"
        raise ValueError(f"{name}={value}: {cause}") from None


def _sides(size: Any) -> dict[str, Any]:
    if folded(size) in ("auto", "fit"):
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
        given["mode"] = "blockade" if folded(given["mode"]) == "duel" else folded(given["mode"])
    if "opponent" in given:
        given["opponent"] = folded(given["opponent"])
    given["opponents"] = checked_opponents(given.get("opponents"))


def _fetch_boards(given: dict[str, Any]) -> dict[str, Any]:
    """Replaces names and paths with texts, and returns the options that those suggest."""
    suggested: dict[str, Any] = {}
    maze = given.pop("maze", "none")
    if isinstance(maze, str) and maze.lower() in _boards.MAZES:
        maze = _boards.MAZES[maze.lower()]
        suggested["wrap"] = maze.parent.name == "wrap"
    if folded(maze) != "none":
        names = f", nor is it one of the mazes {', '.join(sorted(_boards.MAZES))}"
        given["maze"] = _boards.text_of("maze", maze, names)
    if "map" in given:
        given["map"] = _boards.text_of("map", given["map"])
    if "map" in given or given.get("ruleset") is not None:
        suggested["mode"] = "melee"
    if "position" in given:
        text = given["position"] = _boards.text_of("position", given["position"])
        if _lines.is_line(text):
            line = _lines.parse(text)
            suggested |= _lines.options_of(line)
            if given.get("opponent", True) and not _lines.is_request(line):
                suggested["seat"] = line.get("you", 0)
        elif has_trait((suggested | given).get("mode"), _native.TRAIT_ANY_SEATS):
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
    opponent: Opponent | None = "medium"
    seat: int = 0
    starvation_limit: int | None = None
    step_limit: int = 0
    rules: tuple[tuple[str, Any], ...] = ()
    """Any other options of the library's table, such as ("twists", "portals,flip")."""
    revision: int | None = None
    position: str | None = None
    rewards: Mapping[str, float] | None = None
    cell_size: int | None = None
    opponents: Mapping[str, Opponent] | None = None
    map: str | None = None
    hazard_planes: bool | None = None

    @classmethod
    def named(cls, **options: Any) -> "Options":
        """Takes every option as a keyword, by any of its names, and reads the files among them."""
        known = {field.name for field in fields(cls)}
        given = {
            name: value
            for name, value in options.items()
            if value is not None or name not in _OPTIONAL
        }
        _spell_out(given)
        given = _fetch_boards(given) | given
        if unknown := given.keys() - known - OPTIONS.keys():
            names = ", ".join(sorted(OPTION_NAMES))
            raise TypeError(f"{', '.join(sorted(unknown))}: no such option among {names}")
        if rows := sorted(given.keys() - known):
            given["rules"] = tuple((name, given.pop(name)) for name in rows)
        return cls(**given)

    @property
    def _mode(self) -> Mode:
        choice("mode", self.mode, tuple(MODES))
        return MODES[self.mode]

    @property
    def is_duel(self) -> bool:
        """Whether the game has rivals, as the duels and Melee do."""
        return self.seats > 1

    @property
    def game_name(self) -> str:
        return "solo" if self._mode.seats > self.seats else self.mode

    @property
    def seats(self) -> int:
        return _native.describe(self._rules())["seats"]

    @property
    def players(self) -> int:
        """How many players of one game the caller steers."""
        return self.seats if self.opponent is None else 1

    @property
    def action_count(self) -> int:
        """The apple of Reverse has a fifth action: to stand still."""
        return _native.DIRECTIONS + bool(self._mode.walks)

    def rivals(self) -> dict[int, Opponent]:
        """Who plays each seat but the caller's."""
        if not callable(self.opponent):
            choice("opponent", self.opponent, (*_native.DIFFICULTIES, None))
        if not self.is_duel and (callable(self.opponent) or self.opponents):
            raise ValueError(f"{self.game_name} has no seat for an opponent")
        if self.opponent is None and self.opponents:
            raise ValueError("opponent=None makes every seat a row, so leave out opponents")
        own = whole_number("seat", self.seat, 0, self.seats - self.players)
        rivals = by_seat(self.seats, own, self.opponent, self.opponents or {})
        if own in rivals:
            raise ValueError(f"opponents names snake_{own}, which is your own seat")
        return rivals

    def config(self) -> dict[str, Any]:
        """What the native batch takes."""
        choice("observation", self.observation, get_args(Observation))
        setup = self._setup()
        rules = _native.describe(setup)
        starvation_limit = self.starvation_limit
        if starvation_limit is None:
            starvation_limit = 2 * rules["width"] * rules["height"]
        rivals = self.rivals()
        computers = bytearray(rules["seats"])
        for seat, rival in rivals.items():
            if not callable(rival):
                computers[seat] = 1 + _native.DIFFICULTIES.index(rival)
        return {
            "setup": setup,
            "starvation_limit": whole_number("starvation_limit", starvation_limit, 0, MAX_LIMIT),
            "step_limit": whole_number("step_limit", self.step_limit, 0, MAX_LIMIT),
            "seats": 1 + self.seat if rivals else 0,
            "computers": bytes(computers),
            "steers_rivals": any(map(callable, rivals.values())),
            "cell_size": self._cell_size(rules["width"], rules["height"]),
            "state_channels": self.observation == "state",
            "hazard_channels": self._has_hazard_planes(setup),
            "rewards": self._rewards(rules["rewards"]),
        }

    def _rules(self) -> bytes:
        """A setup with no maze."""
        setup = _native.default_setup(self._mode.number)
        for name in "revision", "width", "height":
            if (value := getattr(self, name)) is not None:
                setup = _with_rule(setup, name, value, whole_number(name, value, 0, MAX_LIMIT))
        if self._mode.seats > 1:
            setup = _native.with_rule(setup, "rounds", 1)
        given = {name: getattr(self, name, None) for name in OPTIONS} | dict(self.rules)
        if given["interval"] is not None and has_trait(self.mode, _native.TRAIT_PACES):
            if folded(given["pace"]) not in (None, "steady"):
                raise ValueError("interval goes with pace='steady' only")
            given["pace"] = "steady"
        for name, value in given.items():
            choice("an option", name, tuple(OPTIONS))
            if value is not None:
                setup = _with_rule(setup, name, value, _rule_number(name, value))
        return setup

    def _setup(self) -> bytes:
        setup = self._rules()
        sized = self.width is not None or self.height is not None
        for kind, things in ("maze", "walls"), ("map", "hazards"):
            if (text := getattr(self, kind)) is None:
                continue
            if self.position is not None:
                raise ValueError(f"a position has {things} of its own, so leave out the {kind}")
            if sized:
                raise ValueError(f"a {kind} has a size of its own, so leave out width and height")
            setup = _boards.with_layout(setup, kind, text)
        if self.position is not None and not sized:
            width, height = _native.size_of(_boards.read_position(self.position, setup))
            return _native.with_rule(_native.with_rule(setup, "width", width), "height", height)
        return setup

    def _has_hazard_planes(self, setup: bytes) -> bool:
        """By default "state" has them if the game has hazards, so that it hides nothing."""
        if self.hazard_planes is not None:
            if _switch("hazard_planes", self.hazard_planes) and self.observation != "state":
                raise ValueError("hazard_planes goes with observation='state' only")
            return bool(self.hazard_planes)
        if self.observation != "state":
            return False
        if self.position is not None:
            return _native.has_hazards(_boards.read_position(self.position, setup))
        return self.map is not None or folded(dict(self.rules).get("ruleset")) == "royale"

    def _rewards(self, weights: dict[str, float]) -> tuple[float, ...]:
        if not isinstance(self.rewards, Mapping | None):
            raise TypeError(f"rewards must be a dict such as {{'loss': -5}}, not {self.rewards!r}")
        for name, weight in (self.rewards or {}).items():
            choice("a key of rewards", name, tuple(weights))
            if not isinstance(weight, numbers.Real):
                raise TypeError(f"rewards[{name!r}] must be a number, not {weight!r}")
            weights[name] = float(weight)
            if not abs(weights[name]) <= _MAX_REWARD:
                raise ValueError(f"rewards[{name!r}] must be finite, not {weight}")
        return tuple(weights.values())

    def _cell_size(self, width: int, height: int) -> int:
        """By default the least at which that network sees every cell, if not all of the frame."""
        if self.cell_size is not None:
            if self.observation not in ("channels", "state"):
                raise ValueError("cell_size goes with observation='channels' or 'state' only")
            return whole_number("cell_size", self.cell_size, 1, _MAX_CELL_SIZE)

        def suits(side: int, size: int) -> bool:
            surplus = (side + 2) * size - _NETWORK_SIDE
            return surplus >= 0 and surplus % _NETWORK_STRIDE < 2 * size

        return next(n for n in itertools.count(1) if suits(width, n) and suits(height, n))


OPTION_NAMES = {*(field.name for field in fields(Options)), *_OPTIONAL, *OPTIONS} - {"rules"}
