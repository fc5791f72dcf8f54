"""Any Q-Maze level as a Gymnasium environment.

Importing this registers it: gymnasium.make("qmaze/Level-v0", level="pond.toml").
"""

import gymnasium

from qmaze.env import LevelEnv
from qmaze.rules import LevelError

__all__ = ["LevelEnv", "LevelError"]

gymnasium.register("qmaze/Level-v0", entry_point="qmaze.env:LevelEnv")
