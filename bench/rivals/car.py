"""Q-learning on Gymnasium's MountainCar-v0, with the bins and the settings of examples/mountain-car.

Usage: car.py made|bare MOVES, as for pole.py. Prints moves, seconds of CPU time and the games that were won.
"""

import math
import random
import sys
import time
from typing import Any

import gymnasium

ALPHA, GAMMA, EPSILON, EPSILON_DECAY = 0.1, 0.99, 0.1, 0.01
BINS, ACTIONS, STEP_LIMIT = 12, 3, 200


def bin_of(reading: float, low: float, high: float) -> int:
    return min(max(int((reading - low) / (high - low) * BINS), 0), BINS - 1)


def state_of(observation: Any) -> int:  # noqa: ANN401
    position, speed = observation.tolist()
    return bin_of(position, -1.2, 0.6) * BINS + bin_of(speed, -0.07, 0.07)


def train(env: gymnasium.Env[Any, int], least_moves: int) -> tuple[int, int]:
    random.seed(1)
    env.reset(seed=1)
    q = [[0.0] * ACTIONS for _ in range(BINS * BINS)]
    moves, games, wins = 0, 0, 0
    while moves < least_moves:
        epsilon = EPSILON * math.exp(-EPSILON_DECAY * games)
        row = q[state_of(env.reset()[0])]
        for _ in range(STEP_LIMIT):
            action = random.randrange(ACTIONS) if random.random() < epsilon else row.index(max(row))
            observation, _, won, _, _ = env.step(action)
            next_row = q[state_of(observation)]
            counted_on = 0 if won else max(next_row)
            row[action] += ALPHA * (-1 + GAMMA * counted_on - row[action])
            row = next_row
            moves += 1
            if won:
                wins += 1
                break
        games += 1
    return moves, wins


if __name__ == "__main__":
    made = gymnasium.make("MountainCar-v0")
    start = time.process_time()
    all_moves, all_wins = train(made.unwrapped if sys.argv[1] == "bare" else made, int(sys.argv[2]))
    print(all_moves, time.process_time() - start, all_wins)
