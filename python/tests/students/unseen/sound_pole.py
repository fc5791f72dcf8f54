"""Q-learning on binned CartPole, with a falling step size."""

import gymnasium as gym
import numpy as np

ENV = None
AGENT = "q"


def bins(x):
    return int(np.digitize(x[2], [-0.1, -0.04, 0, 0.04, 0.1])), int(np.digitize(x[3], [-0.6, 0, 0.6]))


def train(env, watch, log):
    rng = np.random.default_rng(14)
    Q = np.zeros((6, 4, 2))
    env = watch(gym.make("CartPole-v1"), Q, state=bins)
    s, ep = bins(env.reset(seed=14)[0]), 0
    for _ in range(12000):
        rate = max(0.1, min(1, 1 - np.log10((ep + 1) / 25)))
        a = int(rng.integers(2) if rng.random() < rate else Q[s].argmax())
        x, r, end, cut, _ = env.step(a)
        Q[s][a] += rate * (r + 0.99 * (1 - end) * Q[bins(x)].max() - Q[s][a])
        if end or cut:
            x, ep = env.reset()[0], ep + 1
        s = bins(x)
    return Q
