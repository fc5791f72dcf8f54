"""Q-learning that takes the least tried action at first, then turns greedy."""

import random

import numpy as np

ENV = "lake8"
AGENT = "q"


def train(env, watch, log):
    random.seed(15)
    Q, tries = np.zeros((64, 4)), np.zeros((64, 4), int)
    env = watch(env, Q)
    s, _ = env.reset(seed=15)
    for t in range(22000):
        score = -tries[s] if t < 19000 else Q[s]
        a = random.choice([b for b in range(4) if score[b] == score.max()])
        tries[s, a] += 1
        n, r, end, cut, _ = env.step(a)
        Q[s, a] += 0.9 * (r + 0.99 * Q[n].max() - Q[s, a])
        log(s, a, r, n, end, Q[s, a])
        s = env.reset()[0] if end or cut else n
    return Q
