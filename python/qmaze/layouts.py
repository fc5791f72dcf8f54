"""The ways in which people lay out a Q-table. Each layout finds a state's row, and never changes the table."""

import math
import numbers
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from qmaze.program import LevelError
from qmaze.spaces import Space

# A copy of one state's values, by action. It lacks what the table lacks.
Row = dict[Hashable, float]


@dataclass(frozen=True, eq=False, slots=True)
class State:
    """A state as the table knows it. There is one object for each, so they compare by identity."""

    # Its place among the states in the order that they were met.
    number: int
    key: Hashable
    # What a dict may have it under: the key, its str(), and on a map its row and column.
    spellings: tuple[Hashable, ...]


class Layout:
    """states and actions are the environment's spaces, where it has discrete ones that the table goes by."""

    def __init__(self, states: Space | None, actions: Space | None) -> None:
        self.states = states
        self.actions = actions
        self._action_keys = actions.values() if actions else []
        self._actions_are_columns = self._action_keys == list(range(len(self._action_keys)))

    def row(self, table: Any, state: State) -> Row:  # noqa: ANN401
        raise NotImplementedError

    def usual_key(self, key: Hashable) -> Hashable:
        """Returns one key for all of the keys that lead to the same row."""
        return key

    def note_action(self, action: Hashable) -> None:
        """Hears of an action that has been taken for the first time."""

    def _label(self, values: Any) -> Row:  # noqa: ANN401
        """Copies a row that is an array, a list or a dict."""
        if isinstance(values, np.ndarray):
            values = (values if values.ndim == 1 else values.ravel()).tolist()
        elif hasattr(values, "items"):
            return dict(values.items())
        elif hasattr(values, "tolist"):
            values = values.tolist()
        if self._actions_are_columns or len(values) != len(self._action_keys):
            return dict(enumerate(values))
        return dict(zip(self._action_keys, values, strict=True))


class Array(Layout):
    """An array of any rank, or lists in lists. The leading axes are the state's, and the rest the action's."""

    def __init__(self, states: Space | None, actions: Space | None, shape: tuple[int, ...]) -> None:
        super().__init__(states, actions)
        action_axes = 1
        if actions and shape[-len(actions.sizes) :] == actions.sizes:
            action_axes = len(actions.sizes)
        self._sizes = shape[:-action_axes]
        self._indexes: dict[State, tuple[int, ...] | None] = {}

    def row(self, table: Any, state: State) -> Row:  # noqa: ANN401
        if state not in self._indexes:
            self._indexes[state] = self._index(state.key)
        index = self._indexes[state]
        if index is None:
            return {}
        try:
            for part in index:
                table = table[part]
        except IndexError:  # a state that ends the game needs no row
            return {}
        return self._label(table)

    def usual_key(self, key: Hashable) -> Hashable:
        """A bin of -1 is the last bin, as it is to the program that indexes by it."""
        parts = _whole_parts(key)
        if self.states or parts is None or len(parts) != len(self._sizes):
            return key
        wrapped = [part + size if -size <= part < 0 else part for part, size in zip(parts, self._sizes, strict=True)]
        return tuple(wrapped) if isinstance(key, tuple) else wrapped[0]

    def _index(self, key: Hashable) -> tuple[int, ...] | None:
        parts = _whole_parts(key)
        if parts is None:
            return None
        space = self.states
        rows = math.prod(self._sizes)
        if space and space.count == rows and len(parts) == len(space.sizes):
            # The table has just a row for each state, so its first row is for the least state.
            parts = tuple(part - start for part, start in zip(parts, space.starts, strict=True))
            if not all(0 <= part < size for part, size in zip(parts, space.sizes, strict=True)):
                return None
            if len(parts) != len(self._sizes):
                parts = (int(np.ravel_multi_index(parts, space.sizes)),)
        if len(parts) == len(self._sizes):
            return parts
        if len(parts) == 1 and 0 <= parts[0] < rows:
            return tuple(int(part) for part in np.unravel_index(parts[0], self._sizes))
        return None


class Reshaped(Array):
    """An array that is flat, or that has a column for each state."""

    def __init__(self, states: Space, actions: Space, is_flat: bool) -> None:
        super().__init__(states, actions, (states.count, actions.count))
        self._is_flat = is_flat
        self._width = actions.count

    def row(self, table: Any, state: State) -> Row:  # noqa: ANN401
        index = self._index(state.key)
        if index is None:
            return {}
        if self._is_flat:
            first = index[0] * self._width
            return self._label(table[first : first + self._width])
        return self._label([float(values[index[0]]) for values in table])


class OneRow(Layout):
    """A bandit's table, which has a value for each action and knows no state."""

    def row(self, table: Any, state: State) -> Row:  # noqa: ANN401
        return self._label(table)

    def usual_key(self, key: Hashable) -> Hashable:
        return 0


