"""Battlesnake's rulesets, its requests as positions, and a policy as its server."""

import contextlib
import http.client
import json
import os
import signal
import subprocess
import sys
import zlib
from pathlib import Path

import numpy as np
import pytest

import ouro
from ouro import Action, Sight

OURO = Path(os.environ["OURO_BUILD"], "ouro")
MAP = ".......\n.12....\n.......\n...9...\n.......\n.......\n.......\n"

# It prints a checksum of all that it is shown.
SERVER = """import ouro, sys, zlib
def policy(observation, action_masks):
    checksum = zlib.crc32(observation.tobytes() + action_masks.tobytes())
    print(checksum, flush=True)
    return max(range(4), key=lambda move: (action_masks[move], (move + checksum) % 4))
"""


def points(cells):
    return [{"x": int(cell[0]), "y": int(cell[1])} for cell in cells.split()]


def request(body="10 20 30", ruleset="standard", hazards=""):
    you = {"id": "me", "health": 40, "body": points(body)}
    rival = {"id": "other", "health": 90, "body": points("55 54 53")}
    board = {"width": 7, "height": 7, "food": points("06"), "hazards": points(hazards)}
    game = {"ruleset": {"name": ruleset, "settings": {"hazardDamagePerTurn": 20}}}
    return {"game": game, "turn": 3, "board": board | {"snakes": [rival, you]}, "you": you}


@contextlib.contextmanager
def serving(call):
    """Gives the port, and a list that gets the lines that the policy has printed by the end."""
    printed = []
    command = [sys.executable, "-c", SERVER + call]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().split()[-1]
            assert url.startswith("http://127.0.0.1:")
            yield int(url.split(":")[-1].strip("/")), printed
        finally:
            server.terminate()
        printed += server.stdout.read().split()
    assert server.returncode == -signal.SIGTERM


@pytest.mark.parametrize(
    "options",
    [
        {"snakes": 4},
        {"ruleset": "wrapped"},
        {"ruleset": "constrictor"},
        {"ruleset": "royale", "shrink_every": 3, "hazard_damage": 5},
        {"map": MAP, "hazard_damage": -3},
        {"ruleset": "solo"},
    ],
)
def test_a_served_policy_sees_what_it_saw_in_training(options, tmp_path):
    if "map" in options:
        options = options | {"map": tmp_path / "map.txt"}
        options["map"].write_text(MAP)
    env = ouro.SnakeEnv(mode="melee", observation="state", step_limit=40, **options)
    observation, info = env.reset(seed=1)
    expected = []
    while "ending" not in info:
        mask = info["action_mask"]
        checksum = zlib.crc32(observation.tobytes() + mask.tobytes())
        expected.append(str(checksum))
        move = max((mask[move], (move + checksum) % 4, move) for move in range(4))[-1]
        observation, *_, info = env.step(move)

    flags = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
    limits = ["--games=1", "--max-steps=40", "--timeout=20000"]
    with serving("ouro.serve(policy, 'state', port=0)") as (port, printed):
        command = [OURO, "arena", "--mode=melee", *limits, *flags, f"http://127.0.0.1:{port}"]
        subprocess.run(command, check=True, capture_output=True)
    assert printed == expected and len(expected) > 5


def test_the_server_names_what_is_wrong_and_goes_on():
    call = "ouro.serve(lambda seen: 0 if seen.shape == (7, 7) else 9, 'board', port=0)"
    with serving(call) as (port, _):

        def post(body, path="/move", headers=()):
            with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
                text = body if isinstance(body, bytes) else json.dumps(body)
                connection.request("POST", path, text, dict(headers))
                reply = connection.getresponse()
                return f"{reply.status} {reply.read().decode()}"

        wider = request()
        wider["board"]["width"] = 8
        assert post(b"{").startswith('400 {"error": "a request must be JSON')
        assert post(b"\xff").startswith("400")
        assert post(b"[" * 100_000).startswith("400")
        assert "board" in post([])
        assert "breaks between [1,0] and [3,0]" in post(request("00 10 30"))
        assert post(wider) == '500 {"error": "the policy failed"}'
        assert post({}, headers={"Content-Length": "2000000"}).startswith("413")
        assert post({}, "/nowhere").startswith("404")
        assert post(request(), "/move?key=1") == '200 {"move": "up"}'


