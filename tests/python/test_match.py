"""SnakeMatchEnv. PettingZoo's own tests of it are in extras/."""

import json
import os
import subprocess
from pathlib import Path

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence

import ouro
from ouro import Action

OURO = Path(os.environ["OURO_BUILD"], "ouro")


def test_an_agent_leaves_with_the_step_that_puts_it_out():
    env = ouro.SnakeMatchEnv(snakes=3, max_cycles=3)
    observations, _ = env.reset(seed=1)
    assert list(observations) == env.agents == ["snake_0", "snake_1", "snake_2"]
    assert env.state() in env.state_space
    env.step(dict.fromkeys(env.agents, Action.UP))
    actions = dict.fromkeys(env.agents, Action.LEFT) | {"snake_1": Action.DOWN}
    _, rewards, terminated, _, infos = env.step(actions)
    assert (rewards["snake_1"], infos["snake_1"]["outcome"]) == (-1, "loss")
    assert list(terminated.values()) == [False, True, False]
    assert env.agents == ["snake_0", "snake_2"]

    with pytest.raises(ValueError, match="no action for snake_2"):
        env.step({"snake_0": 0})
    _, _, terminated, truncated, infos = env.step(dict.fromkeys(env.agents, Action.DOWN))
    assert truncated == {"snake_0": True, "snake_2": True} and not any(terminated.values())
    assert (infos["snake_0"]["outcome"], infos["snake_0"]["winner"]) == ("unfinished", -1)
    with pytest.raises(ResetNeeded):
        env.step({})


def test_levels_and_functions_take_seats_and_are_recorded(tmp_path):
    opponents = {"snake_0": "easy", "snake_3": lambda _, action_masks: action_masks.argmax()}
    env = ouro.SnakeMatchEnv(snakes=4, opponents=opponents)
    assert env.possible_agents == ["snake_1", "snake_2"]
    _, infos = env.reset(seed=5)
    steps = 0
    while env.agents:
        infos = env.step({agent: infos[agent]["action_mask"].argmax() for agent in env.agents})[-1]
        steps += 1
    env.save_replay(tmp_path / "match.ouro")
    command = [OURO, "replay", "info", "--json", tmp_path / "match.ouro"]
    assert json.loads(subprocess.check_output(command))["steps"] == steps > 5


def test_one_agent_against_a_level_plays_as_the_single_environment():
    options = {"mode": "feast", "size": 8, "opponent": "medium", "seat": 1, "rounds": 2}
    match, single = ouro.SnakeMatchEnv(**options), ouro.SnakeEnv(**options)
    match.reset(seed=3)
    _, info = single.reset(seed=3)
    while match.agents:
        action = info["action_mask"].argmax()
        *expected, info = single.step(action)
        results = match.step({"snake_1": action})[:4]
        assert all(np.array_equal(a["snake_1"], b) for a, b in zip(results, expected, strict=True))
    assert match.replay() == single.replay()


def test_a_text_board_is_a_melee_with_a_seat_for_each_head():
    env = ouro.SnakeMatchEnv(position=">>@..\n>>&..\n.....\n>>&.*\n")
    assert [info["health"] for info in env.reset()[1].values()] == [100] * 3


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"mode": "classic"}, "classic has no rivals"),
        ({"opponents": {"snake_2": "easy"}}, "must be one of 'snake_0', 'snake_1'"),
        ({"opponent": "expert"}, "must be one of 'easy'"),
        ({"opponent": "easy", "opponents": {"snake_0": "hard"}}, "no seat for an agent"),
    ],
)
def test_bad_options_are_named(options, cause):
    with pytest.raises(ValueError, match=cause):
        ouro.SnakeMatchEnv(**options)


def play_out(env):
    """The rewards and observations of a fixed way of playing, and its replay."""
    log = []
    while env.agents:
        observations, rewards, *_ = env.step(dict.fromkeys(env.agents, len(log) // 2 % 4))
        log.append((rewards, [each.tobytes() for each in observations.values()]))
    return log, env.replay()


def test_a_copy_and_a_snapshot_go_on_as_the_match_would():
    env = ouro.SnakeMatchEnv(snakes=4, opponents={"snake_3": "medium"})
    env.reset(seed=2)
    observations = env.step(dict.fromkeys(env.agents, Action.UP))[0]
    twin, snapshot = env.copy(), env.save()
    expected = play_out(env)
    assert twin.agents and play_out(twin) == expected
    assert data_equivalence(env.restore(snapshot), observations)
    assert play_out(env) == expected
    assert data_equivalence(env.reset(), twin.reset())  # each has a generator of its own
