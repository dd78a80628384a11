"""Duels and Melee for PettingZoo, which `pip install ".[pettingzoo]"` installs."""

from pettingzoo import ParallelEnv

from ouro.match import SnakeMatchEnv


class SnakeParallelEnv(SnakeMatchEnv, ParallelEnv):
    """It takes what `SnakeMatchEnv` takes."""


parallel_env = SnakeParallelEnv
