"""Q-learning in a flat dict with missing keys read as 0, and a step size of 1/n^0.7."""

import random
from collections import Counter

ENV = "cliff"
AGENT = "q"


def train(env, watch, log):
    Q, N = {}, Counter()
    env = watch(env, Q)
    env.reset(seed=1)
    random.seed(1)
    for _ep in range(150):
        s, _ = env.reset()
        for _ in range(150):
            a = random.randrange(4) if random.random() < 0.1 else max(range(4), key=lambda b: Q.get((s, b), 0))
            n, r, end, _, _ = env.step(a)
            N[s, a] += 1
            w = N[s, a] ** -0.7
            Q[s, a] = (1 - w) * Q.get((s, a), 0) + w * (r + max(Q.get((n, b), 0) for b in range(4)))
            log(s, a, r, n, end, Q[s, a])
            if end:
                break
            s = n
    return Q
