"""Many games for Stable-Baselines3, which `pip install ".[sb3]"` installs."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import VecEnv

from ouro._batch import Bytes, Flags
from ouro._game import Info, refuse_unknown
from ouro.vector import SnakeVectorEnv


class SnakeVecEnv(VecEnv):
    """It takes what `SnakeVectorEnv` takes, and steps all its games in one call likewise.

    The trainers cannot skip a row. So while a snake is out and its game goes on, its row is blank,
    earns nothing and has one action that is not masked: there is nothing in it to learn from.
    """

    def __init__(self, num_envs: int = 1, **options: Any) -> None:
        # The trainers keep each step's arrays, so `copy` must stay on.
        self.vector = SnakeVectorEnv(num_envs, **options, copy=True, autoreset_mode="same_step")
        spaces = self.vector.single_observation_space, self.vector.single_action_space
        super().__init__(self.vector.num_envs, *spaces)

    def reset(self) -> Bytes:
        """Where a game has several rows, the first one's seed and options count."""
        players = self.vector._batch.players
        for options in self._options:
            refuse_unknown(options, "position")
        seeds = self._seeds[::players]
        observations, _ = self.vector.reset(
            seed=None if seeds[0] is None else seeds,
            options={"position": [each.get("position") for each in self._options[::players]]},
        )
        self._reset_seeds()
        self._reset_options()
        return observations

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Bytes, NDArray[np.float32], Flags, list[Info]]:
        observations, rewards, terminated, truncated, info = self.vector.step(self._actions)
        dones = terminated | truncated
        infos: list[Info] = [{"TimeLimit.truncated": cut} for cut in truncated.tolist()]
        for row in dones.nonzero()[0]:
            final = info["final_info"]
            infos[row] |= {key: final[key].item(row) for key in final if not key.startswith("_")}
            infos[row]["is_success"] = final["outcome"][row] == "win"
            infos[row]["terminal_observation"] = info["final_obs"][row]
            if final["outcome"][row] == "loss":  # it was out already, so nothing was cut short
                infos[row]["TimeLimit.truncated"] = False
        if "alive" in info:
            observations[~info["alive"]] = 0
            for own, alive in zip(infos, info["alive"].tolist(), strict=True):
                own["alive"] = alive
        return observations, rewards, dones, infos

    def action_masks(self) -> Flags:
        masks = self.vector.action_masks()
        if self.vector._has_dead_rows:
            masks[~self.vector.alive(), 1:] = False
        return masks

    def close(self) -> None:
        self.vector.close()

    def get_images(self) -> list[Any]:
        return list(self.vector.call("render"))

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        value = getattr(self.vector, attr_name)
        values = (value,) * self.num_envs if callable(value) else self.vector.get_attr(attr_name)
        return [values[row] for row in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        if len(set(self._get_indices(indices))) != self.num_envs:
            raise ValueError(f"the rows share {attr_name}, so set it for all")
        self.vector.set_attr(attr_name, [value] * self.num_envs)

    def env_method(
        self, method_name: str, *args: Any, indices: Any = None, **kwargs: Any
    ) -> list[Any]:
        if method_name == "action_masks":
            results = tuple(self.action_masks())
        else:
            results = self.vector.call(method_name, *args, **kwargs)
        return [results[row] for row in self._get_indices(indices)]

    def env_is_wrapped(self, wrapper_class: Any, indices: Any = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]
