"""Holds the game program's verdict, and shows it in a terminal or a notebook."""

import html
import sys
from collections.abc import Callable
from typing import Any

from qmaze.notebook import current_cell, display, in_notebook


class Report:
    """Has the keys of game check --json as attributes.

    A trace's has the table's report too, as table. Where there is no score, unscored says why.
    """

    _is_printed = False
    # The number of the notebook's cell in which shown displayed it.
    _shown_in_cell: int | None = None

    def __init__(self, facts: dict[str, Any], text: str) -> None:
        self.__dict__.update(facts)
        self.text = text
        self.table: Report | None = None
        self.unscored: str | None = None
        # Returns SVG, or "". Only a notebook asks for it.
        self.picture: Callable[[], str] = lambda: ""

    def __getattr__(self, name: str) -> Any:  # noqa: ANN401
        raise AttributeError(f"a report has no {name!r}; it has {', '.join(vars(self))}")

    def add_note(self, note: str) -> None:
        self.notes.append(note)
        self.text += f"\nNote: {note}"

    def withdraw_fail(self, reason: str) -> None:
        """Makes a trace's verdict unclear, as the trace may not be what the program saw."""
        self.__dict__.update(verdict="unclear", findings=[], notes=[], first_wrong_move=None, q=None, right_q=None)
        self.text = f"UNCLEAR: {reason}"

    def add_table(self, table: "Report") -> None:
        self.table = table
        self.picture = table.picture
        self.text += "\n\n" + " ".join([f"The table as it now is: {table.standing}", *table.notes])

    def add_no_score(self, reason: str) -> None:
        self.unscored = reason
        self.text = f"{self.text}\n\nThe table is not scored: {reason}.".lstrip()

    def shown(self, show: bool) -> "Report":
        """Shows it at once, as a notebook or a prompt would show only the value of a cell's last line."""
        if not show:
            return self
        if in_notebook():
            self._ipython_display_()
            self._shown_in_cell = current_cell()
        else:
            encoding = sys.stdout.encoding or "utf-8"
            print(self.text.encode(encoding, "replace").decode(encoding))
            self._is_printed = True
        return self

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        """Is short once the text has been printed, or a prompt would give that twice."""
        return f"<Report: {self.verdict}>" if self._is_printed else self.text

    def _ipython_display_(self) -> None:
        """IPython calls this with a cell's last value, which that cell may have shown already."""
        if not in_notebook():
            print(repr(self))
        elif self._shown_in_cell != current_cell():
            display(self._repr_html_(), self.text)

    def _repr_html_(self) -> str:
        text = f'<pre style="white-space: pre-wrap">{html.escape(self.text)}</pre>'
        return f'{text}<div style="max-width: 40em">{self.picture()}</div>'
