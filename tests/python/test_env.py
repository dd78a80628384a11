"""SnakeEnv as Gymnasium and its users see it."""

import copy
import json
import os
import pickle
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

import ouro
from ouro import Action, Sight

MODES = ["Classic", "Reverse", "Challenge", "Blockade", "Feast", "Melee"]
OURO = Path(os.environ["OURO_BUILD"], "ouro")


def play_safely(env, steps, seed=0):
    """Returns every step's results, up to the episode's end."""
    random = np.random.default_rng(seed)
    results = []
    while len(results) < steps and not (results and "ending" in results[-1][-1]):
        action = (env.action_masks() + random.random(env.action_space.n)).argmax()
        observation, *rest, info = env.step(action)
        results.append((observation.tolist(), *rest, info | {"action_mask": None}))
    return results


@pytest.mark.parametrize("observation", ["window", "board"])
@pytest.mark.parametrize("mode", MODES)
def test_check_env(mode, observation):
    check_env(gymnasium.make(f"Ouro/{mode}-v0", observation=observation).unwrapped)


def test_a_game_is_the_one_that_its_board_shows():
    env = ouro.SnakeEnv(width=6, height=4, observation="board", render_mode="ansi")
    board, info = env.reset(seed=1)
    assert board[2, 1:4].tolist() == [Sight.OWN_BODY] * 2 + [Sight.OWN_HEAD + Action.RIGHT]
    assert (board == Sight.FOOD).sum() == 1
    assert env.render().replace("*", ".") == "......\n......\n.>>@..\n......\n"
    assert env.render().replace("\n", "").index("*") == (board == Sight.FOOD).argmax()

    info = env.step(Action.DOWN)[-1]
    assert info["action_mask"].tolist() == [0, 1, 0, 1]  # up would go on down, into the edge
    _, reward, terminated, truncated, info = env.step(Action.DOWN)
    assert (reward, terminated, truncated, info["ending"]) == (-1, True, False, "edge")
    with pytest.raises(ResetNeeded):
        env.step(Action.UP)


def test_starving_is_truncation():
    env = ouro.SnakeEnv(starvation_limit=3)
    env.reset(seed=0)
    ends = [env.step(Action.UP)[2:4] for _ in range(3)]
    assert ends == [(False, False), (False, False), (False, True)]


def test_a_picture_has_the_boards_shape_and_shows_the_head():
    env = ouro.SnakeEnv(width=8, height=5, render_mode="rgb_array")
    env.reset(seed=0)
    cells = env.render()[8::16, 8::16].astype(int).sum(2)
    assert cells.shape == (5, 8)
    assert np.unravel_index(cells.argmax(), cells.shape) == (2, 4)


def test_a_maze_reads_however_it_was_saved():
    env = ouro.SnakeEnv(maze="\ufeff#....\r\n.>>@.\r\n.....\r\n....#\r\n\r\n", observation="board")
    assert np.argwhere(env.reset()[0] == Sight.WALL).tolist() == [[0, 0], [3, 4]]


@pytest.mark.parametrize("mode", ["classic", "reverse", "feast"])
def test_snapshots_and_copies_have_the_same_future(mode):
    env = ouro.SnakeEnv(mode=mode, width=8, height=8)
    env.reset(seed=3)
    play_safely(env, 2)
    snapshot = env.save()
    twins = [copy.deepcopy(env), pickle.loads(pickle.dumps(env)), env]
    future = play_safely(env, 200)
    replay = env.replay()
    env.restore(snapshot)
    for twin in twins:
        assert play_safely(twin, 200) == future
        assert twin.replay() == replay
    with pytest.raises(ValueError, match="other options"):
        ouro.SnakeEnv(mode=mode).restore(snapshot)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"mode": "reverse"},
        {"mode": "feast", "seat": 1},
        {"twists": "portals,keys", "foods": 3},
        {"mode": "melee", "snakes": 8, "respawn": True},
    ],
)
def test_the_game_verifies_a_replay_as_file_and_as_link(options, tmp_path):
    env = ouro.SnakeEnv(width=6, height=6, starvation_limit=0, **options)
    env.reset(seed=5)
    results = play_safely(env, 100_000)
    env.save_replay(tmp_path / "file.ouro")
    (tmp_path / "link.txt").write_text(env.replay_url())
    for name in "file.ouro", "link.txt":
        command = [OURO, "replay", "info", "--json", tmp_path / name]
        verdict = json.loads(subprocess.check_output(command))
        assert verdict["steps"] == len(results)
        assert options.get("seat") or verdict["score"] == results[-1][-1]["score"]


