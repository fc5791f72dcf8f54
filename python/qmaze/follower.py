"""Follows an environment from state to state, through its resets, and tells a Recorder of each move."""

import inspect
from collections.abc import Hashable
from typing import Any

from qmaze.keys import freeze
from qmaze.layouts import State
from qmaze.program import LevelError
from qmaze.recorder import Move, Recorder
from qmaze.results import STATE_ATTRIBUTES, final_state_key, is_plain_state, read_reset, read_step
from qmaze.wrappers import is_a, layers

# The kinds of *args and **kwargs.
CATCH_ALLS = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)


class Follower:
    """Its reset and step call the environment's, and return just what those gave."""

    def __init__(self, env: Any, recorder: Recorder) -> None:  # noqa: ANN401
        self._env = env
        self._inner = layers(env)[-1]
        self._recorder = recorder
        self._table = recorder.table
        self._action_place, self._action_name = _action_parameter(env)
        self._resets_on_next_step = any(is_a(layer, "Autoreset") for layer in layers(env))
        self._next_step_is_a_reset = False
        self._state: State | None = None
        # A game's start, from its reset until its first move.
        self._start: tuple[Hashable, str] | None = None
        # The attribute that held that start, and its value then.
        self._start_attribute: tuple[str, Hashable] | None = None

    def reset(self, arguments: tuple[Any, ...], options: dict[str, Any]) -> Any:  # noqa: ANN401
        self._recorder.before_reset()
        result = self._env.reset(*arguments, **options)
        self._begin_game(read_reset(result, self._inner))
        return result

    def step(self, arguments: tuple[Any, ...], options: dict[str, Any]) -> Any:  # noqa: ANN401
        if self._next_step_is_a_reset:
            self._recorder.before_reset()
            result = self._env.step(*arguments, **options)
            self._begin_game(result[0])
            return result

        action = self._table.action(self._action_among(arguments, options))
        first = self._start is not None
        state = self._take_start(self._start) if self._start else self._state
        if state:
            self._recorder.before_move(state, action, first)
        result = self._env.step(*arguments, **options)
        observation, reward, terminated, truncated, info = read_step(result)
        self._start = None

        final_key = None
        if terminated or truncated:
            self._next_step_is_a_reset = self._resets_on_next_step
            final_key = final_state_key(info)
        self._state = self._table.state(info[final_key] if final_key else observation)
        if state:  # with no reset before it, the first move is from an unknown state
            self._recorder.after_move(Move(state, action, reward, self._state, terminated, truncated, first))
        if final_key:
            self._begin_game(observation)
        return result

    def _action_among(self, arguments: tuple[Any, ...], options: dict[str, Any]) -> object:
        if self._action_place < len(arguments):
            return arguments[self._action_place]
        if self._action_name not in options:
            raise LevelError("step was given no action")
        return options[self._action_name]

    def _begin_game(self, observation: object) -> None:
        self._next_step_is_a_reset = False
        self._start = self._table.spell(observation)
        self._start_attribute = None
        if not is_plain_state(observation):
            return
        for name in STATE_ATTRIBUTES:
            value = getattr(self._inner, name, None)
            if is_plain_state(value) and freeze(value) == freeze(observation):
                self._start_attribute = (name, freeze(value))

    def _take_start(self, start: tuple[Hashable, str]) -> State:
        if self._start_attribute:
            name, value_at_reset = self._start_attribute
            value = getattr(self._inner, name)
            if freeze(value) != value_at_reset:
                return self._table.state(value)
        return self._table.state_by_key(*start)


def _action_parameter(env: Any) -> tuple[int, str]:  # noqa: ANN401
    """Returns the place and name of step's parameter for the action: the one so named, or else the first."""
    parameters = inspect.signature(env.step).parameters.values()
    names = [parameter.name for parameter in parameters if parameter.kind not in CATCH_ALLS]
    if "action" in names:
        return names.index("action"), "action"
    return 0, names[0] if names else "action"
