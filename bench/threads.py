"""SnakeVectorEnv with threads=2, beside one thread on the very same games, by the wall clock.

A machine's speed drifts, so the two take short turns and each pair of turns gives one ratio.
"""

import statistics
import time
from typing import Any

import numpy as np

import ouro

ROUNDS = 21
TURN_SECONDS = 0.03
WORKLOADS: list[tuple[str, int, dict[str, Any]]] = [
    ("window", 1024, {}),
    ("window", 4096, {}),
    ("window", 16384, {}),
    ("window, copy=False", 16384, {"copy": False}),
    ("board", 4096, {"observation": "board"}),
    ("channels", 256, {"observation": "channels"}),
    ("Melee against medium", 256, {"mode": "melee", "snakes": 4}),
]


def rate(envs: ouro.SnakeVectorEnv, moves: list[Any], turn: int) -> float:
    """Rows a second, after a step that wakes the helper and fills the caches."""
    envs.step(moves[0])
    steps, start = 0, time.perf_counter()
    while (seconds := time.perf_counter() - start) < TURN_SECONDS:
        steps += 1
        envs.step(moves[(turn + steps) % len(moves)])
    return steps * envs.num_envs / seconds


def measure(rows: int, options: dict[str, Any]) -> str:
    moves = list(np.random.default_rng(0).integers(4, size=(101, rows), dtype=np.uint8))
    both = [ouro.SnakeVectorEnv(rows, threads=threads, **options) for threads in (1, 2)]
    for envs in both:
        envs.reset(seed=0)
    pairs = [[rate(envs, moves, turn) for envs in both] for turn in range(ROUNDS)]
    one, two = (statistics.median(rates) / 1e6 for rates in zip(*pairs, strict=True))
    return f"{one:7.2f} {two:7.2f} {statistics.median(b / a for a, b in pairs):6.2f}x"


print("SnakeVectorEnv: millions of rows a second with one thread and with two")
for name, count, keywords in WORKLOADS:
    print(f"{name:22}{count:6} rows {measure(count, keywords)}", flush=True)
