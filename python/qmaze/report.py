"""Asks the game program for its verdict, and shows that."""

import html
import json
import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np

from qmaze.env import LevelEnv
from qmaze.program import LevelError, StrPath, run
from qmaze.table import Env, Table

# Gymnasium's own environments, by class: their actions, and the level that draws them.
KNOWN = {
    "FrozenLakeEnv": (["Left", "Down", "Right", "Up"], None),
    "CliffWalkingEnv": (["Up", "Right", "Down", "Left"], "cliff"),
    "TaxiEnv": (["Down", "Up", "Right", "Left", "Pick up", "Drop off"], "taxi"),
}
# An environment with no step limit is scored over so many moves.
USUAL_LIMIT = 1000


class Report:
    """Has the keys of game check --json as attributes. A trace's has the table's report too, as table."""

    def __init__(self, facts: dict[str, Any], text: str) -> None:
        self.__dict__.update(facts)
        self.text = text
        self.table: Report | None = None
        self.picture: Callable[[], str] = str

    def __getattr__(self, name: str) -> Any:  # noqa: ANN401
        raise AttributeError(f"a report has no {name!r}; it has {', '.join(vars(self))}")

    def add_table(self, table: "Report") -> None:
        self.table, self.picture = table, table.picture
        self.text += f"\n\nThe table as it now is: {table.standing}"

    def shown(self, show: bool) -> "Report":
        """Prints it, but for where a prompt or a notebook is about to show it."""
        if show and not hasattr(sys, "ps1") and "ipykernel" not in sys.modules:
            encoding = sys.stdout.encoding or "utf-8"
            print(self.text.encode(encoding, "replace").decode(encoding))
        return self

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        text = f'<pre style="white-space: pre-wrap">{html.escape(self.text)}</pre>'
        return f'{text}<div style="max-width: 40em">{self.picture()}</div>'


class Level:
    """An environment, or a level's name or file, as the program takes it."""

    def __init__(self, env: Env | StrPath) -> None:
        self.env: Env | None = env if isinstance(env, gymnasium.Env) else None
        self.inner: Any = env
        if self.env:
            self.inner = self.env.unwrapped
        self.game = getattr(self.inner, "game", None) if isinstance(self.inner, LevelEnv) else None
        same_states = not self.env or self.env.observation_space == self.inner.observation_space
        self.is_blackjack = type(self.inner).__name__ == "BlackjackEnv"
        self.has_rules = not self.env or ((hasattr(self.inner, "P") or self.is_blackjack) and same_states)

    def arguments(self, folder: Path) -> list[StrPath]:
        if not self.has_rules:
            return []
        if isinstance(self.inner, LevelEnv):
            return [*self.inner.flags, "--", self.inner.level_in(folder)]
        if not self.env:
            return ["--", self.inner]
        if self.is_blackjack:  # which has no P
            return ["--", "blackjack"]
        starts = getattr(self.inner, "initial_state_distrib", [1])
        rules = {
            "name": self.env.spec.id if self.env.spec else type(self.inner).__name__,
            "states": self.inner.observation_space.n,
            "actions": self.inner.action_space.n,
            "max_steps": (self.env.spec and self.env.spec.max_episode_steps) or USUAL_LIMIT,
            "starts": [[state, chance] for state, chance in enumerate(starts) if chance],
            "P": self.inner.P,
        }
        if known := KNOWN.get(type(self.inner).__name__):
            rules["action_names"] = known[0]
        (folder / "rules.json").write_text(json.dumps(rules, default=lambda number: number.item()))
        return ["--", folder / "rules.json"]

    def check(self, folder: Path, flags: list[str], meant: dict[str, float], *files: Path) -> Report:
        command = [*flags, *(f"--{name}={value}" for name, value in meant.items()), *self.arguments(folder), *files]
        facts = json.loads(run("check", "--json", *command, game=self.game))
        facts |= facts.pop("tables", [{}])[0]
        if self.is_blackjack and files and not self.inner.sab:
            note = "It is scored by Blackjack-v1's default rules: a natural beats a drawn 21, and pays no bonus."
            facts["notes"].append(note)
            facts["text"] += f"\nNote: {note}"
        return Report(facts, facts.pop("text"))

    def draw(self, rows: object) -> str:
        """Returns the table on its board as SVG, or "" where there is no board."""
        with tempfile.TemporaryDirectory() as name:
            folder, level = Path(name), self.arguments(Path(name))
            if known := KNOWN.get(type(self.inner).__name__):
                level = ["--", known[1] or folder / "Frozen Lake.txt"]
                if not known[1]:
                    (folder / "Frozen Lake.txt").write_bytes(b"\n".join(b"".join(row) for row in self.inner.desc))
            np.save(folder / "q.npy", np.asarray(rows)[:, ::-1] if known and known[1] == "cliff" else np.asarray(rows))
            try:
                run("train", f"--load={folder / 'q.npy'}", f"--picture={folder / 'q.svg'}", *level, game=self.game)
            except LevelError:  # it has no map, or its values are no numbers
                return ""
            picture = (folder / "q.svg").read_text(encoding="utf-8")
        return picture[picture.index("<svg") :].replace("<svg", '<svg style="width: 100%; height: auto"', 1)


def check(table: object, env: Env | StrPath, *, show: bool = True, **meant: float) -> Report:
    """Scores a table. env may be a level's name or file, and gamma= says what it was trained with."""
    if isinstance(table, gymnasium.Env) or not isinstance(env, gymnasium.Env | str | os.PathLike):
        raise LevelError("check takes the table first, and then an environment or a level's name")
    if isinstance(table, str | os.PathLike):
        raise LevelError("check takes the table itself; load the file first, or use game check in a terminal")
    level = Level(env)
    if not level.has_rules:
        raise LevelError("a table can be scored only where the environment has its rules as P; report() needs none")
    if isinstance(table, dict):
        table = table.get("qtable", table)  # as Hugging Face's course saves it
    if isinstance(table, np.ndarray) and not level.env:
        rows = table
    else:
        kind = table.dtype if isinstance(table, np.ndarray) else float
        env = gymnasium.make("Blackjack-v1") if env in ("blackjack", "Blackjack-v1") else env  # for its tuples
        rows = np.array(Table(table, env if isinstance(env, gymnasium.Env) else LevelEnv(env)).rows(), dtype=kind)
    with tempfile.TemporaryDirectory() as folder:
        np.save(path := Path(folder, "q.npy"), rows)
        report = level.check(Path(folder), [], meant, path)
    report.picture = lambda: level.draw(rows)
    return report.shown(show)
