"""What Gymnasium's own environments and the command line take, ours take too."""

import copy
import json
import os
import pickle
import subprocess
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics

import ouro
from ouro import Action, Sight

OURO = Path(os.environ["OURO_BUILD"], "ouro")


@pytest.mark.parametrize("way", ["vector_entry_point", "sync"])
def test_max_episode_steps(way):
    envs = gymnasium.make_vec(
        "Ouro/Classic-v0", 2, way, max_episode_steps=3, disable_env_checker=True
    )
    envs.reset(seed=[1, None])
    assert [envs.step([0, 0])[3].tolist() for _ in range(3)][1:] == [[False] * 2, [True] * 2]
    assert isinstance(gymnasium.make_vec(envs.spec), type(envs))
    assert "autoreset_mode" not in ouro.SnakeEnv.metadata
    for none in None, -1:
        gymnasium.make_vec("Ouro/Classic-v0", 2, way, max_episode_steps=none)


def test_same_step_info_has_the_form_of_gymnasiums_own():
    options = {"mode": "blockade", "size": 8, "opponent": "easy"}
    ours = ouro.SnakeVectorEnv(6, autoreset_mode="SameStep", **options)
    theirs = gymnasium.vector.SyncVectorEnv(
        [lambda: ouro.SnakeEnv(**options)] * 6, autoreset_mode=AutoresetMode.SAME_STEP
    )
    start, _ = ours.reset(seed=3)
    theirs.reset(seed=3)
    actions, info = [0, 1, 1, 0, 1, 1], {}
    while not info:
        *results, info = ours.step(actions)
        *expected, expected_info = theirs.step(actions)
    ended = results[2]
    assert ended.any() and not ended.all()
    assert all(np.array_equal(a, b) for a, b in zip(results, expected, strict=True))
    assert np.array_equal(results[0][ended], start[ended])
    for key in "final_obs", "_final_obs", "_final_info":
        assert data_equivalence(info[key], expected_info[key])
    for key, values in info["final_info"].items():
        assert values.tolist() == expected_info["final_info"][key].tolist()


def test_statistics_with_same_step_resets():
    envs = RecordEpisodeStatistics(ouro.SnakeVectorEnv(3, size=8, autoreset_mode="same_step"))
    envs.reset(seed=0)
    ends = [envs.step([Action.UP] * 3)[2].all() for _ in range(10)]
    assert ends == ([False] * 4 + [True]) * 2
    assert envs.length_queue[0] == 5


def test_without_automatic_resets_a_mask_starts_games_again():
    envs = ouro.SnakeVectorEnv(2, size="8x4", autoreset_mode=AutoresetMode.DISABLED)
    start, _ = envs.reset(seed=4)
    envs.step([Action.DOWN, Action.UP])
    before, _, terminated, _, _ = envs.step([Action.DOWN, Action.RIGHT])
    assert terminated.tolist() == [True, False]
    snapshot = envs.save()
    for _ in range(2):
        with pytest.raises(ResetNeeded, match="row 0 is over"):
            envs.step([0, 0])
        after, _ = envs.reset(seed=4, options={"reset_mask": terminated})
        assert np.array_equal(after, [start[0], before[1]])
        envs.step([0, 0])
        envs.restore(snapshot)
    with pytest.raises(ValueError, match="reset_mask must be 2 bools"):
        envs.reset(options={"reset_mask": [1, 0]})


def test_calls_and_attributes_answer_for_every_row():
    envs = ouro.SnakeVectorEnv(2, render_mode="ansi")
    envs.reset(seed=0)
    assert envs.call("render") == envs.render()
    assert envs.get_attr("action_space") == (envs.single_action_space,) * 2
    assert [mask.shape for mask in envs.call("action_masks")] == [(4,), (4,)]
    envs.set_attr("render_mode", [None, None])
    assert envs.render() is None


@pytest.mark.parametrize("env", [ouro.SnakeEnv(), ouro.SnakeVectorEnv()])
def test_unknown_reset_options_are_named(env):
    with pytest.raises(ValueError, match=r"takes the options .*position, not colour"):
        env.reset(options={"colour": "red"})


@pytest.mark.parametrize(
    ("options", "query"),
    [
        ({"size": "12x7", "revision": 1}, "size=12x7"),
        ({"size": 9, "interval": 90}, "size=9x9&pace=steady&interval=90"),
        ({"maze": "Gates"}, "maze=gates&wrap=on"),
        ({"maze": "gates", "wrap": False}, "maze=gates&wrap=off"),
        ({"maze": Path("levels/walls/coil.txt")}, "maze=coil&wrap=off"),
        ({"twists": "keys+dark", "pace": "Slow"}, "pace=slow&twists=keys,dark"),
    ],
)
def test_options_mean_what_the_flags_mean(options, query):
    env = ouro.SnakeEnv(seed=6, **options)
    env.reset()
    command = [OURO, "replay", "info", "--json", "-"]
    verdict = json.loads(subprocess.check_output(command, input=env.replay()))
    assert (verdict["options"], verdict["seed"]) == (f"mode=classic&{query}", "6")


