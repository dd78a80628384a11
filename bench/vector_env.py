"""The rate of SnakeVectorEnv, beside that of the library on the very same games.

A machine's speed drifts, so the two take short turns and each pair of turns gives one share.
"""

import statistics
import time

import numpy as np

import ouro
from ouro._native import library

GAMES = 1024
ROUNDS = 41

moves = list(np.random.default_rng(0).integers(4, size=(509, GAMES), dtype=np.uint8))
addresses = [actions.ctypes.data for actions in moves]


def python_seconds(envs: ouro.SnakeVectorEnv) -> float:
    envs.reset(seed=0)
    start = time.process_time()
    for actions in moves:
        envs.step(actions)
    return time.process_time() - start


def call_seconds(envs: ouro.SnakeVectorEnv, games: int) -> float:
    envs.reset(seed=0)
    batch, output = envs._batch._address, envs._batch._output
    start = time.process_time()
    for address in addresses:
        library.ouro_batch_step(batch, 0, games, address, output)
    return time.process_time() - start


def measure(observation: str, copy: bool) -> str:
    """Counts as `ouro bench` does: a step that only starts a new episode is no step."""
    envs = ouro.SnakeVectorEnv(GAMES, observation=observation, copy=copy, starvation_limit=0)
    envs.reset(seed=0)
    steps = len(moves) * GAMES - sum(int(envs.step(actions)[2].sum()) for actions in moves)
    rates, shares = [], []
    for _ in range(ROUNDS):
        # Calls that step no game take the time that is Python's, and not the library's.
        native = call_seconds(envs, GAMES) - call_seconds(envs, 0)
        seconds = python_seconds(envs)
        rates.append(steps / seconds)
        shares.append(native / seconds)
    return f"{statistics.median(rates) / 1e6:6.1f} ({statistics.median(shares):.0%})"


print("SnakeVectorEnv: millions of steps a second, and the share of the library's rate")
for kind in "none", "window", "board":
    print(f"{kind:8} {measure(kind, copy=True)}   with copy=False {measure(kind, copy=False)}")
