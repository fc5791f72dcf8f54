"""A bandit's running mean that divides by all pulls instead of the arm's."""

import random

import numpy as np

ENV = None
AGENT = "q"


class Bandit:
    def reset(self):
        return 0

    def step(self, arm):
        return 0, random.gauss([1.0, 0.2, 1.8, 1.3, -0.5][arm], 1), True, {}


def train(env, watch, log):
    random.seed(139)
    Q, counts = np.zeros((1, 5)), [0] * 5
    env = watch(Bandit(), Q)
    for t in range(1, 2001):
        env.reset()
        arm = random.randrange(5) if random.random() < 0.25 else int(Q[0].argmax())
        _, payout, _, _ = env.step(arm)
        counts[arm] += 1
        Q[0, arm] += (payout - Q[0, arm]) / t
    return Q
