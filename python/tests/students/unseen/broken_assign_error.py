"""Q-learning that assigns the scaled error instead of adding it."""

import numpy as np

ENV = "cliff"
AGENT = "q"

LR, GAMMA, EPS = 0.6, 0.99, 0.1


def train(env, watch, log):
    np.random.seed(108)
    table = np.random.uniform(0, 1, (48, 4))
    env = watch(env, table)
    s, _ = env.reset(seed=108)
    for _step in range(10000):
        a = np.random.randint(4) if np.random.rand() < EPS else int(table[s].argmax())
        s2, r, term, trunc, _ = env.step(a)
        td = r + GAMMA * table[s2].max() * (1 - term) - table[s, a]
        table[s, a] = LR * td
        log(s, a, r, s2, term, table[s, a])
        s = s2
        if term or trunc:
            s, _ = env.reset()
    return table
