"""Q-learning in a functional style: each update makes a new table."""

import numpy as np

ENV = "lake"
AGENT = "q"


def updated(table, s, a, target):
    new = table.copy()
    new[s, a] = 0.75 * table[s, a] + 0.25 * target
    return new


def train(env, watch, log):
    rng = np.random.default_rng(8)
    Q = rng.uniform(0, 0.01, (16, 4))
    env = watch(env, lambda: Q)
    s, _ = env.reset(seed=8)
    for t in range(10000):
        a = int(rng.integers(4) if rng.random() < max(0.1, 1 - t / 9000) else Q[s].argmax())
        n, r, end, cut, _ = env.step(a)
        Q = updated(Q, s, a, r if end else r + 0.9 * Q[n].max())
        log(s, a, r, n, end, Q[s, a])
        s = env.reset()[0] if end or cut else n
    return Q
