"""Dyna-Q whose model keeps every outcome seen."""

import random
from collections import defaultdict

import numpy as np

ENV = "lake-slippery"
AGENT = "dyna-q"


def train(env, watch, log):
    random.seed(35)
    Q, model = np.zeros((16, 4)), defaultdict(list)
    env = watch(env, Q)
    s, _ = env.reset(seed=35)
    for t in range(7000):
        a = random.randrange(4) if random.random() < 1 - t / 7500 else int(Q[s].argmax())
        n, r, end, cut, _ = env.step(a)
        Q[s, a] += 0.1 * (r + 0.97 * Q[n].max() - Q[s, a])
        log(s, a, r, n, end, Q[s, a])
        model[s, a].append((r, n))
        for pair in random.sample(list(model), min(3, len(model))):
            reward, to = random.choice(model[pair])
            Q[pair] += 0.1 * (reward + 0.97 * Q[to].max() - Q[pair])
        s = env.reset()[0] if end or cut else n
    return Q
