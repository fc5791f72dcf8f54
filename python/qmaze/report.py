"""Holds the game program's verdict, and shows it in a terminal or a notebook."""

import html
import sys
from collections.abc import Callable
from typing import Any


class Report:
    """Has the keys of game check --json as attributes.

    A trace's has the table's report too, as table. Where there is no score, unscored says why.
    """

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

    def add_table(self, table: "Report") -> None:
        self.table = table
        self.picture = table.picture
        self.text += "\n\n" + " ".join([f"The table as it now is: {table.standing}", *table.notes])

    def add_no_score(self, reason: str) -> None:
        self.unscored = reason
        self.text = f"{self.text}\n\nThe table is not scored: {reason}.".lstrip()

    def shown(self, show: bool) -> "Report":
        """Prints it, but for where a prompt or a notebook is about to show it."""
        is_interactive = hasattr(sys, "ps1") or "ipykernel" in sys.modules
        if show and not is_interactive:
            encoding = sys.stdout.encoding or "utf-8"
            print(self.text.encode(encoding, "replace").decode(encoding))
        return self

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        text = f'<pre style="white-space: pre-wrap">{html.escape(self.text)}</pre>'
        return f'{text}<div style="max-width: 40em">{self.picture()}</div>'
