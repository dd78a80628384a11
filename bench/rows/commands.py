"""The command line. A job is a line for the shell, which runs in a folder of its own."""

import os
import re
import resource
import subprocess
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from ouro._tables import MODES
from rows import SIDES, SIX_TWISTS, TWISTS, Row, Timer

LIMIT_SECONDS = 5
# bench/terminal.c and bench/server.js time two of these, and the others only measure or ask.
WITHOUT_ROWS = {"play", "serve", "bench", "health"}
FOLDER = tempfile.TemporaryDirectory()
# The records and the course that the jobs make stay in the folder too.
ENVIRONMENT = os.environ | {
    "PATH": f"{Path('build').resolve()}:{os.environ['PATH']}",
    "XDG_DATA_HOME": f"{FOLDER.name}/data",
}


def run(line: str) -> str:
    limited = f"ulimit -t {LIMIT_SECONDS}; {line}"
    done = subprocess.run(
        limited, shell=True, cwd=FOLDER.name, env=ENVIRONMENT, capture_output=True, text=True
    )
    # 1 is a result, such as a puzzle that the solver gave up on, and 128 and up is the time limit.
    if 1 < done.returncode < 128:
        raise RuntimeError(f"{line}: {done.stderr}")
    return done.stdout


def command(line: str, setup: str = "true") -> Timer:
    def turn() -> float:
        run(f"rm -rf data; {setup}")
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        run(f"ouro {line}")
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    return turn


def row(
    line: str, beside: str, plain: str, target: float | None = None, setup: str = "true"
) -> Row:
    job, plain_job = partial(command, line, setup), partial(command, plain, setup)
    return Row(f"ouro {line}", job, beside, plain_job, target, turns=1)


def write(name: str, text: str) -> str:
    Path(FOLDER.name, name).write_text(text)
    return name


def open_board(side: int, foods: int) -> str:
    cells = np.full((side, side), ".")
    cells[1, 1:4] = list(">>@")
    cells.flat[2 * side + np.random.default_rng(0).choice((side - 2) * side, foods, False)] = "*"
    return "".join("".join(line) + "\n" for line in cells)


def puzzle(side: int, twists: str, foods: int) -> str:
    text = f"kind: puzzle\ntwists: {twists}\n\n{open_board(side, foods)}"
    return write(f"{side}-{twists}-{foods}-foods.level", text)


def game_rows(side: int) -> Iterator[Row]:
    size = f"--size {side}x{side}"
    solve = f"solve --jobs 1 {size} --goal 20"
    for twist in *TWISTS, SIX_TWISTS:
        yield row(f"{solve} --twists {twist}", "no twist", solve)
    for twist, foods in ("ring", 4), ("ring", 7), ("flip", 4), ("magnet", 4):
        job, plain = (f"level solve {puzzle(side, each, foods)}" for each in (twist, "none"))
        yield row(job, "no twist", plain, 10 if twist == "ring" else None)
    yield row(f"sim --player expert --games 2 {size}", "solve", solve)
    bots = {"classic": "tail", "challenge": "tail", "reverse": "expert"}
    for mode in MODES:
        game = f"--mode {mode} {size if mode != 'challenge' else ''} --games 2 --max-steps 300"
        yield row(f"arena {game} {bots.get(mode, 'hard medium')}", "solve", solve)

    # Random moves keep a snake short, so these are the rows with a long one.
    record = f"ouro solve --strategy shortcut {size} --goal {side * side // 2}"
    plain, dark = f"{side}-long.ouro", f"{side}-long-dark.ouro"
    setup = f"[ -e {dark} ] || ({record} --record {plain}; {record} --twists dark --record {dark})"
    yield row(f"replay verify {dark}", "no twist", f"replay verify {plain}", setup=setup)


def chores(times: int) -> Iterator[tuple[str, str]]:
    """The other commands, each with what must come before it, on so many times the usual input."""
    side = SIDES[times > 1]
    level = puzzle(side, "none", 4)
    yield f"level show --json {level}", "true"
    board = write(f"{side}.txt", open_board(side, 1))
    moves = write(f"{400 * times}-moves.txt", "DLUR" * 100 * times)
    yield f"step $(cat {moves}) <{board}", "true"
    yield f"tournament --fresh --mode melee --games {20 * times} easy medium", "true"

    lines = f"{times}.lines"
    log = f"ouro arena --games {times} --max-steps 200 'tee {lines} | ouro bot --strategy tail'"
    yield f"bot --strategy tail <{lines}", log

    replay = f"{10 * times}-points.ouro"
    for verb in "verify", "info", "link", "export -o game.gif":
        yield f"replay {verb} {replay}", f"ouro solve --goal {10 * times} --record {replay}"

    runs = (
        f"run {day}00000000 mode=classic {day} 9000 dead self own\n" for day in range(200 * times)
    )
    saved = write(f"{200 * times}-runs.txt", f"ouro-save 2\n{''.join(runs)}end\n")
    yield f"records import {saved}", "true"
    for verb in "list", "export":
        yield f"records {verb} # {saved}", f"ouro records import {saved}"

    names = "".join(f"Student {number}\n" for number in range(30 * times))
    roster = write(f"{30 * times}-students.csv", f"Name\n{names}")
    enrol = f"admin import {roster} --class 7B"
    yield enrol, "true"
    for verb in "list", "export --class 7B", "backup data/copy.db":
        yield f"admin {verb} # {roster}", f"ouro {enrol}"


def chore_rows() -> Iterator[Row]:
    yield row("level list", "starting", "--version")
    yield row("level solve daily-2027-03-14", "starting", "--version")
    for usual, large in zip(chores(1), chores(10), strict=True):
        yield row(usual[0], "starting", "--version", setup=usual[1])
        job, tenth = partial(command, *large), partial(command, *usual)
        yield Row(f"ouro {large[0]}", job, "a tenth", tenth, turns=1)


def command_rows() -> list[Row]:
    rows = [each for side in SIDES for each in game_rows(side)] + list(chore_rows())
    listed = set(re.findall(r"^  (\w+) ", run("ouro --help"), re.MULTILINE))
    if untimed := listed - WITHOUT_ROWS - {each.name.split()[1] for each in rows}:
        print("No row times these commands:", *untimed)
    return rows