@pytest.mark.parametrize(
    ("options", "error", "cause"),
    [
        ({"size": "12 by 7"}, ValueError, "size must be like"),
        ({"size": 8, "width": 8}, ValueError, "give only one"),
        ({"max_episode_steps": 0}, ValueError, "max_episode_steps must be from 1"),
        ({"max_episode_steps": 5, "step_limit": 6}, ValueError, "another name for step_limit"),
        ({"maze": "gate"}, ValueError, "No such file .* one of the mazes brackets, channels"),
        ({"interval": 90, "pace": "slow"}, ValueError, "pace='steady' only"),
        ({"revision": 9}, ValueError, "revision=9: "),
        ({"rewards": {"death": -1}}, ValueError, "must be one of 'food'"),
        ({"rewards": {"win": 1e99}}, ValueError, "must be finite"),
        ({"rewards": 1}, TypeError, "rewards must be a dict"),
        ({"cell_size": 2}, ValueError, "observation='channels' or 'state' only"),
        ({"threads": 0}, ValueError, "threads must be from 1"),
        ({"autoreset_mode": "now"}, ValueError, "autoreset_mode must be one of"),
        ({"opponent": print}, ValueError, "classic has no seat"),
    ],
)
def test_bad_options_are_named(options, error, cause):
    with pytest.raises(error, match=cause):
        ouro.SnakeVectorEnv(**options)


@pytest.mark.parametrize("options", [{}, {"mode": "Duel", "autoreset_mode": "same_step"}])
def test_threads_and_copies_change_nothing(options):
    alone = ouro.SnakeVectorEnv(200, size=6, **options)
    crew = ouro.SnakeVectorEnv(200, size=6, threads=3, **options)
    assert np.array_equal(alone.reset(seed=1)[0], crew.reset(seed=1)[0])
    others = [crew, copy.deepcopy(crew), pickle.loads(pickle.dumps(crew))]
    moves = np.random.default_rng(0).integers(4, size=(20, 200))
    expected = [alone.step(actions) for actions in moves]
    for envs in others:
        assert data_equivalence([envs.step(actions) for actions in moves], expected, exact=True)
        envs.close()


def test_results_go_into_the_callers_arrays():
    envs, usual = (ouro.SnakeVectorEnv(3, size=6, observation="board") for _ in range(2))
    boards, rewards = np.zeros((5, 3, 6, 6), np.uint8), np.ones((5, 3), np.float32)
    envs.write_to(observations=boards[0])
    assert np.array_equal(envs.reset(seed=0)[0], boards[0]) and boards[0].any()
    expected = [usual.reset(seed=0)[0]]
    for step in range(1, 5):
        envs.write_to(boards[step], rewards[step])
        assert np.shares_memory(envs.step([Action.UP] * 3)[0], boards[step])
        expected.append(usual.step([Action.UP] * 3)[0])
    envs.write_to()
    envs.step([Action.UP] * 3)
    assert np.array_equal(boards, expected)
    assert rewards[4].tolist() == [-1] * 3
    assert (boards[0] == Sight.FOOD).sum() == 3

    with pytest.raises(TypeError, match="rewards must be a NumPy array of float32, not float64"):
        envs.write_to(rewards=np.zeros(3))
    with pytest.raises(ValueError, match=r"must have shape \(3, 6, 6\)"):
        envs.write_to(boards[0, :2])
    with pytest.raises(ValueError, match="contiguous"):
        envs.write_to(boards[:3, 0])


@pytest.mark.parametrize("how", ["vector_entry_point", "sync"])
def test_an_option_that_is_set_takes_effect_or_raises(how):
    envs = gymnasium.make_vec("Ouro/Feast-v0", 2, vectorization_mode=how)
    envs.reset(seed=1)
    envs.step([0, 0])
    asked = []

    def rival(observation):
        asked.append(observation)
        return np.zeros(observation.shape[:-2], int)

    envs.set_attr("opponent", rival)
    envs.set_attr("rewards", {"step": 0.5})
    assert envs.step([0, 0])[1].tolist() == [0.5, 0.5] and asked
    with pytest.raises(ValueError, match="width cannot be changed"):
        envs.set_attr("width", 9)
    with pytest.raises(ValueError, match="opponent must be one of"):
        envs.set_attr("opponent", "expert")
