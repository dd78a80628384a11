"""A policy as a bot for `ouro arena`."""

import contextlib
import sys
from functools import lru_cache
from typing import Any

from ouro import _lines, _native
from ouro._batch import Batch
from ouro._checks import whole_number
from ouro._options import Observation, Options
from ouro._policy import Policy, chooser

_WORDS = "up", "right", "down", "left", "stay"


class Player:
    """Shows a policy each line or request as an environment would show that position."""

    def __init__(
        self,
        policy: Policy,
        observation: Observation,
        cell_size: int | None,
        hazard_planes: bool | None,
    ) -> None:
        self._ask = chooser(policy)
        self._view = {"observation": observation, "cell_size": cell_size, "opponent": None}
        self._planes_follow_game = hazard_planes is None and observation == "state"
        self._hazard_planes = False if hazard_planes is None else hazard_planes
        self._batch_for = lru_cache(16)(self._new_batch)
        self._batch_for(hazard_planes=self._hazard_planes)  # a wrong option fails at once
        self._last_move = 0
        self._apple: Any = None
        self._apple_way = "U"

    def look(self, line: _lines.Line) -> tuple[Any, Any]:
        """The observation and the safe moves."""
        options = _lines.options_of(line)
        batch = self._batch_for(**options, hazard_planes=self._hazard_planes)
        if options["mode"] == "reverse":
            self._face_apple(line)
        seat = 0
        if not _lines.is_request(line):
            seat = whole_number('"you"', line.get("you", 0), 0, batch.seats - 1)
        game = batch.read(line)
        if self._planes_follow_game and _native.has_hazards(game):
            batch = self._batch_for(**options, hazard_planes=True)
        batch.native.restart(0, 0, game)
        return batch.fetch_one(batch.view)[seat], batch.action_masks()[seat]

    def choose(self, observation: Any, masks: Any) -> str:
        action = self._ask(observation, masks)
        self._last_move = whole_number("the policy's action", action, 0, len(masks) - 1)
        return _WORDS[self._last_move]

    def _new_batch(self, **options: Any) -> Batch:
        batch = Batch(Options.named(**options, **self._view), 1)
        batch.start(0)
        return batch

    def _face_apple(self, line: _lines.Line) -> None:
        """An observation shows the way that the apple last went, and a line does not."""
        if not line.get("turn"):
            self._apple_way = "U"
        elif line["snakes"] != self._apple:
            self._apple_way = _lines.WAYS[self._last_move].upper()
        self._apple = line["snakes"]
        line["ways"] = [self._apple_way]


def run_bot(
    policy: Policy,
    observation: Observation = "window",
    cell_size: int | None = None,
    hazard_planes: bool | None = None,
) -> None:
    """Answers the bot lines on standard input, until that ends, with the policy's actions.

    Give the observation's options as in training. The policy's prints go to standard error.
    """
    player, answers = Player(policy, observation, cell_size, hazard_planes), sys.stdout
    with contextlib.redirect_stdout(sys.stderr):
        for text in filter(str.strip, sys.stdin):
            print(player.choose(*player.look(_lines.parse(text))), file=answers, flush=True)
