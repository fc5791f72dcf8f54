"""Expected SARSA whose epsilon is shared among the non-greedy actions only."""

import random
from collections import defaultdict

ENV = "taxi"
AGENT = "expected-sarsa"


def weights(row):
    return [0.8 if a == row.index(max(row)) else 0.04 for a in range(6)]


def train(env, watch, log):
    random.seed(26)
    Q = defaultdict(lambda: [0.0] * 6)
    env = watch(env, Q)
    s, _ = env.reset(seed=26)
    for _ in range(20000):
        [a] = random.choices(range(6), weights(Q[s]))
        n, r, end, cut, _ = env.step(a)
        v = 0 if end else sum(p * Q[n][b] for b, p in enumerate(weights(Q[n])))
        Q[s][a] += 0.6 * (r + 0.9 * v - Q[s][a])
        log(s, a, r, n, end, Q[s][a])
        s = env.reset()[0] if end or cut else n
    return Q
