"""A bot that takes the free cell nearest to food. Try: ouro arena 'python3 greedy.py'"""

import json
import sys
from typing import Any

MOVES = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}


def choose(position: dict[str, Any]) -> str:
    width, height = position["width"], position["height"]
    head_x, head_y = position["snakes"][position["you"]][0]
    solid = {(x, y) for cells in [position["walls"], *position["snakes"]] for x, y in cells}

    def cost(move: str) -> float:
        x, y = head_x + MOVES[move][0], head_y + MOVES[move][1]
        if position["wrap"]:
            x, y = x % width, y % height
        if (x, y) in solid or not (0 <= x < width and 0 <= y < height):
            return float("inf")
        distances: list[int] = [abs(x - fx) + abs(y - fy) for fx, fy in position["food"]]
        return min(distances, default=0)

    return min(MOVES, key=cost)


for line in sys.stdin:
    print(choose(json.loads(line)), flush=True)  # unflushed, the answer would never arrive
