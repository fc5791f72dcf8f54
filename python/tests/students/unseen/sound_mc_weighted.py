"""Off-policy Monte Carlo control with weighted importance sampling."""

import random
from collections import defaultdict

import numpy as np

ENV = "blackjack"
AGENT = "monte-carlo"


def train(env, watch, log):
    random.seed(29)
    Q, C = defaultdict(lambda: np.zeros(2)), defaultdict(float)
    env = watch(env, Q)
    env.reset(seed=29)
    for _ in range(5000):
        s, _ = env.reset()
        path, end = [], False
        while not end:
            a = random.randrange(2)
            n, r, end, _, _ = env.step(a)
            path.append((s, a, r))
            s = n
        G, W = 0, 1
        for s, a, r in reversed(path):
            G += r
            C[s, a] += W
            Q[s][a] += W / C[s, a] * (G - Q[s][a])
            if a != Q[s].argmax():
                break
            W *= 2
    return Q
