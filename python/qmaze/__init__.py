"""Checks your own Q-learning, and has any Q-Maze level as a Gymnasium environment.

Importing this registers it: gymnasium.make("qmaze/Level-v0", level="pond.toml").
"""

import gymnasium

from qmaze.env import LevelEnv
from qmaze.program import LevelError
from qmaze.report import Report
from qmaze.score import check
from qmaze.watch import Watch

__all__ = ["LevelEnv", "LevelError", "Report", "Watch", "check"]

gymnasium.register("qmaze/Level-v0", entry_point="qmaze.env:LevelEnv")
