"""Reads what reset and step return, in any of the usual conventions."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from qmaze.program import LevelError

# The keys of info under which an environment that resets in a game's last step leaves that game's last state.
FINAL_STATE_KEYS = ("final_obs", "final_observation", "terminal_observation")
# Where environments keep their state. A program may set it after reset, to choose its own start.
STATE_ATTRIBUTES = ("s", "state")


def read_reset(result: object, env: object) -> object:
    """Returns the observation, which may have come in a pair with an info, or only have been stored in env."""
    if isinstance(result, tuple) and len(result) == 2 and isinstance(result[1], Mapping):
        result = result[0]
    if result is not None:
        return result
    stored = (getattr(env, name, None) for name in STATE_ATTRIBUTES)
    return next(filter(is_plain_state, stored), None)  # None may itself be the state


def is_plain_state(value: object) -> bool:
    return isinstance(value, int | str | tuple | list | np.ndarray | np.integer)


def read_step(result: Any) -> tuple[object, float, bool, bool, Mapping[str, Any]]:  # noqa: ANN401
    """Returns the observation, the reward, terminated, truncated and the info."""
    if not isinstance(result, (tuple, list)) or not 3 <= len(result) <= 5:
        raise _unreadable(result)
    info = result[-1] if isinstance(result[-1], dict) else {}
    try:
        reward = float(result[1])
        terminated = bool(result[2])
    except (TypeError, ValueError):
        raise _unreadable(result) from None
    if len(result) == 5 or (len(result) == 4 and isinstance(result[3], bool | np.bool_)):
        return result[0], reward, terminated, bool(result[3]), info
    if info.get("TimeLimit.truncated"):  # the old gym's way to say that done is only the step limit
        return result[0], reward, False, True, info
    return result[0], reward, terminated, False, info


def final_state_key(info: Mapping[str, Any]) -> str | None:
    """Returns the key of a game's last state, if the environment has already begun the next game."""
    return next((key for key in FINAL_STATE_KEYS if key in info), None)


def _unreadable(result: object) -> LevelError:
    return LevelError(f"step returned {result!r:.80}; it must return 3 to 5 values, beginning state, reward, done")
