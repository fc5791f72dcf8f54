"""Q-learning with alpha 1 and wholly random behaviour, as the lake is deterministic."""

import numpy as np

ENV = "lake"
AGENT = "q"


def train(env, watch, log):
    Q = np.zeros((16, 4))
    env = watch(env, Q)
    s, _ = env.reset(seed=2)
    for a in np.random.default_rng(2).integers(4, size=12000).tolist():
        n, r, end, cut, _ = env.step(a)
        Q[s, a] = r + 0.9 * Q[n].max()
        log(s, a, r, n, end, Q[s, a])
        s = env.reset()[0] if end or cut else n
    return Q
