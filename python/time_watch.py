"""Measures what Watch costs on a long run of Q-learning on Taxi: python time_watch.py MOVES"""

import random
import resource
import sys
import time
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

import qmaze

ALPHA = 0.5
GAMMA = 0.9
EPSILON = 0.2


def train(env: Any, q: NDArray[np.float64], moves: int) -> float:  # noqa: ANN401
    """Returns the microseconds of processor time that a move took."""
    chooser = random.Random(1)
    state, _ = env.reset(seed=1)
    began = time.process_time()
    for _ in range(moves):
        action = chooser.randrange(6) if chooser.random() < EPSILON else int(q[state].argmax())
        next_state, reward, terminated, truncated, _ = env.step(action)
        future = 0 if terminated else q[next_state].max()
        q[state, action] += ALPHA * (reward + GAMMA * future - q[state, action])
        state = env.reset()[0] if terminated or truncated else next_state
    return (time.process_time() - began) / moves * 1e6


def usage(who: int) -> tuple[float, float]:
    """Returns the seconds of processor time so far, and the most memory in MB, as Linux counts it."""
    used = resource.getrusage(who)
    return used.ru_utime + used.ru_stime, used.ru_maxrss / 1024


def main(moves: int) -> None:
    cost = train(gymnasium.make("Taxi-v4"), np.zeros((500, 6)), moves)
    print(f"alone: {cost:.1f} µs a move, {usage(resource.RUSAGE_SELF)[1]:.0f} MB")

    q = np.zeros((500, 6))
    env = qmaze.Watch(gymnasium.make("Taxi-v4"), q)
    cost = train(env, q, moves)
    before, memory = usage(resource.RUSAGE_SELF)
    print(f"watched: {cost:.1f} µs a move, {memory:.0f} MB")

    env.report()
    after, memory = usage(resource.RUSAGE_SELF)
    print(f"report, in Python: {after - before:.1f} s, {memory:.0f} MB")
    seconds, memory = usage(resource.RUSAGE_CHILDREN)
    print(f"report, in the game program: {seconds:.1f} s, {memory:.0f} MB")


if __name__ == "__main__":
    main(int(sys.argv[1]))
