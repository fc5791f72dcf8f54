"""Q-learning that throws away the state which reset returns."""

import numpy as np

ENV = "taxi"
AGENT = "q"

LR, GAMMA, EPS = 0.6, 0.9, 0.2


def train(env, watch, log):
    np.random.seed(113)
    table = np.random.uniform(0, 1, (500, 6))
    env = watch(env, table)
    s, _ = env.reset(seed=113)
    for _step in range(10000):
        a = np.random.randint(6) if np.random.rand() < EPS else int(table[s].argmax())
        s2, r, term, trunc, _ = env.step(a)
        td = r + GAMMA * table[s2].max() * (1 - term) - table[s, a]
        table[s, a] += LR * td
        log(s, a, r, s2, term, table[s, a])
        s = s2
        if term or trunc:
            env.reset()
    return table
