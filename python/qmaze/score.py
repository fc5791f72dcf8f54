"""Scores a table by itself, with no sight of how it was learned."""

import math
import os

import gymnasium
import numpy as np

from qmaze.env import LevelEnv
from qmaze.keys import Convert
from qmaze.level import Level
from qmaze.model import Doubt
from qmaze.program import LevelError
from qmaze.report import Report
from qmaze.table import Table, require_no_arguments
from qmaze.vouch import has_rules, vouch
from qmaze.watch import Watch
from qmaze.wrappers import layers


def check(
    table: object,
    env: object,
    *,
    show: bool = True,
    state: Convert | None = None,
    action: Convert | None = None,
    **meant: float,
) -> Report:
    """Scores a table. env may be a level's name or file, and gamma= says what it was trained with.

    state= and action= are as Watch has them.
    """
    is_named = isinstance(env, str | os.PathLike)
    if hasattr(table, "step") or not (is_named or hasattr(env, "step")):
        raise LevelError("check takes the table first, and then an environment or a level's name")
    if isinstance(table, str | os.PathLike):
        raise LevelError("check takes the table itself; load the file first, or use game check in a terminal")
    if callable(table):
        require_no_arguments(table)
        table = table()
    if isinstance(table, dict):
        table = table.get("qtable", table)  # as Hugging Face's course saves it

    if isinstance(env, str | os.PathLike):
        if isinstance(table, np.ndarray) and not state and not action:
            return Level(env).score(table, meant, same_order=False).shown(show)
        is_blackjack = env in ("blackjack", "Blackjack-v1")  # whose tables go by Gymnasium's tuples
        env = gymnasium.make("Blackjack-v1") if is_blackjack else LevelEnv(env)
    if not has_rules(env):
        raise LevelError("a table can be scored only where the environment has its rules as P; report() needs none")

    run = next((layer._recorder for layer in layers(env) if isinstance(layer, Watch)), None)
    if run:
        state = state or run.table.convert_state
        action = action or run.table.convert_action
    try:
        level, match = vouch(env, Table(table, env, state, action), run, meant.get("initial") or 0.0)
    except Doubt as doubt:
        return _no_score(str(doubt)).shown(show)
    shape = getattr(table, "shape", None)
    if shape and not state and not action and _has_spare_rows(shape, match.rows.shape, env):
        raise LevelError(f"the table's shape is {tuple(shape)}, but this environment needs {match.rows.shape}")
    return level.score(match.rows, meant, same_order=not is_named).shown(show)


def _no_score(reason: str) -> Report:
    report = Report({"verdict": "unclear", "findings": [], "notes": [], "win_rate": None, "return": None}, "")
    report.add_no_score(reason)
    return report


def _has_spare_rows(shape: tuple[int, ...], needed: tuple[int, ...], env: object) -> bool:
    """A table that is too large is most likely another level's, unless the states or actions do not begin at 0."""
    spaces = [getattr(env, name, None) for name in ("observation_space", "action_space")]
    count_from_0 = all(isinstance(space, gymnasium.spaces.Discrete) and space.start == 0 for space in spaces)
    return count_from_0 and math.prod(shape) > math.prod(needed)
