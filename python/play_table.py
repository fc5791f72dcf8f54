"""Plays exported tables in real Gymnasium, and checks our exact figures.

Run it from the repository's root. It fails if they disagree.
"""

import json
import math
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

GAMES = 10_000
HANDS = 50_000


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


def taxi_score(q: NDArray[np.float64]) -> float:
    """Plays one game from each of the taxi's starts."""
    env: Any = gymnasium.make("Taxi-v4")
    starts = np.flatnonzero(env.unwrapped.initial_state_distrib)
    total = 0.0
    for state in starts:
        env.reset()
        env.unwrapped.s = state
        over = False
        while not over:
            state, reward, terminated, truncated, _ = env.step(int(q[state].argmax()))
            total += reward
            over = terminated or truncated
    return total / len(starts)


def taxi_by_value_iteration() -> NDArray[np.float64]:
    env: Any = gymnasium.make("Taxi-v4").unwrapped
    table = np.array([[env.P[state][action][0] for action in range(6)] for state in range(500)])
    q = np.zeros((500, 6))
    for _ in range(100):
        q = table[..., 2] + 0.9 * (1 - table[..., 3]) * q.max(axis=1)[table[..., 1].astype(int)]
    return q


def taxi_passes_both_ways() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        ours, theirs = Path(folder, "ours.npy"), Path(folder, "theirs.npy")
        np.save(theirs, taxi_by_value_iteration())
        agreed = True
        for flag, table in (("--export", ours), ("--load", theirs)):
            train = ["go", "run", "./cmd/game", "train", "taxi", "--seed", "1", "--json", flag, str(table)]
            exact = float(json.loads(subprocess.check_output(train))["return"])
            played = taxi_score(np.load(table))
            print(f"taxi {flag}: exact {exact:.4f}, Gymnasium {played:.4f}")
            agreed = agreed and exact > 7.5 and math.isclose(exact, played)
    return agreed


def blackjack_agrees() -> bool:
    """Plays our table by Gymnasium's tuples, which never reach our own rows for a natural."""
    with tempfile.TemporaryDirectory() as folder:
        table = Path(folder, "q.npy")
        train = ["go", "run", "./cmd/game", "train", "blackjack", "--seed", "1", "--json", "--export", str(table)]
        exact = float(json.loads(subprocess.check_output(train))["return"])
        q = np.load(table).reshape(32, 11, 2, 2)
    env: Any = gymnasium.make("Blackjack-v1")
    env.reset(seed=1)
    rewards = []
    for _ in range(HANDS):
        hand, _ = env.reset()
        over = False
        while not over:
            hand, reward, over, _, _ = env.step(int(q[hand].argmax()))
        rewards.append(reward)
    played = float(np.mean(rewards))
    error = float(np.std(rewards)) / math.sqrt(HANDS)
    print(f"blackjack: exact {exact:.4f}, Gymnasium {played:.4f}, standard error {error:.4f}")
    return abs(played - exact) <= 3 * error


if __name__ == "__main__":
    results = [agrees("lake-slippery", "FrozenLake-v1"), agrees("lake8-slippery", "FrozenLake8x8-v1")]
    results.append(blackjack_agrees())
    sys.exit(0 if taxi_passes_both_ways() and all(results) else 1)
