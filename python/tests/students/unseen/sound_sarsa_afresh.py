"""SARSA that draws an action for the target and then draws the one it takes afresh."""

import numpy as np

ENV = "cliff"
AGENT = "sarsa"


def train(env, watch, log):
    rng = np.random.default_rng(17)
    Q = np.zeros((48, 4))
    env = watch(env, Q)
    s, _ = env.reset(seed=17)

    def pi(x):
        return int(rng.integers(4) if rng.random() < 0.15 else Q[x].argmax())

    for _ in range(12000):
        a = pi(s)
        n, r, end, _, _ = env.step(a)
        Q[s, a] += 0.3 * (r + 0.99 * Q[n, pi(n)] - Q[s, a])
        log(s, a, r, n, end, Q[s, a])
        s = env.reset()[0] if end else n
    return Q
