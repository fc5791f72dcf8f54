"""Reads a program's own Q-table by the environment's states and actions."""

import inspect
from collections.abc import Hashable, Mapping
from typing import Any

import numpy as np

from qmaze.keys import Convert, freeze
from qmaze.layouts import Layout, Row, State, choose_layout, shape_of
from qmaze.program import LevelError
from qmaze.spaces import read_space
from qmaze.wrappers import layers


class Table:
    """source is the table, or a function that returns it. state and action are the program's own conversions."""

    def __init__(self, source: object, env: object, state: Convert | None, action: Convert | None) -> None:
        self._function = source if callable(source) else None
        require_no_arguments(source)
        # The table as it was when last asked for.
        self.latest: Any = None if self._function else source
        self.convert_state = state
        self.convert_action = action
        # A space says nothing of a table that goes by the program's own conversion.
        self._state_space = None if state else read_space(getattr(env, "observation_space", None))
        self._action_space = None if action else read_space(getattr(env, "action_space", None))
        self._map_width = _map_width(layers(env)[-1])
        # What has been met so far, in order.
        self.states: list[State] = []
        self.actions: dict[Hashable, int] = {}
        self._states_by_key: dict[Hashable, State] = {}
        self._layout: Layout | None = None
        # The type and shape of the table for which the layout was chosen.
        self._form: object = None
        if not self._function:
            self._layout_of(source)

    def current(self) -> Any:  # noqa: ANN401
        """Returns the program's table as it now is."""
        if self._function:
            self.latest = self._function()
        return self.latest

    def state(self, observation: object) -> State:
        """Returns the state that the table has for what the environment gave."""
        value = self.convert_state(observation) if self.convert_state else observation
        key = freeze(value)
        return self._states_by_key.get(key) or self.state_by_key(key, str(value))

    def spell(self, observation: object) -> tuple[Hashable, str]:
        """Returns the arguments of state_by_key, with no look at the table, which may not have been made yet."""
        value = self.convert_state(observation) if self.convert_state else observation
        return freeze(value), str(value)

    def state_by_key(self, key: Hashable, text: str) -> State:
        if key in self._states_by_key:
            return self._states_by_key[key]
        layout = self._layout_of(self.current())
        usual_key = layout.usual_key(key) if layout else key
        if usual_key not in self._states_by_key:
            spellings: tuple[Hashable, ...] = (usual_key, text)
            if self._map_width and isinstance(key, int):
                spellings += (divmod(key, self._map_width),)
            self.states.append(State(len(self.states), usual_key, spellings))
            self._states_by_key[usual_key] = self.states[-1]
        self._states_by_key[key] = self._states_by_key[usual_key]
        return self._states_by_key[key]

    def action(self, taken: object) -> Hashable:
        """Returns the table's key for what step was given."""
        key = freeze(self.convert_action(taken) if self.convert_action else taken)
        if key in self.actions:
            return key
        if isinstance(key, tuple) and len(key) == 1 and self._action_space and not self._action_space.is_tuple:
            key = key[0]  # an array of one number
        self.action_number(key)
        return key

    def action_number(self, key: Hashable) -> int:
        """Returns an action's place among those met so far."""
        if key not in self.actions:
            self.actions[key] = len(self.actions)
            if self._layout:
                self._layout.note_action(key)
        return self.actions[key]

    def row(self, state: State) -> Row:
        if self._layout and not self._function:
            return self._layout.row(self.latest, state)
        table = self.current()
        layout = self._layout_of(table)
        return layout.row(table, state) if layout else {}

    def row_of_latest(self, state: State) -> Row:
        """Is row, but of the table that the function last returned, which the program may since have replaced."""
        layout = self._layout_of(self.latest)
        return layout.row(self.latest, state) if layout else {}

    def number_type(self) -> np.dtype[Any]:
        """Returns the type of the table's arrays, where they are NumPy's, and otherwise float."""
        table = self.current()
        if hasattr(table, "columns"):
            table = table.to_numpy()
        while isinstance(table, Mapping | list) and table:
            table = next(iter(table.values() if isinstance(table, Mapping) else table))
        if isinstance(table, np.ndarray) and table.dtype != object:
            return np.dtype(table.dtype)
        return np.dtype(float)

    def missing_entry(self, state: State, action: Hashable) -> LevelError:
        """Returns the error for a table that does not go by the environment's states and actions."""
        if state.key is None:
            return LevelError("the table has no entry for the state None; reset and step must return the state")
        table = self.current()
        if isinstance(table, Mapping):
            key, value = next(iter(table.items()))
            holds = f"It begins {key!r}: {value!r:.60}"
        else:
            holds = f"Its shape is {shape_of(table)}"
        return LevelError(
            f"the table has no entry for the state {state.key!r} and the action {action!r}. {holds}. If your program "
            "makes its own discrete states or actions from the environment's, pass that function as state= or action="
        )

    def _layout_of(self, table: Any) -> Layout | None:  # noqa: ANN401
        """Returns None until the table holds something, which shows how it is laid out."""
        form = (type(table), getattr(table, "shape", None))
        if form == self._form:
            return self._layout
        if table is None and self._function:
            return None
        if not shape_of(table):
            raise LevelError(
                f"the table is of type {type(table).__name__}; it must be an array, a list, a dict, a DataFrame, "
                "or a function that returns one"
            )
        if len(table) == 0:
            return None
        if self.number_type() == np.float16:
            raise LevelError("float16 rounds too much for a rule to be read; make the table of float32 or float64")
        self._layout = choose_layout(table, self._state_space, self._action_space)
        self._form = form
        for action in self.actions:
            self._layout.note_action(action)
        return self._layout


def require_no_arguments(table: object) -> None:
    """Refuses a function such as Q(state, action). Anything but a function passes."""
    if not (inspect.isfunction(table) or inspect.ismethod(table)):
        return
    try:
        inspect.signature(table).bind()
    except TypeError:
        raise LevelError(
            "a function for the table takes no arguments and returns all of it, as in lambda: agent.Q"
        ) from None


def _map_width(env: object) -> int | None:
    """Returns the number of columns, where the environment has it as FrozenLake or CliffWalking does."""
    shape = getattr(env, "shape", None)
    width = shape[-1] if isinstance(shape, tuple) and shape else getattr(env, "ncol", None)
    return int(width) if isinstance(width, int | np.integer) else None
