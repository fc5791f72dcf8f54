"""Double Q-learning in which each table evaluates its own choice."""

import numpy as np

ENV = "cliff"
AGENT = "double-q"


def train(env, watch, log):
    rng = np.random.default_rng(133)
    Q1, Q2 = np.zeros((48, 4)), np.zeros((48, 4))
    env = watch(env, lambda: Q1 + Q2)
    s, _ = env.reset(seed=133)
    for _ in range(12000):
        a = int(rng.integers(4) if rng.random() < 0.2 else np.argmax(Q1[s] + Q2[s]))
        ns, r, done, cut, _ = env.step(a)
        mine = Q1 if rng.random() < 0.5 else Q2
        value = 0 if done else mine[ns, mine[ns].argmax()]
        mine[s, a] += 0.6 * (r + 0.95 * value - mine[s, a])
        log(s, a, r, ns, done, mine[s, a])
        s = env.reset()[0] if done or cut else ns
    return Q1 + Q2
