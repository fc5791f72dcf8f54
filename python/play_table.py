"""Plays exported tables in real Gymnasium, and checks our exact win rates.

Run it from the repository's root. It fails if they disagree.
"""

import json
import math
import subprocess
import sys
import tempfile
from pathlib import Path

import gymnasium
import numpy as np

GAMES = 10_000


def wins(env_id: str, table: Path) -> int:
    q = np.load(table)
    env = gymnasium.make(env_id)
    won = 0
    for game in range(GAMES):
        state, _ = env.reset(seed=game)
        over = False
        while not over:
            state, reward, terminated, truncated, _ = env.step(int(q[state].argmax()))
            over = terminated or truncated
        won += reward == 1
    return won


def agrees(level: str, env_id: str) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        table = Path(folder, "q.npy")
        train = ["go", "run", "./cmd/game", "train", level, "--seed", "1", "--json", "--export", str(table)]
        exact = float(json.loads(subprocess.check_output(train))["win_rate"])
        played = wins(env_id, table) / GAMES
    error = math.sqrt(exact * (1 - exact) / GAMES)
    print(f"{level}: exact {exact:.4f}, Gymnasium {played:.4f}, standard error {error:.4f}")
    return exact > 0 and abs(played - exact) <= 3 * error


if __name__ == "__main__":
    results = [agrees("lake-slippery", "FrozenLake-v1"), agrees("lake8-slippery", "FrozenLake8x8-v1")]
    sys.exit(0 if all(results) else 1)
