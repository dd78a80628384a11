"""The rate of SnakeVectorEnv, beside that of the library in the same run."""

import json
import statistics
import subprocess
import time

import numpy as np

import ouro

GAMES = 1024
KEYS = {"none": "steps_per_s", "window": "window_steps_per_s", "board": "board_steps_per_s"}

moves = list(np.random.default_rng(0).integers(4, size=(509, GAMES), dtype=np.uint8))


def rate(observation: str, copy: bool) -> float:
    """Counts as `ouro bench` does: a step that only starts a new episode is no step."""
    envs = ouro.SnakeVectorEnv(GAMES, observation=observation, copy=copy, starvation_limit=0)
    envs.reset(seed=0)
    ended = sum(int(envs.step(actions)[2].sum()) for actions in moves)
    seconds = []
    for _ in range(25):
        envs.reset(seed=0)
        start = time.process_time()
        for actions in moves:
            envs.step(actions)
        seconds.append(time.process_time() - start)
    return (len(moves) * GAMES - ended) / statistics.median(seconds)


native = json.loads(subprocess.check_output(["build/ouro", "bench", "--json"]))
print("SnakeVectorEnv: millions of steps a second, and the share of the library's rate")
for observation, key in KEYS.items():
    rates = [rate(observation, copy) for copy in (True, False)]
    shown = [f"{each / 1e6:6.1f} ({each / native[key]:.0%})" for each in rates]
    print(f"{observation:8} {shown[0]}   with copy=False {shown[1]}")
