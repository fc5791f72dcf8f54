"""Decides when to look at a program's table, and logs each move and each value that is seen to have changed.

The program learns from a move after step has returned. So a move is held as pending, and is logged with
its entry's new value when the program next steps or resets.
"""

import copy
import itertools
import weakref
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from qmaze.layouts import Row, State
from qmaze.spool import Line, Spool
from qmaze.table import Table

# A table that has no entry for any of so many states goes by other states than the environment's.
# Saying so at once keeps continuous states from filling the memory.
MOST_STATES_WITH_NO_ENTRY = 20_000


@dataclass(slots=True)
class Move:
    state: State
    action: Hashable
    reward: float
    next_state: State
    terminated: bool
    truncated: bool
    first: bool


class Recorder:
    """Records one environment's run."""

    # Several may watch one table, and must then know when another takes its turn.
    _all: ClassVar[weakref.WeakSet["Recorder"]] = weakref.WeakSet()
    _id_of_latest: ClassVar[int] = 0

    def __init__(self, table: Table) -> None:
        self.table = table
        self.moves = 0
        self._spool = Spool()
        self._seen: dict[State, Row] = {}
        self._pending: Move | None = None
        self._has_found_an_entry = False
        # A move from the state None that left no entry, as follows a reset that returns nothing.
        self._move_from_none: Move | None = None
        # The other recorders of this table that had a move pending when this one took its turn.
        self._waiting: list[Recorder] = []
        Recorder._id_of_latest = 0  # the id may be that of a recorder that is gone

    def before_reset(self) -> None:
        """Some loops reset first and update after, so a move that has changed nothing yet stays pending."""
        if self._pending:
            # A new run may have brought a new table, and then only the old one has the last update.
            self._settle_if_changed(self._pending, self.table.row_of_latest(self._pending.state))
        self._settle_if_learned()

    def before_move(self, state: State, action: Hashable, first: bool) -> None:
        is_new_turn = Recorder._id_of_latest != id(self)
        if is_new_turn:
            self._take_turn()
        for other in self._waiting:
            other._give_way(state, action)
        self._settle()
        if first or is_new_turn:
            self._look(state)

    def after_move(self, move: Move) -> None:
        self._look(move.next_state)
        if move.terminated or move.truncated:
            self._look(move.state)  # so that any change by the reset is this move's
        self._pending = move
        self.moves += 1

    def lines(self) -> Iterator[Line]:
        """Returns the run so far, and then what has changed in any row seen. The run may go on afterwards."""
        ending = copy.copy(self)
        ending._spool = Spool()
        ending._seen = dict(self._seen)
        if self._pending:  # whose row is the only one that is changed in place
            ending._seen[self._pending.state] = dict(self._seen[self._pending.state])
        ending._settle()
        for state in self._seen:
            ending._look(state)
        from_none = ending._move_from_none
        if from_none and ending._has_found_an_entry and not ending._seen[from_none.state]:
            raise self.table.missing_entry(from_none.state, from_none.action)
        if self._pending and not ending._has_found_an_entry:
            action = self._pending.action
            if not any(action in row for row in ending._seen.values()):
                self._refuse_a_filled_table(self._pending)
        return itertools.chain(self._spool, ending._spool)

    def _take_turn(self) -> None:
        Recorder._id_of_latest = id(self)
        Recorder._all.add(self)
        table = self.table.current()
        others = [other for other in Recorder._all if other is not self and other._pending]
        self._waiting = [other for other in others if other.table.latest is table]

    def _give_way(self, state: State, action: Hashable) -> None:
        """Logs the pending move before another environment's move can be mistaken for it."""
        move = self._pending
        if move and move.state.key == state.key and move.action == action:
            self._settle()
        else:
            self._settle_if_learned()

    def _settle_if_learned(self) -> None:
        if self._pending:
            self._settle_if_changed(self._pending, self.table.row(self._pending.state))

    def _settle_if_changed(self, move: Move, row: Row) -> None:
        if row.get(move.action) != self._seen[move.state].get(move.action):
            self._log_move(move, row)

    def _settle(self) -> None:
        if self._pending:
            self._log_move(self._pending, self.table.row(self._pending.state))

    def _log_move(self, move: Move, row: Row) -> None:
        """Logs the pending move with what its entry holds, and then the rest of its row."""
        self._pending = None
        value = row.get(move.action)
        if value is None:
            self._check_missing_entry(move)
        else:
            self._seen[move.state][move.action] = value
            self._has_found_an_entry = True
        self._spool.append(
            (
                move.state.number,
                self.table.actions[move.action],
                None if value is None else float(value),
                move.reward,
                move.next_state.number,
                move.terminated,
                move.truncated,
                move.first,
            )
        )
        self._log_changes(move.state, row)

    def _look(self, state: State) -> None:
        self._log_changes(state, self.table.row(state))

    def _log_changes(self, state: State, row: Row) -> None:
        seen = self._seen.get(state, {})
        self._seen[state] = row
        if row == seen:
            return
        for action, value in row.items():
            is_nan = value != value
            if value != seen.get(action) and not is_nan:
                self._spool.append((state.number, self.table.action_number(action), float(value)))

    def _check_missing_entry(self, move: Move) -> None:
        """A dict may gain the entry later, as it does in Monte Carlo. An array cannot."""
        if isinstance(self.table.current(), np.ndarray):
            raise self.table.missing_entry(move.state, move.action)
        if move.state.key is None:
            self._move_from_none = move
        if not self._has_found_an_entry and len(self._seen) > MOST_STATES_WITH_NO_ENTRY:
            self._refuse_a_filled_table(move)

    def _refuse_a_filled_table(self, move: Move) -> None:
        table = self.table.current()
        if table is not None and len(table) > 0:
            raise self.table.missing_entry(move.state, move.action)
