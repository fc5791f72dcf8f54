"""Plain Q-learning on any level: python q_learning.py LEVEL q.npy"""

import sys

import gymnasium
import numpy as np

from qmaze import LevelEnv

GAMES, ALPHA, GAMMA, EPSILON = 3000, 0.5, 0.95, 0.2


def main(level: str, file: str) -> None:
    env = gymnasium.make("qmaze/Level-v0", level=level)
    assert isinstance(env.unwrapped, LevelEnv)
    actions = len(env.unwrapped.action_names)
    q = np.zeros((len(env.unwrapped.P), actions))
    rng = np.random.default_rng(1)
    for game in range(GAMES):
        state, _ = env.reset(seed=game)
        over = False
        while not over:
            best = np.flatnonzero(q[state] == q[state].max())
            action = rng.integers(actions) if rng.random() < EPSILON else rng.choice(best)
            next_state, reward, terminated, truncated, _ = env.step(action)
            target = float(reward) + (0 if terminated else GAMMA * q[next_state].max())
            q[state, action] += ALPHA * (target - q[state, action])
            state, over = next_state, terminated or truncated
    np.save(file, q)


if __name__ == "__main__":
    main(*sys.argv[1:])
