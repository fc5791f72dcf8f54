"""Watkins's Q(lambda) with accumulating traces and an optimistic table."""

import numpy as np

ENV = "lake"
AGENT = "q-lambda"


def train(env, watch, log):
    rng = np.random.default_rng(37)
    Q = np.full((16, 4), 0.3)
    env = watch(env, Q)
    env.reset(seed=37)

    def pi(s):
        return int(rng.integers(4) if rng.random() < 0.25 else Q[s].argmax())

    for _ in range(600):
        s, _ = env.reset()
        a, E, end, cut = pi(s), np.zeros_like(Q), False, False
        while not (end or cut):
            n, r, end, cut, _ = env.step(a)
            b = pi(n)
            greedy = Q[n, b] == Q[n].max()
            E[s, a] += 1
            Q += 0.1 * (r + 0.9 * Q[n].max() * (not end) - Q[s, a]) * E
            log(s, a, r, n, end, Q[s, a])
            E *= 0.9 * 0.8 * greedy
            s, a = n, b
    return Q
