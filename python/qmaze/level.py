"""A level as the game program takes it, and the calls that take one."""

import json
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from qmaze.program import LevelError, StrPath, run
from qmaze.report import Report

# What a program may say that it was meant to be.
SETTINGS = ("agent", "alpha", "gamma", "initial")


def stated_flags(meant: Mapping[str, object]) -> list[str]:
    """Returns the flags that tell the checker what a program was meant to be."""
    for name in meant:
        if name not in SETTINGS:
            raise LevelError(f"{name}= cannot be stated; the settings are agent=, alpha=, gamma= and initial=")
    return [f"--{name}={value}" for name, value in meant.items() if value is not None]


@dataclass
class Level:
    """Level() is no level at all, which will do for a trace."""

    # A built-in name or a file, or else the name and text of a file that is to be written.
    source: StrPath | tuple[str, str] | None = None
    flags: list[str] = field(default_factory=list)
    # The program's path, if it is not the usual one.
    game: StrPath | None = None
    # What a reader of the score should know.
    notes: list[str] = field(default_factory=list)
    # A level with a map and the same states, where this one is bare rules. It has the actions in this order.
    board: "Level | None" = None
    board_actions: list[int] | None = None

    def arguments(self, folder: Path) -> list[StrPath]:
        """Returns the end of a command line: flags, "--" and the level. A file that it needs goes in the folder."""
        if self.source is None:
            return []
        if not isinstance(self.source, tuple):
            return [*self.flags, "--", self.source]
        name, text = self.source
        path = folder / name
        path.write_text(text, encoding="utf-8")
        return [*self.flags, "--", path]

    def check(self, folder: Path, flags: Sequence[str], meant: Mapping[str, object], *files: Path) -> Report:
        """Runs game check. meant holds the settings that the program was meant to have, by their flags' names."""
        output = run("check", "--json", *flags, *stated_flags(meant), *self.arguments(folder), *files, game=self.game)
        facts = json.loads(output)
        if files:
            facts |= facts.pop("tables")[0]
        return Report(facts, facts.pop("text"))

    def score(self, rows: NDArray[Any], meant: Mapping[str, object], same_order: bool) -> Report:
        """same_order is that the columns are known to be this level's actions, so that no other order may be tried."""
        flags = ["--same-order"] if same_order else []
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "q.npy")
            np.save(path, rows)
            report = self.check(Path(folder), flags, meant, path)
        for note in self.notes:
            report.add_note(note)
        report.picture = lambda: self.draw(rows)
        return report

    def draw(self, rows: NDArray[Any]) -> str:
        """Returns the table on its board as SVG, or "" where there is no board."""
        if self.board:
            return self.board.draw(rows[:, self.board_actions] if self.board_actions else rows)
        with tempfile.TemporaryDirectory() as folder:
            table = Path(folder, "q.npy")
            picture = Path(folder, "q.svg")
            np.save(table, rows)
            try:
                run("train", f"--load={table}", f"--picture={picture}", *self.arguments(Path(folder)), game=self.game)
            except LevelError:  # it has no map, or its values are no numbers
                return ""
            text = picture.read_text(encoding="utf-8")
        svg = text[text.index("<svg") :]
        return svg.replace("<svg", '<svg style="width: 100%; height: auto"', 1)
