"""A frame of the page in Chromium, while the computer plays. page.js drives the browser."""

import atexit
import subprocess
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path

from ouro._tables import MODES
from rows import SIDES, SIX_TWISTS, TWISTS, Row, Timer


@cache
def browser() -> subprocess.Popen[str]:
    script = Path(__file__).with_suffix(".js")
    pipe = subprocess.PIPE
    node = subprocess.Popen(["node", script], stdin=pipe, stdout=pipe, text=True)
    atexit.register(node.communicate)  # which closes its input, and so ends it
    return node


@cache
def frame_seconds(query: str) -> float:
    node = browser()
    assert node.stdin and node.stdout
    print(query, file=node.stdin, flush=True)
    return float(node.stdout.readline())


def frame(query: str) -> Timer:
    return partial(frame_seconds, query)


def page_rows() -> Iterator[Row]:
    games = [f"mode={mode}" for mode in MODES] + ["mode=melee&snakes=8&respawn"]
    games += [f"twists={twist}" for twist in (*TWISTS, SIX_TWISTS)]
    plain = partial(frame, "mode=classic&size=20x20")
    for side in SIDES:
        for game in games:
            query = game if game == "mode=challenge" else f"{game}&size={side}x{side}"
            yield Row(f"page {query}", partial(frame, query), "Classic", plain, turns=1)
