"""Melee, against the computer and with every seat."""

import numpy as np
import pytest

import ouro
from ouro import Action, Sight


def test_an_episode_ends_when_its_own_snake_is_out():
    env = ouro.SnakeEnv(mode="melee", snakes=8, seat=7, width=19, height=19)
    observation, info = env.reset(seed=1)
    assert info["health"] == 100
    assert info["action_mask"].all()
    assert Sight.OWN_HEAD <= observation[5, 5] < Sight.OTHER_HEAD
    assert env.step(Action.UP)[-1]["health"] == 99
    observation, reward, terminated, truncated, info = env.step(Action.DOWN)
    assert (reward, terminated, truncated) == (-1, True, False)
    assert (info["ending"], info["health"]) == ("self", 0)
    assert observation[5, 5] == Sight.FREE


def test_every_seat_has_a_row_and_the_others_play_on_without_one():
    envs = ouro.SnakeVectorEnv(8, mode="melee", snakes=4, opponent=None, observation="board")
    boards, _ = envs.reset(seed=1)
    assert boards.shape == (8, 11, 11)
    own_heads = (boards >= Sight.OWN_HEAD) & (boards < Sight.OTHER_HEAD)
    assert len({tuple(np.argwhere(row)[0]) for row in own_heads[:4]}) == 4
    envs.step([Action.UP] * 8)
    _, rewards, terminated, _, info = envs.step([Action.DOWN] + [Action.LEFT] * 7)
    assert rewards[0] == -1
    assert not terminated.any()
    assert (envs.healths() == 0).tolist() == [True] + [False] * 7
    assert info["alive"].tolist() == envs.alive().tolist() == [False] + [True] * 7
    with pytest.raises(ValueError, match="a multiple of 4"):
        ouro.SnakeVectorEnv(6, mode="melee", snakes=4, opponent=None)


def test_the_state_shows_health_length_and_a_tail_that_stays():
    def state(health, tail):
        snakes = [[[3, 0], [2, 0], [1, 0], tail], [[2, 4], [1, 4], [0, 4]]]
        line = {"mode": "melee", "width": 5, "height": 5, "snakes": snakes, "health": [health, 9]}
        planes = ouro.SnakeEnv(position=line, observation="state", cell_size=1).reset()[0]
        return planes[[ouro.Channel.OWN_HEAD, -2, -1], 1, 1:5].tolist()

    assert state(100, [0, 0]) == [[0, 0, 0, 255], [1, 2, 3, 4], [0, 0, 0, 0]]
    assert state(2, [1, 0]) == [[0, 0, 0, 6], [0, 2, 3, 4], [0, 255, 0, 0]]