class ByState(Layout):
    """A dict of rows, or dicts in dicts with a level for each part of the state."""

    def row(self, table: Any, state: State) -> Row:  # noqa: ANN401
        # Asking with "in" never adds a key to a defaultdict.
        for key in state.spellings:
            if key in table:
                return self._label(table[key])
        if not isinstance(state.key, tuple):
            return {}
        for part in state.key:
            if not isinstance(table, Mapping) or part not in table:
                return {}
            table = table[part]
        return {} if is_number(table) else self._label(table)


class ByPair(Layout):
    """A dict by (state, action), or by the state's parts and then the action, as in Q[row, column, action]."""

    def __init__(self, states: Space | None, actions: Space | None, is_spread: bool) -> None:
        super().__init__(states, actions)
        self._is_spread = is_spread
        self._known_actions = dict.fromkeys(self._action_keys)
        self._size_when_searched = 0

    def note_action(self, action: Hashable) -> None:
        self._known_actions[action] = None

    def row(self, table: Any, state: State) -> Row:  # noqa: ANN401
        # Only the keys tell of an action that is never taken. Searching as the table doubles costs little a step.
        if not self.actions and len(table) > 2 * self._size_when_searched:
            self._size_when_searched = len(table)
            self._known_actions.update((key[-1], None) for key in table if isinstance(key, tuple))
        for spelling in state.spellings:
            parts = spelling if self._is_spread and isinstance(spelling, tuple) else (spelling,)
            row = {action: table[key] for action in self._known_actions if (key := (*parts, action)) in table}
            if row:
                return row
        return {}


class Frame(Layout):
    """A pandas DataFrame, with states down its index and actions across."""

    def row(self, table: Any, state: State) -> Row:  # noqa: ANN401
        place = self._place(table.index, state)
        if place is None:
            return {}
        values = table.to_numpy()[place].tolist()
        columns = table.columns.tolist()
        if self.actions and set(columns) != set(self._action_keys):
            return self._label(values)  # the columns' names are only captions
        return dict(zip(columns, values, strict=True))

    def _place(self, index: Any, state: State) -> int | None:  # noqa: ANN401
        for key in state.spellings:
            if key in index and isinstance(place := index.get_loc(key), numbers.Integral):
                return int(place)
        if self.states and self.states.count == len(index) and isinstance(state.key, int):
            return state.key - self.states.starts[0]
        return None


def choose_layout(table: Any, states: Space | None, actions: Space | None) -> Layout:  # noqa: ANN401
    """Tells a table's layout from what it holds, which must be something."""
    if hasattr(table, "columns"):
        return Frame(states, actions)
    if isinstance(table, Mapping):
        return _dict_layout(table, states, actions)
    return _array_layout(shape_of(table), states, actions)


def _dict_layout(table: Mapping[Any, Any], states: Space | None, actions: Space | None) -> Layout:
    key, value = next(iter(table.items()))
    if not is_number(value):
        return ByState(states, actions)
    if isinstance(key, tuple):
        return ByPair(states, actions, is_spread=len(key) > 2)
    if states and states.count > 1:
        raise LevelError(f"the table's key {key!r} is no pair of a state and an action")
    return OneRow(states, actions)


def _array_layout(shape: tuple[int, ...], states: Space | None, actions: Space | None) -> Layout:
    if len(shape) == 1 and (not states or states.count == 1):
        return OneRow(states, actions)
    if states and actions:
        needed = (states.count, actions.count)
        if shape == (math.prod(needed),):
            return Reshaped(states, actions, is_flat=True)
        if shape != needed and shape == needed[::-1]:
            return Reshaped(states, actions, is_flat=False)
        if len(shape) == 1 or (not states.is_tuple and math.prod(shape) < math.prod(needed)):
            raise LevelError(f"the table's shape is {shape}, but this environment needs {needed}")
    return Array(states, actions, shape)


def shape_of(table: Any) -> tuple[int, ...]:  # noqa: ANN401
    """Goes by the first item of each list, as rows may differ in length."""
    if hasattr(table, "shape"):
        return tuple(table.shape)
    if isinstance(table, Mapping):
        return (len(table),)
    if isinstance(table, Sequence) and not isinstance(table, str):
        return (len(table), *shape_of(table[0])) if table else (0,)
    return ()


def is_number(value: object) -> bool:
    return isinstance(value, numbers.Real)


def _whole_parts(key: Hashable) -> tuple[int, ...] | None:
    """Returns the whole numbers that a key is made of, or None if it holds anything else."""
    if isinstance(key, int) or (isinstance(key, float) and key.is_integer()):
        return (int(key),)
    if not isinstance(key, tuple):
        return None
    parts: tuple[int, ...] = ()
    for item in key:
        inner = _whole_parts(item)
        if inner is None:
            return None
        parts += inner
    return parts
