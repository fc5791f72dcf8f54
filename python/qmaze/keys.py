"""Turns a program's states and actions, of whatever kind, into keys that can be compared and kept."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any

from qmaze.program import LevelError

# What state= and action= are: a function from the environment's value to the table's.
Convert = Callable[[Any], Any]


def freeze(value: object) -> Hashable:
    """Returns a key for a value. Arrays and lists become tuples, and NumPy's numbers become Python's."""
    if type(value) is int:
        return value
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, tuple | list):
        return tuple(map(freeze, value))
    if isinstance(value, Hashable):
        return value
    if isinstance(value, Mapping):
        return freeze(list(value.items()))
    if isinstance(value, set):
        return frozenset(value)
    raise LevelError(f"{value!r} cannot be a table's key; give Watch a function that makes one, as state= or action=")


def names_of(keys: Iterable[Hashable]) -> list[str]:
    """Returns a name for each key. No two are alike, even where the keys print alike, as 1 and "1" do."""
    names: list[str] = []
    taken: set[str] = set()
    for key in keys:
        name = str(key)
        if not name or name != name.strip() or not name.isprintable():
            name = repr(name)  # a reader of CSV may trim a cell
        if name in taken:
            name = f"{name} #{len(names)}"
        names.append(name)
        taken.add(name)
    return names
