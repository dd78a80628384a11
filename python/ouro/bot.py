"""A policy as a bot for `ouro arena`."""

import contextlib
import sys
from typing import Any

from ouro import _lines
from ouro._batch import Batch
from ouro._checks import whole_number
from ouro._options import Observation, Options
from ouro._policy import Policy, chooser

_WORDS = "up", "right", "down", "left", "stay"


class _Eyes:
    """Shows each line as an environment would show that position."""

    def __init__(self, observation: Observation, cell_size: int | None) -> None:
        self._view = {"observation": observation, "cell_size": cell_size, "opponent": None}
        self._options: dict[str, Any] = {}
        self.batch = Batch(Options.named(**self._view), 1)
        self._apple: Any = None
        self._apple_way = "U"

    def look(self, line: _lines.Line, last_move: int) -> tuple[Any, Any]:
        if (options := _lines.options_of(line)) != self._options:
            self.batch = Batch(Options.named(**options, **self._view), 1)
            self.batch.start(0)
            self._options = options
        if options["mode"] == "reverse":
            self._face_apple(line, last_move)
        seat = whole_number('"you"', line.get("you", 0), 0, self.batch.seats - 1)
        self.batch.native.restart(0, 0, self.batch.read(line))
        return self.batch.fetch_one(self.batch.view)[seat], self.batch.action_masks()[seat]

    def _face_apple(self, line: _lines.Line, last_move: int) -> None:
        """An observation shows the way that the apple last went, and a line does not."""
        if not line.get("turn"):
            self._apple_way = "U"
        elif line["snakes"] != self._apple:
            self._apple_way = _lines.WAYS[last_move].upper()
        self._apple = line["snakes"]
        line["ways"] = [self._apple_way]


def run_bot(
    policy: Policy, observation: Observation = "window", cell_size: int | None = None
) -> None:
    """Answers the bot lines on standard input, until that ends, with the policy's actions.

    Give `observation` and `cell_size` as in training. The policy's prints go to standard error.
    """
    choose, eyes, answers = chooser(policy), _Eyes(observation, cell_size), sys.stdout
    move = 0
    with contextlib.redirect_stdout(sys.stderr):
        for text in filter(str.strip, sys.stdin):
            action = choose(*eyes.look(_lines.parse(text), move))
            move = whole_number("the policy's action", action, 0, eyes.batch.action_count - 1)
            print(_WORDS[move], file=answers, flush=True)
