"""A policy in the arena sees just what it saw in training."""

import io
import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import ouro

OURO = Path(os.environ["OURO_BUILD"], "ouro")
TURNS = 80

# It copies its lines to a file, and answers them with the moves in another.
SCRIBE = (
    'exec 3<"$1"; while read -r line; do echo "$line" >>"$2"; read -r move <&3; echo $move; done'
)


def play(options):
    """The moves of a game that chases food, and what each was chosen from."""
    env = ouro.SnakeEnv(starvation_limit=0, **options)
    steps = 4 if options.get("mode") == "reverse" else 1
    eyes = ouro.SnakeEnv(starvation_limit=0, **options | {"observation": "board"})
    (observation, info), (board, _) = env.reset(seed=1), eyes.reset(seed=1)
    turns = []
    while len(turns) < TURNS and "ending" not in info:
        head = np.argwhere((board >= 8) & (board < 12))[0]
        goal = [*np.argwhere(np.isin(board, (1, 26, 29))), np.array((len(turns) % 7, 2))][0]
        ways = np.array([(-1, 0), (0, 1), (1, 0), (0, -1)])
        move = (abs(head + ways - goal).sum(1) - 999.0 * info["action_mask"][:4]).argmin()
        turns.append((move, observation, info["action_mask"]))
        for action in [move, 4, 4, 4][:steps]:
            if "ending" not in info:
                (observation, *_, info), (board, *_) = env.step(action), eyes.step(action)
    return turns


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ("--maze rooms", {"maze": "rooms"}),
        ("--size 5 --wrap", {"size": 5, "wrap": True}),
        ("--mode reverse", {"mode": "reverse"}),
        ("--mode blockade --opening 0", {"mode": "blockade"}),
        ("--mode melee --snakes 4", {"mode": "melee", "snakes": 4}),
        *[
            (f"--size 12 --twists {twists}", {"size": 12, "twists": twists})
            for twists in (
                "gaps,portals,dark",
                "mirror,keys,rubble",
                "crates,hunters",
                "poison,flip",
            )
        ],
    ],
)
@pytest.mark.parametrize("observation", ["window", "channels"])
def test_lines_look_like_the_environment(flags, options, observation, tmp_path, monkeypatch):
    turns = play(options | {"observation": observation})
    words = "".join(ouro.Action(move).name + "\n" for move, _, _ in turns).lower()
    (tmp_path / "moves").write_text(words)
    scribe = shlex.join(["sh", "-c", SCRIBE, "sh", f"{tmp_path}/moves", f"{tmp_path}/lines"])
    limits = ["--games", "1", "--max-steps", str(len(turns)), "--timeout", "20000"]
    subprocess.run(
        [OURO, "arena", *limits, *flags.split(), scribe], check=True, capture_output=True
    )

    lines = (tmp_path / "lines").read_text().splitlines()[: len(turns)]
    assert len(lines) == len(turns) > 10
    script = iter(turns)

    def policy(seen, action_masks):
        move, expected, mask = next(script)
        assert np.array_equal(seen, expected) and np.array_equal(action_masks, mask)
        print("thinking")
        return move

    monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join(lines)))
    monkeypatch.setattr(sys, "stdout", io.StringIO())
    ouro.run_bot(policy, observation)
    assert sys.stdout.getvalue() == words


def test_a_policy_plays_every_seat_of_the_arena():
    code = "import ouro; ouro.run_bot(lambda window, action_masks: action_masks.argmax())"
    command = [OURO, "arena", "--json", "--mode", "melee", "--games", "2", "--timeout", "20000"]
    report = subprocess.check_output([*command, shlex.join([sys.executable, "-c", code]), "easy"])
    bot = json.loads(report)["bots"][0]
    assert bot["forfeits"] == 0 and bot["mean_steps"] > 5
