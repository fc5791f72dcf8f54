"""Every-visit Monte Carlo with a constant step size, going forwards through the episode."""

import numpy as np

ENV = "lake"
AGENT = "monte-carlo"


def train(env, watch, log):
    rng = np.random.default_rng(28)
    Q = np.zeros((16, 4))
    env = watch(env, Q)
    env.reset(seed=28)
    for _ in range(1200):
        s, _ = env.reset()
        pairs, rs, end, cut = [], [], False, False
        while not (end or cut):
            a = int(rng.integers(4) if rng.random() < 0.3 else np.lexsort((rng.random(4), Q[s]))[-1])
            pairs.append((s, a))
            s, r, end, cut, _ = env.step(a)
            rs.append(r)
        for t, pair in enumerate(pairs):
            Q[pair] += 0.05 * (np.polyval(rs[t:][::-1], 0.9) - Q[pair])
    return Q
