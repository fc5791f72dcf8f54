"""A bandit's running mean kept as total over pulls, each arm tried once and then UCB."""

import random

import numpy as np

ENV = None
AGENT = "q"


class Slots:
    def reset(self):
        return 0

    def step(self, arm):
        return 0, float(random.random() < [0.2, 0.5, 0.65, 0.4][arm]), True, {}


def train(env, watch, log):
    random.seed(38)
    Q, won, pulls = np.zeros((1, 4)), np.zeros(4), np.zeros(4)
    env = watch(Slots(), Q)
    for t in range(2000):
        env.reset()
        a = t if t < 4 else int(np.argmax(Q[0] + np.sqrt(2 * np.log(t) / pulls)))
        won[a] += env.step(a)[1]
        pulls[a] += 1
        Q[0, a] = won[a] / pulls[a]
    return Q
