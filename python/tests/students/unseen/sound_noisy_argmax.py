"""Q-learning that explores by adding fading noise to the values."""

import numpy as np

ENV = "lake-slippery"
AGENT = "q"


def train(env, watch, log):
    np.random.seed(9)
    Q = np.zeros([16, 4])
    env = watch(env, Q)
    env.reset(seed=9)
    for i in range(900):
        s = env.reset()[0]
        for _ in range(30):
            a = int(np.argmax(Q[s, :] + np.random.randn(1, 4) / (i + 1)))
            s1, r, d, _, _ = env.step(a)
            Q[s, a] = Q[s, a] + 0.8 * (r + 0.95 * np.max(Q[s1, :]) - Q[s, a])
            log(s, a, r, s1, d, Q[s, a])
            s = s1
            if d:
                break
    return Q
