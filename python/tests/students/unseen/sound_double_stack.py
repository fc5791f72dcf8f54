"""Double Q-learning in one stacked array, watched as its mean, with random tie-breaks."""

import numpy as np

ENV = "lake-slippery"
AGENT = "double-q"


def train(env, watch, log):
    rng = np.random.default_rng(33)
    Q = np.zeros((2, 16, 4))
    env = watch(env, lambda: Q.mean(0))
    s, _ = env.reset(seed=33)

    def best(row):
        return int(np.lexsort((rng.random(4), row))[-1])

    for _ in range(12000):
        a = int(rng.integers(4)) if rng.random() < 0.4 else best(Q[:, s].sum(0))
        n, r, end, cut, _ = env.step(a)
        i = rng.integers(2)
        Q[i, s, a] += 0.15 * (r + 0.99 * Q[1 - i, n, best(Q[i, n])] - Q[i, s, a])
        log(s, a, r, n, end, Q[i, s, a])
        s = env.reset()[0] if end or cut else n
    return Q.mean(0)
