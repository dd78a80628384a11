"""A caller's function that chooses moves."""

import inspect
from collections.abc import Callable
from typing import Any

Policy = Callable[..., Any]
Chooser = Callable[[Any, Any], Any]


def chooser(policy: Policy) -> Chooser:
    """Gives a policy the observation, and the safe moves too if it has `action_masks`."""
    try:
        wants_masks = "action_masks" in inspect.signature(policy).parameters
    except ValueError:  # a built-in function may have no signature
        wants_masks = False

    def choose(observation: Any, masks: Any) -> Any:
        answer = policy(observation, action_masks=masks) if wants_masks else policy(observation)
        # Stable-Baselines3's predict() adds a state, which is None unless the network has a memory.
        has_state = isinstance(answer, tuple) and len(answer) == 2 and answer[1] is None
        return answer[0] if has_state else answer

    return choose
