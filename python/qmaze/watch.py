"""Records what a program does to its table, for the checker to read."""

import math
import tempfile
from array import array
from pathlib import Path
from typing import Any, SupportsFloat

import gymnasium

from qmaze.program import LevelError, StrPath
from qmaze.report import Level, Report, check
from qmaze.table import Env, Table

HEADER = "state,action,reward,next_state,terminated,q,truncated,first"
WIDTH = HEADER.count(",") + 1


class Watch(gymnasium.Wrapper[Any, Any, Any, Any]):
    """Wraps an environment, and sees each move and what it changes in a table.

    Only the first max_lines moves and changes are kept, at 64 bytes each.
    """

    def __init__(self, env: Env, table: object, max_lines: int = 200_000) -> None:
        super().__init__(env)
        if getattr(table, "dtype", None) == "float16":
            raise LevelError("float16 rounds too much for a rule to be read; make the table of float32 or float64")
        self._values, self._table = table, Table(table, env)
        self._log, self._room = array("d"), max_lines * WIDTH
        self._seen: dict[int, list[float]] = {}
        self._state, self._first = 0, True
        # The latest move, which the program has yet to learn from.
        self._move: tuple[int, int, float, int, bool, bool, bool] | None = None
        # Where a game's last move is in the log, if it had changed nothing by the reset.
        self._late: int | None = None

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        move, at = self._move, len(self._log)
        before = move and self._seen[move[0]][move[1]]
        self._settle()
        if move and (before != before or before == self._log[at + 5]):
            self._late = at
        observation, info = self.env.reset(seed=seed, options=options)
        self._state, self._first = self._table.number(observation), True
        if len(self._log) < self._room:
            self._look(self._state, self._table.row(self._state))
        return observation, info

    def step(self, action: Any) -> tuple[Any, SupportsFloat, bool, bool, dict[str, Any]]:  # noqa: ANN401
        self._settle()
        result = self.env.step(action)
        if len(self._log) < self._room:
            table = self._table
            state = table.number(result[0])
            self._look(state, table.row(state))
            action = int(action) - table.first_action
            self._move = self._state, action, float(result[1]), state, result[2], result[3], self._first
            self._state, self._first = state, False
        return result

    def _settle(self) -> None:
        """Logs the latest move, with what its entry now holds."""
        if self._late is not None:  # some loops reset first, and update after
            at, self._late = self._late, None
            state, action = int(self._log[at]), int(self._log[at + 1])
            if (value := self._table.row(state)[action]) == value:
                self._log[at + 5] = self._seen[state][action] = value
        if self._move is None:
            return
        state, action, reward, to, terminated, truncated, first = self._move
        row, self._move = self._table.row(state), None
        value = self._seen[state][action] = row[action]
        self._log.extend((state, action, reward, to, terminated, 0 if value is math.nan else value, truncated, first))
        self._look(state, row)

    def _look(self, state: int, row: list[float]) -> None:
        """Logs each entry of a row that is not as it was last seen."""
        seen = self._seen.get(state)
        if row == seen:
            return
        for action, value in enumerate(row):
            if value == value and (seen is None or value != seen[action]):
                self._log.extend((state, action, 0, -1, 0, value, 0, 0))
        self._seen[state] = row

    def save(self, path: StrPath) -> None:
        """Writes the trace, for game check --trace or to drop on the window."""
        self._settle()
        with open(path, "w", encoding="utf-8") as file:
            print(HEADER, file=file)
            file.writelines(
                f"{s:.0f},{a:.0f},,,,{q!r}\n"
                if to < 0
                else f"{s:.0f},{a:.0f},{r!r},{to:.0f},{over:.0f},{q!r},{cut:.0f},{first:.0f}\n"
                for s, a, r, to, over, q, cut, first in zip(*[iter(self._log)] * WIDTH, strict=True)
            )

    def report(self, *, show: bool = True, **meant: float) -> Report:
        """Reads the rule off the updates so far. alpha= and gamma= say what you meant it to use."""
        level = Level(self.env)
        if self._move is None and max(self._log[3::WIDTH], default=-1) < 0:
            raise LevelError("no move has been made yet; train with the environment that Watch returned")
        with tempfile.TemporaryDirectory() as folder:
            self.save(trace := Path(folder, "trace.csv"))
            report = level.check(Path(folder), [f"--trace={trace}"], meant)
            if any(finding["id"] == "wrong-rules" for finding in report.findings):
                # These moves are the environment's own, so it is P that does not describe it.
                level.has_rules = False
                report = level.check(Path(folder), [f"--trace={trace}"], meant)
        if level.has_rules:
            gamma = report.rule and report.rule["agent"] and {"gamma": report.rule["gamma"]}
            report.add_table(check(self._values, self.env, show=False, **gamma or {}))
        return report.shown(show)
