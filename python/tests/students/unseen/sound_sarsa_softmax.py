"""SARSA with a softmax policy and a random initial table."""

import numpy as np

ENV = "taxi"
AGENT = "sarsa"


def train(env, watch, log):
    rng = np.random.default_rng(20)
    Q = rng.normal(size=(500, 6))
    env = watch(env, Q)
    env.reset(seed=20)

    def pi(s):
        return int(np.argmax(Q[s] / 2 + rng.gumbel(size=6)))

    for _ in range(100):
        s, _ = env.reset()
        a = pi(s)
        for _ in range(200):
            n, r, end, _, _ = env.step(a)
            b = None if end else pi(n)
            Q[s, a] += 0.35 * (r - Q[s, a] + (0 if b is None else 0.9 * Q[n, b]))
            log(s, a, r, n, end, Q[s, a])
            if end:
                break
            s, a = n, b
    return Q
