"""Q-learning with sample averages and an epsilon for each state."""

from collections import defaultdict

import numpy as np

ENV = "blackjack"
AGENT = "q"


def train(env, watch, log):
    rng = np.random.default_rng(11)
    Q, N = defaultdict(lambda: np.zeros(2)), defaultdict(lambda: np.zeros(2))
    env = watch(env, Q)
    env.reset(seed=11)
    for _ in range(5000):
        s, _ = env.reset()
        end = False
        while not end:
            a = int(rng.integers(2) if rng.random() < 10 / (10 + N[s].sum()) else Q[s].argmax())
            n, r, end, _, _ = env.step(a)
            N[s][a] += 1
            Q[s][a] += ((r if end else r + Q[n].max()) - Q[s][a]) / N[s][a]
            s = n
    return Q
