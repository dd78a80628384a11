"""Trains a Q-learning agent in a few seconds, compares it with random play, and saves a game."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

import ouro

SIDE = 10
GAMES = 512
STEPS = 3000
LEARNING_RATE = 0.05
DISCOUNT = 0.9

Boards = NDArray[np.uint8]
Masks = NDArray[np.bool_]
Numbers = NDArray[np.int64]
Table = NDArray[np.float64]

random = np.random.default_rng(0)


def situations(boards: Boards, safe: Masks) -> Numbers:
    """Sums up each game in one number: the heading, where the food lies and what is safe."""
    cells = boards.reshape(len(boards), -1)
    head_y, head_x = np.divmod(cells.argmax(1), SIDE)  # nothing has a higher number than the head
    food_y, food_x = np.divmod((cells == ouro.Sight.FOOD).argmax(1), SIDE)
    heading = cells.max(1) - ouro.Sight.OWN_HEAD
    parts = heading, np.sign(food_x - head_x) + 1, np.sign(food_y - head_y) + 1, safe @ [1, 2, 4, 8]
    return np.ravel_multi_index(parts, (4, 3, 3, 16))


def train() -> Table:
    envs = ouro.SnakeVectorEnv(GAMES, width=SIDE, height=SIDE, observation="board")
    values = np.zeros((4 * 3 * 3 * 16, 4))
    before = situations(envs.reset(seed=0)[0], envs.action_masks())
    playing: Masks = np.ones(GAMES, bool)
    for step in range(STEPS):
        exploring = random.random(GAMES) < 0.5 * (1 - step / STEPS)
        actions = np.where(exploring, random.integers(4, size=GAMES), values[before].argmax(1))
        boards, rewards, terminated, truncated, _ = envs.step(actions)
        after = situations(boards, envs.action_masks())
        error = rewards + DISCOUNT * values[after].max(1) * ~terminated - values[before, actions]
        values[before[playing], actions[playing]] += LEARNING_RATE * error[playing]
        # The step after an episode's end only starts the next, and teaches nothing.
        before, playing = after, ~(terminated | truncated)
    return values


def mean_score(env: ouro.SnakeEnv, policy: Callable[[int], int]) -> float:
    scores = []
    for seed in range(1000, 1100):
        board, info = env.reset(seed=seed)
        while "ending" not in info:
            situation = situations(board[None], env.action_masks()[None])[0]
            board, _, _, _, info = env.step(policy(situation))
        scores.append(info["score"])
    return float(np.mean(scores))


if __name__ == "__main__":
    values = train()
    env = ouro.SnakeEnv(width=SIDE, height=SIDE, observation="board")
    print(f"random play:   {mean_score(env, lambda _: int(random.integers(4))):.1f} foods a game")
    print(f"trained agent: {mean_score(env, lambda s: int(values[s].argmax())):.1f} foods a game")
    env.save_replay("agent.ouro")
    print(f"Its last game is in agent.ouro. Run `ouro serve` and watch it at\n{env.replay_url()}")
