"""Wholly greedy Q-learning from an optimistic table, terminal rows included but never used."""

import numpy as np

ENV = "lake8"
AGENT = "q"


def train(env, watch, log):
    Q = np.ones((64, 4))
    env = watch(env, Q)
    s, _ = env.reset(seed=6)
    for _ in range(15000):
        a = int(Q[s].argmax())
        n, r, end, cut, _ = env.step(a)
        Q[s, a] += 0.8 * (r + (0 if end else 0.95 * Q[n].max()) - Q[s, a])
        log(s, a, r, n, end, Q[s, a])
        s = env.reset()[0] if end or cut else n
    return Q
