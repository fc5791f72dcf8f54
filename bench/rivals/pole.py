"""Q-learning on Gymnasium's CartPole-v1, with four bins each of the angle and the spin.

It has the rewards and the settings of the level pole. The table is lists and the dice are the module random, as
NumPy's calls are slower on rows of two.

Usage: pole.py made|bare MOVES. "made" is the environment as gymnasium.make gives it, and "bare" has no wrappers.
Prints moves, seconds of CPU time and the games that reached the step limit.
"""

import math
import random
import sys
import time
from typing import Any

import gymnasium

ALPHA, GAMMA, EPSILON, EPSILON_DECAY = 0.1, 0.99, 0.1, 0.01
BINS, MOST_ANGLE, MOST_SPIN, STEP_LIMIT = 4, 0.21, 1.5, 500


def bin_of(reading: float, most: float) -> int:
    return min(max(int((reading + most) / (2 * most) * BINS), 0), BINS - 1)


def state_of(observation: Any) -> int:  # noqa: ANN401
    _, _, angle, spin = observation.tolist()
    return bin_of(angle, MOST_ANGLE) * BINS + bin_of(spin, MOST_SPIN)


def train(env: gymnasium.Env[Any, int], least_moves: int) -> tuple[int, int]:
    random.seed(1)
    env.reset(seed=1)
    q = [[0.0, 0.0] for _ in range(BINS * BINS)]
    moves, games, wins = 0, 0, 0
    while moves < least_moves:
        epsilon = EPSILON * math.exp(-EPSILON_DECAY * games)
        row = q[state_of(env.reset()[0])]
        for _ in range(STEP_LIMIT):
            is_random = random.random() < epsilon or row[0] == row[1]
            action = random.getrandbits(1) if is_random else int(row[1] > row[0])
            observation, _, terminated, _, _ = env.step(action)
            next_row = q[state_of(observation)]
            target = -1 if terminated else GAMMA * max(next_row)
            row[action] += ALPHA * (target - row[action])
            row = next_row
            moves += 1
            if terminated:
                break
        else:
            wins += 1
        games += 1
    return moves, wins


def main() -> None:
    kind, least_moves = sys.argv[1], int(sys.argv[2])
    env = gymnasium.make("CartPole-v1")
    start = time.process_time()
    moves, wins = train(env.unwrapped if kind == "bare" else env, least_moves)
    print(moves, time.process_time() - start, wins)


if __name__ == "__main__":
    main()