@pytest.mark.parametrize("form", [dict, json.dumps])
def test_a_request_is_a_position_in_which_you_have_your_own_seat(form):
    env = ouro.SnakeEnv(position=form(request(ruleset="wrapped")), observation="board")
    board, info = env.reset(seed=0)
    assert board[6, 1] == Sight.OWN_HEAD + Action.LEFT and board[0, 0] == Sight.FOOD
    assert info["health"] == 40 and info["action_mask"][Action.DOWN]

    larger = ouro.SnakeEnv(mode="melee", size=7, snakes=4, seat=3, observation="board")
    assert np.array_equal(larger.reset(options={"position": form(request())})[0], board)
    match = ouro.SnakeMatchEnv(position=form(request()))
    assert match.reset()[1]["snake_0"]["health"] == 40


def test_the_state_shows_hazards():
    options = {"observation": "state", "cell_size": 1, "render_mode": "rgb_array"}
    assert ouro.SnakeEnv(mode="melee", **options).observation_space.shape[0] == 9
    for damage, plane in (14, 9), (-14, 10):
        env = ouro.SnakeEnv(map=MAP, hazard_damage=damage, **options)
        planes = env.reset(seed=1)[0][:, 1:-1, 1:-1]
        assert planes[plane][planes[plane] > 0].tolist() == [36, 72, 255]
        assert planes[9:].sum() == planes[plane].sum()
        assert (env.render()[24, 24] != env.render()[24, 56]).any()

    royale = ouro.SnakeEnv(ruleset="royale", shrink_every=2, **options)
    assert (royale.reset(seed=1)[0][11, 1:-1, 1:-1] == 2).all()
    assert (royale.step(Action.UP)[0][11, 1:-1, 1:-1] == 1).all()
    planes = royale.step(royale.action_masks().argmax())[0]
    assert (planes[9] == 36).sum() == 11 and (planes[11] == 2).sum() == 110

    sauced = request(hazards="00 00 01")
    planes, _ = ouro.SnakeEnv(position=sauced, **options).reset()
    assert planes[9, 6:8, 1].tolist() == [51, 102]
    with pytest.raises(ValueError, match="the position has hazards"):
        ouro.SnakeEnv(mode="melee", size=7, **options).reset(options={"position": sauced})


def test_solo_scores_the_turns_that_it_lasts():
    envs = ouro.SnakeVectorEnv(2, ruleset="solo", autoreset_mode="same_step")
    envs.reset(seed=1)
    assert envs.step([Action.UP] * 2)[1].tolist() == [1, 1]
    _, rewards, terminated, _, info = envs.step([Action.DOWN] * 2)
    assert rewards.tolist() == [-1, -1] and terminated.all()
    assert info["final_info"]["score"].tolist() == [1, 1]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"ruleset": "squad"}, "ruleset must be one of 'standard'"),
        ({"ruleset": "royale", "hazard_damage": -101}, "must be from -100 to 100"),
        ({"ruleset": "royale", "mode": "classic"}, "ruleset=royale: "),
        ({"ruleset": "solo", "opponent": print}, "solo has no seat"),
        ({"ruleset": "solo", "snakes": 3}, "solo"),
        ({"map": MAP.replace("9", "?")}, "map, line 4, column 4: "),
        ({"map": MAP, "size": 7}, "a map has a size of its own"),
        ({"hazard_planes": True}, "goes with observation='state'"),
    ],
)
def test_bad_options_are_named(options, cause):
    with pytest.raises(ValueError, match=cause):
        ouro.SnakeEnv(**options)
