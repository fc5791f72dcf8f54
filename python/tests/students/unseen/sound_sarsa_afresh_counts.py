"""SARSA that draws afresh, with a count-based step size and a stepped epsilon."""

import numpy as np

ENV = "lake-slippery"
AGENT = "sarsa"


def train(env, watch, log):
    rng = np.random.default_rng(21)
    Q, N = np.full((16, 4), 0.5), np.zeros((16, 4))
    env = watch(env, Q)
    s, _ = env.reset(seed=21)

    def pi(x, eps):
        return int(rng.integers(4) if rng.random() < eps else Q[x].argmax())

    for eps in [1, 0.5, 0.1, 0]:
        for _ in range(4000):
            a = pi(s, eps)
            n, r, end, cut, _ = env.step(a)
            N[s, a] += 1
            target = r if end else r + 0.99 * Q[n, pi(n, eps)]
            Q[s, a] += (target - Q[s, a]) / np.sqrt(1 + N[s, a])
            log(s, a, r, n, end, Q[s, a])
            s = env.reset()[0] if end or cut else n
    return Q
