"""Looks for cliffs: times every mode, twist, observation and command, and prints the worst first.

Each row is compared with the plainest job of its kind, timed beside it by processor time, on a
usual board and on 64x64, which has ten times the area. Words as arguments pick the rows to time.
"""

import itertools
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import gymnasium
import numpy as np

import ouro
from ouro._tables import MODES, OPTIONS

OURO = str(Path("build/ouro").resolve())
ROWS = 1024
TURN_SECONDS = 0.02
TURNS = 5
COMMAND_LIMIT_SECONDS = 10
TWISTS = OPTIONS["twists"].words
MOVES = list(np.random.default_rng(0).integers(4, size=(509, ROWS), dtype=np.uint8))

Timer = Callable[[], float]  # does a turn of some job, and gives the seconds that one unit took


class Row(NamedTuple):
    name: str
    job: Callable[[], Timer]  # sets it up
    beside: str
    plain: Callable[[], Timer]
    target: float | None = None  # the most times as slow
    turns: int = TURNS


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
    yield {"twists": "gaps,portals,keys,poison,mirror,dark"}, 20
    yield {"wrap": True}, 1.5
    yield {"mode": "melee", "snakes": 4, "opponent": None}, 8
    yield {"mode": "melee", "snakes": 4}, 120
    yield from (({"mode": mode}, 120 if mode == "feast" else None) for mode in MODES)
    yield from (({"observation": kind}, None) for kind in ("none", "board"))


def vector_rows() -> Iterator[Row]:
    sizes: list[dict[str, Any]] = [{}, {"size": 64}]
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


def command(line: str) -> Timer:
    def turn() -> float:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        limit = ["prlimit", f"--cpu={COMMAND_LIMIT_SECONDS}"]
        run = subprocess.run([*limit, OURO, *line.split()], cwd=folder, capture_output=True)
        if run.returncode > 1:  # 1 is a result, such as a puzzle that the solver gave up on
            raise RuntimeError(run.stderr.decode())
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    return turn


def puzzle(side: int, twists: str, foods: int) -> str:
    """Writes an open board with scattered food, and gives the command that solves it."""
    cells = np.full((side, side), ".")
    cells[1, 1:4] = list(">>@")
    cells.flat[2 * side + np.random.default_rng(0).choice((side - 2) * side, foods, False)] = "*"
    name = f"{side}-{twists}-{foods}-foods.level"
    board = "\n".join(map("".join, cells))
    Path(folder, name).write_text(f"kind: puzzle\ntwists: {twists}\n\n{board}\n")
    return f"level solve {name}"


def command_rows() -> Iterator[Row]:
    def row(line: str, beside: str, plain: str, target: float | None = None) -> Row:
        return Row(
            f"ouro {line}", partial(command, line), beside, partial(command, plain), target, 1
        )

    for side in 20, 64:
        solve = f"solve --jobs 1 --size {side}x{side} --goal 20"
        yield from (row(f"{solve} --twists {twist}", "no twist", solve) for twist in TWISTS)
        for twist, foods in ("ring", 4), ("ring", 7), ("flip", 4), ("magnet", 4):
            plain = puzzle(side, "none", foods)
            yield row(
                puzzle(side, twist, foods), "no twist", plain, 10 if twist == "ring" else None
            )
        yield row(
            f"sim --mode reverse --player expert --games 2 --size {side}x{side}", "solve", solve
        )
        for mode in "blockade", "feast", "melee":
            arena = f"arena --mode {mode} --size {side}x{side} --games 2 --max-steps 300"
            yield row(f"{arena} hard medium", "solve", solve)
    for name, goal in ("short", 10), ("won", 0):
        command(f"solve --goal {goal} --record {name}.ouro")()
        yield row(
            f"replay export {name}.ouro -o {name}.gif", "checking", f"replay info {name}.ouro"
        )


def measure(row: Row) -> tuple[float, str]:
    """The two take turns, and the quickest of each counts, since noise only ever adds."""
    both = row.job(), row.plain()
    turns = [[each() for each in both] for _ in range(row.turns)]
    seconds, plain = map(min, zip(*turns, strict=True))
    ratio = seconds / plain
    verdict = (
        f"{'MISSES' if ratio > row.target else 'meets'} {row.target:.3g}" if row.target else ""
    )
    return ratio, f"{ratio:8.2f} x {row.beside:10}{seconds * 1e6:14,.3f} us  {verdict:12}{row.name}"


with tempfile.TemporaryDirectory() as folder:
    rows = itertools.chain(vector_rows(), call_rows(), command_rows())
    chosen = [row for row in rows if all(word in row.name for word in sys.argv[1:])]
    for _, line in sorted(map(measure, chosen), reverse=True):
        print(line)
