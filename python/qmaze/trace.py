"""Writes a recorded run as the CSV that game check reads."""

from collections.abc import Iterable, Sequence

from qmaze.program import StrPath
from qmaze.spool import SEEN_LENGTH, Line

HEADER = "state,action,reward,next_state,terminated,q,truncated,first"


def write_trace(
    path: StrPath, lines: Iterable[Line], states: Sequence[str], actions: Sequence[str | None], initial: float
) -> None:
    """states and actions are what to write for each. An action of None is a spare column, and is left out.

    initial is written for an entry that a dict does not have yet.
    """
    state_cells = [_cell(name) for name in states]
    action_cells = [name and _cell(name) for name in actions]
    with open(path, "w", encoding="utf-8", newline="") as file:
        file.write(f"{HEADER}\n")
        for line in lines:
            if len(line) == SEEN_LENGTH:
                state, action, q = line
                if action_cells[action]:
                    file.write(f"{state_cells[state]},{action_cells[action]},,,,{q!r}\n")
                continue
            state, action, q, reward, next_state, terminated, truncated, first = line
            file.write(
                f"{state_cells[state]},{action_cells[action]},{reward!r},{state_cells[next_state]},"
                f"{terminated:d},{initial if q is None else q!r},{truncated:d},{first:d}\n"
            )


def _cell(name: str) -> str:
    if name.isalnum():
        return name
    doubled = name.replace('"', '""')
    return f'"{doubled}"'
