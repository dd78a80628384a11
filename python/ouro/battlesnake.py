"""A policy as a Battlesnake server."""

import contextlib
import json
import threading
import traceback
from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from ouro import _lines, _native
from ouro._boards import MAX_TEXT_BYTES
from ouro._checks import whole_number
from ouro._options import Observation
from ouro._policy import Policy
from ouro.bot import Player

Reply = tuple[HTTPStatus, dict[str, str]]

_GREETING = {"apiversion": "1", "color": "#009367", "version": f"ouro-{_native.VERSION}-policy"}
_NOT_FOUND = HTTPStatus.NOT_FOUND, {"error": "try GET /, or POST /start, /move or /end"}


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"  # so that a connection lasts from one move to the next
    disable_nagle_algorithm = True  # which would hold an answer's body back for 40 ms
    timeout = 10  # seconds of silence that end a connection

    def __init__(self, move: Callable[[bytes], Reply], *connection: Any) -> None:
        self._move = move
        super().__init__(*connection)

    def do_GET(self) -> None:
        self._send(*((HTTPStatus.OK, _GREETING) if self._route() == "/" else _NOT_FOUND))

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "")
        if not length.isdecimal():
            self.send_error(HTTPStatus.LENGTH_REQUIRED)
        elif float(length) > MAX_TEXT_BYTES:
            self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        else:
            self._send(*self._answer(self.rfile.read(int(length))))

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # an engine hangs up on an answer that is late
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """A line for every move would bury the errors."""

    def _route(self) -> str:
        return self.path.partition("?")[0]

    def _answer(self, body: bytes) -> Reply:
        if self._route() == "/move":
            return self._move(body)
        return (HTTPStatus.OK, {}) if self._route() in ("/start", "/end") else _NOT_FOUND

    def _send(self, status: HTTPStatus, reply: dict[str, str]) -> None:
        body = json.dumps(reply).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


class _Server(ThreadingHTTPServer):
    request_queue_size = 128  # a tournament asks in many games at once


def _move(player: Player, lock: threading.Lock, body: bytes) -> Reply:
    """One move at a time, since few policies may be called from several threads."""
    with lock:
        try:
            sight = player.look(_lines.parse_request(body.decode()))
        except ValueError as error:
            return HTTPStatus.BAD_REQUEST, {"error": str(error)}
        try:
            return HTTPStatus.OK, {"move": player.choose(*sight)}
        except Exception:
            traceback.print_exc()  # for the policy's owner, and not for whoever asks
            return HTTPStatus.INTERNAL_SERVER_ERROR, {"error": "the policy failed"}


def serve(
    policy: Policy,
    observation: Observation = "window",
    cell_size: int | None = None,
    hazard_planes: bool | None = None,
    *,
    port: int = 8001,
    host: str = "127.0.0.1",
) -> None:
    """Answers Battlesnake's requests with the policy's actions, until Ctrl-C.

    Give the observation's options as in training. It prints its URL; port 0 is any free one.
    """
    move = partial(_move, Player(policy, observation, cell_size, hazard_planes), threading.Lock())
    with _Server((host, whole_number("port", port, 0, 65535)), partial(_Handler, move)) as server:
        print(f"The policy is a Battlesnake at http://{host}:{server.server_port}/", flush=True)
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()
