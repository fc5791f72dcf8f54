"""First-visit Monte Carlo with a random first action, averaging lists of returns."""

import random
from collections import defaultdict

ENV = "blackjack"
AGENT = "monte-carlo"


def train(env, watch, log):
    random.seed(27)
    Q, returns = defaultdict(lambda: [0.0, 0.0]), defaultdict(list)
    env = watch(env, Q)
    env.reset(seed=27)
    for _ in range(5000):
        s, _ = env.reset()
        pairs, end = [], False
        while not end:
            a = random.randrange(2) if not pairs or random.random() < 0.05 else int(Q[s][1] > Q[s][0])
            pairs.append((s, a))
            s, r, end, _, _ = env.step(a)
        for s, a in dict.fromkeys(pairs):
            returns[s, a].append(r)
            Q[s][a] = sum(returns[s, a]) / len(returns[s, a])
    return Q
