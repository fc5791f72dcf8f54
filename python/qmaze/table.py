"""Reads a program's own Q-table, in whichever shape it keeps one, and never changes it."""

import math
from collections.abc import Callable, Mapping
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete, Tuple

from qmaze.program import LevelError

Env = gymnasium.Env[Any, Any]


class Table:
    """Gives the rows of an array, a list of lists or a dict. An entry that a dict lacks is NaN."""

    def __init__(self, values: object, env: Env) -> None:
        space, actions = env.observation_space, env.action_space
        parts = space.spaces if isinstance(space, Tuple) else (space,)
        counted = [part for part in parts if isinstance(part, Discrete)]
        if len(counted) < len(parts) or not isinstance(actions, Discrete):
            raise LevelError(f"a Q-table needs discrete states and actions, not {space} and {actions}")
        self._sizes, self._starts = [int(part.n) for part in counted], [int(part.start) for part in counted]
        self._is_tuple = isinstance(space, Tuple)
        self._columns = getattr(env.unwrapped, "ncol", None) or getattr(env.unwrapped, "shape", [0, 0])[-1]
        self.states, self.actions, self.first_action = math.prod(self._sizes), int(actions.n), int(actions.start)
        self._values: Any = values
        self.row: Callable[[int], list[float]] = self._first_dict_row if isinstance(values, Mapping) else self._array()

    def number(self, observation: Any) -> int:  # noqa: ANN401
        """Returns a state's number, from 0."""
        if not self._is_tuple:
            return int(observation) - self._starts[0]
        state = 0
        for part, size, start in zip(observation, self._sizes, self._starts, strict=True):
            state = state * size + int(part) - start
        return state

    def rows(self) -> list[list[float]]:
        """Has 0 for what a dict lacks, and keeps a NaN of the program's own."""
        return [[0 if value is math.nan else value for value in self.row(state)] for state in range(self.states)]

    def _observation(self, state: int) -> int | tuple[int, ...]:
        if not self._is_tuple:
            return state + self._starts[0]
        return tuple(int(part) + start for part, start in zip(np.unravel_index(state, self._sizes), self._starts))  # noqa: B905

    def _array(self) -> Callable[[int], list[float]]:
        values, shape = self._values, tuple(np.shape(self._values))
        if hasattr(values, "iloc"):
            return lambda state: values.iloc[state].tolist()
        if shape == (self.states, self.actions):
            return (
                (lambda state: list(values[state]))
                if isinstance(values, list)
                else lambda state: values[state].tolist()
            )
        if shape == (self.actions, self.states):
            return lambda state: [float(row[state]) for row in values]
        if shape == (self.states * self.actions,):
            return lambda state: list(map(float, values[state * self.actions :][: self.actions]))
        if shape[-1:] != (self.actions,) or math.prod(shape[:-1]) != self.states:
            raise LevelError(f"the table's shape is {shape}, but this environment needs {self.states, self.actions}")
        places = list(np.ndindex(shape[:-1]))

        def nested(state: int) -> list[float]:
            row = values
            for index in places[state]:
                row = row[index]
            return list(map(float, row))

        return nested

    def _first_dict_row(self, state: int) -> list[float]:
        """Stands in for row until the dict has a key, which shows how it is laid out."""
        values, nothing = self._values, [math.nan] * self.actions
        if not values:
            return nothing
        key, value = next(iter(values.items()))
        by_pair = isinstance(value, int | float | np.number)
        if by_pair and not (isinstance(key, tuple) and isinstance(key[-1], int | np.integer)):
            raise LevelError(f"the table's key {key!r} is no pair of a state and an action's number")
        flat = by_pair and len(key) > 2
        key_of = self._keys(key[:-1] if flat else key[0] if by_pair else key)
        actions = range(self.first_action, self.first_action + self.actions)

        def pairs(state: int) -> list[float]:
            key = key_of(state)
            return [values.get((*key, action) if flat else (key, action), math.nan) for action in actions]

        def rows(state: int) -> list[float]:
            row = values.get(key_of(state), nothing)
            if not isinstance(row, Mapping):
                return row.tolist() if isinstance(row, np.ndarray) else list(row)
            if row and not isinstance(name := next(iter(row)), int | np.integer):
                raise LevelError(f"the table names an action {name!r}; use the numbers that env.step takes")
            return [row.get(action, math.nan) for action in actions]

        self.row = pairs if by_pair else rows
        return self.row(state)

    def _keys(self, example: object) -> Callable[[int], Any]:
        if isinstance(example, str) and (self._is_tuple or example.isdigit()):
            return lambda state: str(self._observation(state))
        if isinstance(example, tuple) and not self._is_tuple and len(example) == 2 and self._columns:
            return lambda state: divmod(state, self._columns)
        if isinstance(example, tuple if self._is_tuple else int | np.integer):
            return self._observation
        raise LevelError(f"the table's key {example!r} is neither a state of this environment nor its row and column")
