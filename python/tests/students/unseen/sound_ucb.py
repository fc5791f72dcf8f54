"""Q-learning that explores with an upper confidence bound."""

import numpy as np

ENV = "cliff"
AGENT = "q"


def train(env, watch, log):
    Q, N = np.zeros((48, 4)), np.zeros((48, 4))
    env = watch(env, Q)
    s, _ = env.reset(seed=3)
    for _ in range(12000):
        a = int(np.argmax(Q[s] + 3 * np.sqrt(np.log(N[s].sum() + 2) / (N[s] + 1e-6))))
        N[s, a] += 1
        n, r, end, _, _ = env.step(a)
        Q[s, a] += 0.4 * (r + 0.97 * Q[n].max() * (not end) - Q[s, a])
        log(s, a, r, n, end, Q[s, a])
        s = env.reset()[0] if end else n
    return Q
