"""The library, through Python's environments and through the C beneath them."""

import itertools
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import gymnasium
import numpy as np

import ouro
from ouro._tables import MODES
from rows import SIDES, SIX_TWISTS, TWISTS, Row, Timer

ROWS = 1024
TURN_SECONDS = 0.01
MOVES = list(np.random.default_rng(0).integers(4, size=(509, ROWS), dtype=np.uint8))


def timer(work: Callable[[], object], units: int = 1, repeats: int = 4) -> Timer:
    def turn() -> float:
        count, start = 0, time.process_time()
        while (seconds := time.process_time() - start) < TURN_SECONDS:
            for _ in range(repeats):
                work()
            count += repeats
        return seconds / count / units

    return turn


def vector(in_c: bool = False, **options: Any) -> Timer:
    envs = ouro.SnakeVectorEnv(ROWS, copy=False, **options)
    envs.reset(seed=0)
    moves = itertools.cycle(MOVES)
    if in_c:
        native, results = envs._batch.native, envs._results
        return timer(lambda: native.step(next(moves), results, {}), ROWS)
    return timer(lambda: envs.step(next(moves)), ROWS)


def filling(**options: Any) -> Timer:
    shape = ouro.SnakeVectorEnv(ROWS, **options).observation_space.shape or ()
    return timer(partial(np.ones(shape, np.uint8).fill, 0), ROWS)


def vector_games() -> Iterator[tuple[dict[str, Any], float | None]]:
    yield from (({"twists": twist}, 15) for twist in TWISTS)
    yield {"twists": "portals,flying,rubble"}, 20
    yield {"twists": SIX_TWISTS}, 20
    yield {"wrap": True}, 1.5
    yield {"mode": "melee", "snakes": 4, "opponent": None}, 8
    yield {"mode": "melee", "snakes": 4}, 120
    yield {"mode": "melee", "snakes": 4, "opponent": "easy"}, None
    yield {"mode": "melee", "snakes": 4, "opponent": None, "respawn": True}, None
    yield from (({"mode": mode}, 120 if mode == "feast" else None) for mode in MODES)
    yield from (({"observation": kind}, None) for kind in ("none", "board"))


def vector_rows() -> Iterator[Row]:
    sizes: list[dict[str, Any]] = [{}, {"size": SIDES[1]}]
    for size in sizes:
        for options, target in vector_games():
            name = " ".join(f"{key}={value}" for key, value in (options | size).items())
            goal = target if not size or target == 20 else None
            job, plain = partial(vector, **options, **size), partial(vector, **size)
            yield Row(f"Python {name}", job, "Classic", plain, goal)
            yield Row(f"C {name}", partial(job, True), "Classic", partial(plain, True))
        for kind in "channels", "state":
            both: dict[str, Any] = {"observation": kind} | size
            name = " ".join(f"{key}={value}" for key, value in both.items())
            job, plain = partial(vector, **both), partial(filling, **both)
            yield Row(f"Python {name}", job, "its bytes", plain, None if size else 2)
    yield Row("Python, the wrapper's share", vector, "C", partial(vector, True), 2)


def single_steps(make: Callable[[], Any]) -> Timer:
    """Resets are left out, and the actions are plain ints."""
    env = make()
    env.reset(seed=0)
    moves = (np.concatenate(MOVES[:8]) % env.action_space.n).tolist()

    def turn() -> float:
        resetting, start = 0.0, time.process_time()
        for action in moves:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                before = time.process_time()
                env.reset()
                resetting += time.process_time() - before
        return (time.process_time() - start - resetting) / len(moves)

    return turn


def match_call(name: str) -> Timer:
    env = ouro.SnakeMatchEnv(snakes=4)
    env.reset(seed=0)
    work = partial(env.restore, env.save()) if name == "restore" else getattr(env, name)
    return timer(work, repeats=200)


def call_rows() -> Iterator[Row]:
    cart_pole = partial(single_steps, lambda: gymnasium.make("CartPole-v1").unwrapped)
    step = partial(single_steps, ouro.SnakeEnv)
    yield Row("Python SnakeEnv.step", step, "CartPole", cart_pole, 1 / 3)
    for name in "copy", "save", "restore":
        yield Row(f"Python SnakeMatchEnv.{name}", partial(match_call, name), "a step", step)
