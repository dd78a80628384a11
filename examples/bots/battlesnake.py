"""A Battlesnake server that wants room, then distance from heads that would beat it, then food.

python3 battlesnake.py 8001 &
ouro arena --mode melee http://localhost:8001 medium
"""

import json
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

Cell = tuple[int, int]
MOVES = {"up": (0, 1), "right": (1, 0), "down": (0, -1), "left": (-1, 0)}  # y runs upward


def cell_of(point: dict[str, int]) -> Cell:
    return point["x"], point["y"]


def flood(start: Cell, free: set[Cell]) -> dict[Cell, int]:
    """The number of moves to each cell that can be reached."""
    moves = {start: 0} if start in free else {}
    queue = list(moves)
    for x, y in queue:
        for dx, dy in MOVES.values():
            if (cell := (x + dx, y + dy)) in free and cell not in moves:
                moves[cell] = moves[x, y] + 1
                queue.append(cell)
    return moves


def choose(request: dict[str, Any]) -> str:
    board, you = request["board"], request["you"]
    x, y = cell_of(you["head"])
    free = {(column, row) for column in range(board["width"]) for row in range(board["height"])}
    free -= {cell_of(point) for snake in board["snakes"] for point in snake["body"][:-1]}
    foes = [s for s in board["snakes"] if s["id"] != you["id"] and s["length"] >= you["length"]]
    risky = {(s["head"]["x"] + dx, s["head"]["y"] + dy) for s in foes for dx, dy in MOVES.values()}

    def merit(move: str) -> tuple[int, bool, int]:
        ahead = (x + MOVES[move][0], y + MOVES[move][1])
        room = flood(ahead, free)
        to_food = [room[cell] for cell in map(cell_of, board["food"]) if cell in room]
        space = min(len(room), 2 * you["length"])
        return space, ahead not in risky, -min(to_food, default=len(free))

    return max(MOVES, key=merit)


class Snake(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.answer({"apiversion": "1", "color": "#b86a00"})

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.answer({"move": choose(request)} if self.path == "/move" else {})

    def answer(self, body: dict[str, str]) -> None:
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """A line for every move would bury the errors."""


class Server(ThreadingHTTPServer):
    request_queue_size = 128  # a tournament asks in many games at once


server = Server(("127.0.0.1", int(sys.argv[1]) if sys.argv[1:] else 8001), Snake)
print(f"A Battlesnake at http://127.0.0.1:{server.server_port}/", flush=True)
server.serve_forever()
