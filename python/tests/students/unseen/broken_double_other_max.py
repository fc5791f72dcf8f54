"""Double Q-learning that takes the other table's max."""

import numpy as np

ENV = "cliff"
AGENT = "double-q"


def train(env, watch, log):
    rng = np.random.default_rng(134)
    Q1, Q2 = np.zeros((48, 4)), np.zeros((48, 4))
    env = watch(env, lambda: Q1 + Q2)
    s, _ = env.reset(seed=134)
    for _ in range(12000):
        a = int(rng.integers(4) if rng.random() < 0.15 else np.argmax(Q1[s] + Q2[s]))
        ns, r, done, cut, _ = env.step(a)
        mine, other = (Q1, Q2) if rng.random() < 0.5 else (Q2, Q1)
        value = 0 if done else other[ns].max()
        mine[s, a] += 0.3 * (r + 0.9 * value - mine[s, a])
        log(s, a, r, ns, done, mine[s, a])
        s = env.reset()[0] if done or cut else ns
    return Q1 + Q2
