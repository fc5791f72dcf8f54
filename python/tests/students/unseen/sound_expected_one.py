"""Expected SARSA with alpha 1, its expectation a blend of max and mean, epsilon falling each step."""

import numpy as np

ENV = "cliff"
AGENT = "expected-sarsa"


def train(env, watch, log):
    rng = np.random.default_rng(23)
    Q = np.zeros((48, 4))
    env = watch(env, Q)
    s, _ = env.reset(seed=23)
    for eps in 0.5 * 0.9993 ** np.arange(10000):
        a = int(rng.integers(4) if rng.random() < eps else Q[s].argmax())
        n, r, end, _, _ = env.step(a)
        Q[s, a] = r + (1 - eps) * Q[n].max() + eps * Q[n].mean()
        log(s, a, r, n, end, Q[s, a])
        s = env.reset()[0] if end else n
    return Q
