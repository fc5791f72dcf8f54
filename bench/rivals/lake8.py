"""Q-learning on the slippery 8x8 lake, over Gymnasium or under Numba.

Usage: lake8.py gymnasium|numba GAMES. Prints moves, seconds and wins.
"""

import math
import sys
import time
from typing import Any

import gymnasium
import numba  # type: ignore[import-untyped]
import numpy as np
from numpy.typing import NDArray

ALPHA, GAMMA, STEP_LIMIT = 0.1, 0.99, 200


def over_gymnasium(env: gymnasium.Env[int, int], games: int) -> tuple[int, float]:
    rng = np.random.default_rng(1)
    q = np.zeros((64, 4))
    moves, wins = 0, 0.0
    env.reset(seed=1)
    for game in range(games):
        epsilon = 0.01 + 0.99 * math.exp(-0.001 * game)
        state, _ = env.reset()
        over = False
        while not over:
            if rng.random() < epsilon:
                action = int(rng.integers(4))
            else:
                tied = np.flatnonzero(q[state] == q[state].max())
                action = int(tied[0] if len(tied) == 1 else rng.choice(tied))
            after, reward, terminated, truncated, _ = env.step(action)
            q[state, action] += ALPHA * (float(reward) + GAMMA * q[after].max() - q[state, action])
            state, over = after, terminated or truncated
            moves += 1
            wins += float(reward)
    return moves, wins


def on_arrays(
    landing: NDArray[np.int64], reward: NDArray[np.float64], ends: NDArray[np.bool_], games: int
) -> tuple[int, float]:
    """Keeps each cell's best move and value, and a bound on its others, as Q-Maze does."""
    q = np.zeros((64, 4))
    best_move, best, rival = np.zeros(64, np.int64), np.zeros(64), np.zeros(64)
    dice = np.uint64(1)
    moves, wins = 0, 0.0
    for game in range(games):
        epsilon = np.uint64((0.01 + 0.99 * math.exp(-0.001 * game)) * 2**32)
        state = 0
        for _ in range(STEP_LIMIT):
            # One xorshift draw serves the whole move.
            dice ^= dice << np.uint64(13)
            dice ^= dice >> np.uint64(7)
            dice ^= dice << np.uint64(17)
            action = best_move[state]
            if dice & np.uint64(2**32 - 1) < epsilon or best[state] == 0:
                action = np.int64(dice >> np.uint64(32)) & 3
            way = np.int64(dice >> np.uint64(40)) * 3 >> 24
            after, paid = landing[state, action, way], reward[state, action, way]
            value = q[state, action] + ALPHA * (paid + GAMMA * best[after] - q[state, action])
            q[state, action] = value
            if action == best_move[state] and value > rival[state]:
                best[state] = value
            else:
                best_move[state], best[state], rival[state] = 0, q[state, 0], -1
                for a in range(1, 4):
                    rival[state] = max(rival[state], min(best[state], q[state, a]))
                    if q[state, a] > best[state]:
                        best_move[state], best[state] = a, q[state, a]
            moves += 1
            wins += paid
            if ends[state, action, way]:
                break
            state = after
    return moves, wins


def main() -> None:
    kind, games = sys.argv[1], int(sys.argv[2])
    env: Any = gymnasium.make("FrozenLake8x8-v1")
    # A finished game's single outcome is repeated to fill its three places.
    table = np.array([[(env.unwrapped.P[s][a] * 3)[:3] for a in range(4)] for s in range(64)])
    arrays = table[..., 1].astype(np.int64), table[..., 2].copy(), table[..., 3].astype(np.bool_)
    under_numba: Any = numba.njit(on_arrays)
    if kind == "numba":
        under_numba(*arrays, 1)  # compiling is not timed
    start = time.perf_counter()
    moves, wins = under_numba(*arrays, games) if kind == "numba" else over_gymnasium(env, games)
    print(moves, time.perf_counter() - start, wins)


if __name__ == "__main__":
    main()