@pytest.mark.parametrize(
    ("options", "error", "cause"),
    [
        ({"mode": "pong"}, ValueError, "mode must be one of 'classic'"),
        ({"observation": "pixels"}, ValueError, "observation must be one of"),
        ({"render_mode": "human"}, ValueError, "render_mode must be one of"),
        ({"width": 3}, ValueError, "width=3: each side .* from 4 to 64"),
        ({"width": 276}, ValueError, "width=276: each side .* from 4 to 64"),
        ({"width": 10.0}, TypeError, "width must be an integer"),
        ({"wrap": "no"}, TypeError, "wrap must be True or False"),
        ({"mode": "reverse", "wrap": True}, ValueError, "wrap=True: this mode does not have"),
        ({"mode": "feast", "opponent": None}, ValueError, "needs an opponent"),
        ({"mode": "melee", "snakes": 9}, ValueError, "snakes=9: .* from 2 to 8"),
        ({"mode": "melee", "snakes": 4, "seat": 4}, ValueError, "seat must be from 0 to 3"),
        ({"twists": "portals,wings"}, ValueError, "twists must be one of 'gaps'"),
        ({"mode": "feast", "twists": ["dark"]}, ValueError, "this mode does not have"),
        ({"seat": 1}, ValueError, "seat must be"),
        ({"starvation_limit": -1}, ValueError, "starvation_limit must be from 0"),
        (
            {"maze": "....\n..?.\n....\n....\n"},
            ValueError,
            "line 2, column 3: unknown .*found .\\?",
        ),
        ({"colour": "red"}, TypeError, "colour"),
    ],
)
def test_bad_options_are_named(options, error, cause):
    with pytest.raises(error, match=cause):
        ouro.SnakeEnv(**options)


def test_bad_actions_and_seeds_change_nothing():
    env = ouro.SnakeEnv()
    with pytest.raises(ResetNeeded):
        env.step(0)
    env.reset(seed=0)
    before = env.save()
    for action in 4, -1, 256:
        with pytest.raises(ValueError, match="action must be from 0 to 3"):
            env.step(action)
    for action in 1.0, "up", None, True, [1], np.array([1, 2]):
        with pytest.raises(TypeError, match="action must be an integer"):
            env.step(action)
    with pytest.raises(ValueError, match="seed must be from 0"):
        env.reset(seed=2**64)
    assert env.save() == before
    env.step(np.array(1))


def test_the_example_beats_random_play(tmp_path):
    script = Path("examples/train.py").resolve()
    lines = subprocess.check_output([sys.executable, script], cwd=tmp_path, text=True).splitlines()
    untrained, trained = (float(line.split()[2]) for line in lines[:2])
    assert trained > 10 > 1 > untrained
    assert (tmp_path / "agent.ouro").exists()


def test_twists_and_other_rows_of_the_table_are_keywords():
    env = ouro.SnakeEnv(twists="Keys, portals", observation="board", pace="sprint", goal=5)
    board, _ = env.reset(seed=3)
    assert env.observation_space.contains(board)
    assert [(board == sight).sum() for sight in (ouro.Sight.KEY, ouro.Sight.BOX)] == [1, 2]
    same, _ = ouro.SnakeEnv(twists=["portals", "keys"], observation="board").reset(seed=3)
    assert (same == board).all()
    assert ouro.SnakeEnv().observation_space.high.max() == 23
    with pytest.raises(ValueError, match=r"must be one of 'gaps', 'portals'.*not 'wings'"):
        ouro.SnakeEnv(twists="wings")


def test_the_dark_hides_all_but_the_food_and_what_is_near():
    board, _ = ouro.SnakeEnv(twists="dark", observation="board").reset(seed=1)
    assert board[0, 0] == ouro.Sight.DARK
    assert board[10, 9] == ouro.Sight.OWN_BODY
    assert (board == ouro.Sight.FOOD).sum() == 1
