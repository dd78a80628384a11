"""SnakeVectorEnv, against single environments and Gymnasium's wrappers."""

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.wrappers.vector import RecordEpisodeStatistics

import ouro


@pytest.mark.parametrize("mode", ["Classic", "Reverse", "Feast"])
@pytest.mark.parametrize("observation", ["window", "board"])
def test_each_row_plays_as_a_single_environment(mode, observation):
    options = {"width": 7, "height": 5, "observation": observation}
    envs = gymnasium.make_vec(f"Ouro/{mode}-v0", 5, **options)
    assert isinstance(envs, ouro.SnakeVectorEnv)
    singles = {row: gymnasium.make(f"Ouro/{mode}-v0", **options) for row in range(5)}
    observations, _ = envs.reset(seed=10)
    for row, env in singles.items():
        assert np.array_equal(env.reset(seed=10 + row)[0], observations[row])
    envs.action_space.seed(0)
    while singles:
        actions = envs.action_space.sample()
        *results, _ = envs.step(actions)
        assert results[0] in envs.observation_space
        for row, env in list(singles.items()):
            *expected, info = env.step(actions[row])
            assert all(np.array_equal(a[row], b) for a, b in zip(results, expected, strict=True))
            assert np.array_equal(envs.action_masks()[row], info["action_mask"])
            assert envs.scores()[row] == info["score"]
            if "ending" in info:
                del singles[row]


def test_wrappers_count_episodes_across_automatic_resets():
    envs = RecordEpisodeStatistics(ouro.SnakeVectorEnv(3, width=8, height=8, observation="none"))
    envs.reset(seed=0)
    for _ in range(20):
        envs.step([ouro.Action.UP] * 3)
    assert list(envs.length_queue) == [5] * 9


def test_both_seats_of_a_duel():
    envs = ouro.SnakeVectorEnv(4, mode="blockade", opponent=None, observation="board")
    boards, _ = envs.reset(seed=[1, 2])
    assert np.array_equal(boards[0] == ouro.Sight.OWN_BODY, boards[1] == ouro.Sight.OTHER_BODY)
    for _ in range(10):
        _, rewards, terminated, _, _ = envs.step([0, 0, 2, 2])
    assert rewards.tolist() == [-1, 1, 1, -1]
    assert terminated.all()


def test_a_reset_with_no_seed_follows_from_the_first_seed_given():
    boards = []
    for seed in 5, [5, 9]:
        envs = ouro.SnakeVectorEnv(2, observation="board")
        envs.reset(seed=seed)
        boards.append(envs.reset()[0])
    assert np.array_equal(*boards)


def test_results_are_kept_unless_copy_is_off():
    for copy in True, False:
        envs = ouro.SnakeVectorEnv(2, copy=copy)
        first, _ = envs.reset(seed=0)
        assert np.shares_memory(first, envs.step([0, 0])[0]) is not copy


def test_restoring_and_rendering():
    envs = ouro.SnakeVectorEnv(2, render_mode="ansi")
    observations, _ = envs.reset(seed=np.array([5, 5]))
    snapshot, frames = envs.save(), envs.render()
    assert len(frames) == 2 and frames[0] == frames[1]
    envs.step(np.array([0, 9, 2])[::2])
    assert len({*frames, *envs.render()}) == 3
    assert np.array_equal(envs.restore(snapshot), observations)


@pytest.mark.parametrize(
    ("actions", "error", "cause"),
    [
        ([0, 1], ValueError, r"shape \(3,\), not \(2,\)"),
        ([[0], [1], [2]], ValueError, r"shape \(3,\), not \(3, 1\)"),
        (1, ValueError, r"shape \(3,\), not \(\)"),
        ([0.0, 1.0, 2.0], TypeError, "integers, not float64"),
        ([True, False, True], TypeError, "integers, not bool"),
        ([0, 4, 1], ValueError, r"actions\[1\] must be from 0 to 3, not 4"),
        ([0, 1, -1], ValueError, r"actions\[2\] must be from 0 to 3, not -1"),
        ([256, 0, 0], ValueError, r"actions\[0\] must be from 0 to 3, not 256"),
    ],
)
def test_bad_actions_are_named_and_change_nothing(actions, error, cause):
    envs = ouro.SnakeVectorEnv(3)
    envs.reset(seed=0)
    before = envs.save()
    with pytest.raises(error, match=cause):
        envs.step(actions)
    assert envs.save() == before


def test_other_mistakes_are_named():
    with pytest.raises(ValueError, match="num_envs must be from 1"):
        ouro.SnakeVectorEnv(0)
    with pytest.raises(ValueError, match="must be even"):
        ouro.SnakeVectorEnv(3, mode="feast", opponent=None)
    with pytest.raises(ResetNeeded):
        ouro.SnakeVectorEnv(1).step([0])
    with pytest.raises(ValueError, match="expected 2 seeds, not 1"):
        ouro.SnakeVectorEnv(2).reset(seed=[1])
