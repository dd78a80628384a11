"""Real training with Stable-Baselines3. tools/test-extra.sh runs this."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from stable_baselines3 import DQN, PPO
from stable_baselines3.common.env_checker import check_env
from stable_baselines3.common.evaluation import evaluate_policy
from stable_baselines3.common.vec_env import DummyVecEnv, VecFrameStack, VecMonitor

import ouro
from ouro.sb3 import SnakeVecEnv

OURO = Path(os.environ["OURO_BUILD"], "ouro")


def test_it_steps_as_a_list_of_single_environments_does():
    options = {"mode": "blockade", "size": 8, "opponent": "easy", "max_episode_steps": 4}
    ours, theirs = SnakeVecEnv(4, **options), DummyVecEnv([lambda: ouro.SnakeEnv(**options)] * 4)
    assert ours.seed(5) == theirs.seed(5)
    assert np.array_equal(ours.reset(), theirs.reset())
    causes = set()
    for actions in np.random.default_rng(0).integers(4, size=(40, 4)):
        *results, infos = ours.step(actions)
        *expected, expected_infos = theirs.step(actions)
        assert all(np.array_equal(a, b) for a, b in zip(results, expected, strict=True))
        for info, other in zip(infos, expected_infos, strict=True):
            assert other.keys() - info.keys() <= {"score", "action_mask"}
            assert all(np.array_equal(info[key], other[key]) for key in info.keys() & other.keys())
            causes.add(info.get("outcome"))
        assert np.array_equal(ours.env_method("action_masks"), theirs.env_method("action_masks"))
    assert {"loss", "unfinished"} <= causes
    assert ours.has_attr("action_masks") and not ours.has_attr("colour")


def test_positions_and_pictures():
    envs = SnakeVecEnv(2, size=4, observation="board", render_mode="rgb_array")
    envs.set_options([{}, {"position": "*...\n....\n....\n.>>@\n"}])
    assert envs.reset()[1, 3, 3] == ouro.Sight.OWN_HEAD + ouro.Action.RIGHT
    assert envs.render().shape == (128, 64, 3)


@pytest.mark.parametrize("options", [{}, {"mode": "melee"}, {"size": "4x9", "twists": "keys"}])
def test_the_stock_convolutional_policy_takes_channels(options):
    check_env(ouro.SnakeEnv(observation="channels", **options))
    envs = SnakeVecEnv(4, observation="channels", **options)
    PPO("CnnPolicy", envs, n_steps=16, n_epochs=1).learn(64)
    DQN("CnnPolicy", VecFrameStack(envs, 2), buffer_size=200, learning_starts=20).learn(64)


def test_a_trained_policy_beats_its_start_and_plays_in_the_arena(tmp_path):
    envs = VecMonitor(SnakeVecEnv(64, size=6))
    model = PPO("MlpPolicy", envs, n_steps=32, batch_size=512, learning_rate=2e-3, seed=0)
    before, _ = evaluate_policy(model, envs, 128)
    after, _ = evaluate_policy(model.learn(100_000), envs, 128)
    assert after > before + 1

    model.save(tmp_path / "agent")
    code = f"""import ouro, stable_baselines3
ouro.run_bot(stable_baselines3.PPO.load({str(tmp_path / "agent")!r}).predict)"""
    command = [OURO, "arena", "--json", "--size", "6", "--max-steps", "300", "--timeout", "100000"]
    report = subprocess.check_output([*command, shlex.join([sys.executable, "-c", code])])
    bot = json.loads(report)["bots"][0]
    assert bot["forfeits"] == 0 and bot["mean_score"] > 1

    rivals = SnakeVecEnv(4, mode="feast", opponent=model.predict)
    rivals.reset()
    rivals.step(np.zeros(4, int))


def test_a_snake_that_is_out_leaves_nothing_to_learn_from():
    envs = SnakeVecEnv(4, mode="melee", snakes=4, opponent=None, observation="state")
    envs.seed(1)
    envs.reset()
    envs.step(np.zeros(4, int))
    observations, _, _, infos = envs.step(np.array([2, 3, 3, 3]))
    assert [info["alive"] for info in infos] == [False, True, True, True]
    assert not observations[0].any() and observations[1].any()
    assert envs.env_method("action_masks")[0].tolist() == [True, False, False, False]
