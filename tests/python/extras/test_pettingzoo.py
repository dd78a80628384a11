"""PettingZoo's own tests and wrappers. tools/test-extra.sh runs this."""

import pytest
from pettingzoo import ParallelEnv
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test
from pettingzoo.utils import parallel_to_aec

from ouro.pettingzoo import parallel_env


@pytest.mark.parametrize(
    "options",
    [
        {"mode": "blockade"},
        {"mode": "feast", "rounds": 3, "observation": "channels"},
        {"mode": "melee", "snakes": 8},
        {"mode": "melee", "snakes": 3, "rounds": 2, "observation": "board"},
        {"mode": "melee", "snakes": 4, "respawn": True},
        {"snakes": 4, "opponents": {"snake_0": "easy", "snake_2": lambda observation: 0}},
    ],
)
def test_the_parallel_api(options):
    env = parallel_env(**options)
    assert isinstance(env, ParallelEnv)
    with pytest.warns(UserWarning) as caught:
        parallel_api_test(env)
    assert [str(warning.message) for warning in caught] == ["reset() ignores the options options"]
    parallel_seed_test(lambda: parallel_env(**options))


@pytest.mark.filterwarnings("ignore::UserWarning")  # advice, such as on naming and on symmetry
def test_turn_by_turn():
    api_test(parallel_to_aec(parallel_env(snakes=4)))
