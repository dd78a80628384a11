"""A duel or Melee in which the caller plays several seats, with PettingZoo's parallel interface."""

import warnings
from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded

from ouro import _boards, _lines, _native, _render
from ouro._batch import Bytes, Snapshot
from ouro._checks import choice, folded, whole_number
from ouro._game import Info, OneGame
from ouro._opponents import Opponent, by_seat, checked_opponents, seat_names
from ouro._options import Options
from ouro._policy import chooser
from ouro._settable import Settable

Step = tuple[dict[str, Bytes], dict[str, float], dict[str, bool], dict[str, bool], dict[str, Info]]


class SnakeMatchEnv(OneGame, Settable):
    """Its agents are "snake_0" and on. `ouro.pettingzoo.parallel_env` is this as a ParallelEnv.

    `opponents` gives seats, by name, to a difficulty or to a function, and they are then no agents.
    `opponent` does so with every seat but `seat`. Set either later to change who plays those seats.
    """

    metadata = _render.METADATA | {"name": "ouro_v0", "is_parallelizable": True}

    def __init__(
        self,
        render_mode: str | None = None,
        *,
        seed: int | None = None,
        opponents: Mapping[str, Opponent] | None = None,
        opponent: Opponent | None = None,
        seat: int = 0,
        **options: Any,
    ) -> None:
        named = checked_opponents(opponents)
        position = options.get("position")
        if position is None or not _lines.is_line(_boards.text_of("position", position)):
            options.setdefault("mode", "melee")
        super().__init__(render_mode, seed, Options.named(**options, opponent=None))
        batch = self._batch
        if batch.seats == 1:
            raise ValueError(f"{batch.options.game_name} has no rivals: choose a duel or Melee")
        self._seats = {name: number for number, name in enumerate(seat_names(batch.seats))}
        self._own_seat = whole_number("seat", seat, 0, batch.seats - 1)
        self._rivals = by_seat(batch.seats, self._own_seat, folded(opponent), named)
        self._chosen: dict[str, Any] = {"opponent": folded(opponent), "opponents": named}
        self.possible_agents = [name for name, n in self._seats.items() if n not in self._rivals]
        if not self.possible_agents:
            raise ValueError("the opponents leave no seat for an agent")

        self.agents: list[str] = []
        self.observation_spaces = dict.fromkeys(self.possible_agents, batch.observation_space)
        self.action_spaces: dict[str, spaces.Discrete[np.int64]] = {
            agent: spaces.Discrete(batch.action_count) for agent in self.possible_agents
        }
        self.state_space = batch.board_space

    def observation_space(self, agent: str) -> spaces.Box:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def state(self) -> Bytes:
        """The whole board, as the first seat sees it."""
        board: Bytes = self._batch.fetch_one("boards")[0]
        return board

    def close(self) -> None:
        """There is nothing to release."""

    def reset(
        self, seed: int | None = None, options: Info | None = None
    ) -> tuple[dict[str, Bytes], dict[str, Info]]:
        """The one option is `position`. PettingZoo asks that others be no error."""
        if unknown := [str(name) for name in options or {} if name != "position"]:
            warnings.warn(f"reset() ignores the options {', '.join(unknown)}", stacklevel=2)
        seed, position = self._prepare(seed, options or {})
        if seed is not None or self._np_random is None:
            self._np_random = np.random.default_rng(seed)
        self._start(int(self._np_random.integers(2**63)) if seed is None else seed, position)
        self.agents = list(self.possible_agents)
        observations, *_, infos = self._play(b"")
        return observations, infos

    def step(self, actions: Mapping[str, Any]) -> Step:
        """An agent is finished when the episode is, or as soon as its snake is out for good."""
        if not self.agents:
            raise ResetNeeded("no episode is under way: call reset()")
        batch = self._batch
        for name in actions:
            choice("an agent", name, tuple(self.possible_agents))
        if missing := [agent for agent in self.agents if agent not in actions]:
            raise ValueError(f"there is no action for {', '.join(missing)}")
        moves = {self._seats[agent]: actions[agent] for agent in self.agents}
        inputs = bytearray(batch.seats)
        for seat, move in (moves | self._opponents_moves()).items():
            name = f"the action of snake_{seat}"
            inputs[seat] = whole_number(name, move, 0, batch.action_count - 1)
        self._history += inputs
        return self._play(bytes(inputs))

    def save(self) -> Snapshot:
        return self._save(tuple(self.agents))

    def restore(self, snapshot: Snapshot) -> dict[str, Bytes]:
        """Goes back to a moment that `save` kept, and returns the agents' observations."""
        saved = self._restore(snapshot)
        self.agents = [agent for agent in saved if agent in self.possible_agents]
        return self._of_agents(self._batch.fetch_one(self._batch.view))

    def _setting(self, name: str) -> Any:
        return self._chosen[name] if name in self._chosen else super()._setting(name)

    def _change(self, **changes: Any) -> None:
        if "rewards" in changes:
            super()._change(**changes)
            return
        chosen = self._chosen | changes
        rivals = by_seat(self._batch.seats, self._own_seat, **chosen)
        if rivals.keys() != self._rivals.keys():
            raise ValueError("that changes which seats are agents, so make a new environment")
        self._rivals, self._chosen = rivals, chosen

    def _of_agents(self, rows: Any) -> dict[str, Any]:
        return {agent: rows[self._seats[agent]] for agent in self.agents}

    def _play(self, moves: bytes) -> Step:
        """With no moves it only looks."""
        batch = self._batch
        observations = batch.new_arrays(batch.view)[batch.view]
        masks = np.empty((batch.seats, batch.action_count), np.int8)
        rows = batch.native.play(moves, batch.view, observations, masks)
        rewards, terminations, truncations, infos = {}, {}, {}, {}
        for agent in self.agents:
            seat = self._seats[agent]
            rewards[agent], _, truncated, score, health, outcome = rows[seat]
            terminations[agent] = outcome != 0
            truncations[agent] = truncated and outcome == 0
            infos[agent] = {"score": score, "action_mask": masks[seat]}
            if batch.has_health:
                infos[agent]["health"] = health
            if moves and (truncated or outcome != 0):
                infos[agent] |= self._final_info(seat)
        results = self._of_agents(observations), rewards, terminations, truncations, infos
        self.agents = [agent for agent in self.agents if "outcome" not in infos[agent]]
        return results

    def _opponents_moves(self) -> dict[int, Any]:
        if not self._rivals:
            return {}
        batch = self._batch
        views, masks, healths = batch.fetch(batch.view, "safe_moves", "healths").values()
        moves = {}
        for seat, opponent in self._rivals.items():
            if healths[seat] == 0:
                continue
            if callable(opponent):
                moves[seat] = chooser(opponent)(views[seat], masks[seat])
            else:
                difficulty = _native.DIFFICULTIES.index(opponent)
                moves[seat] = batch.native.opponent_move(0, seat, difficulty)
        return moves
