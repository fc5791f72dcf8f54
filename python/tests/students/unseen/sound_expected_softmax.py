"""Expected SARSA under a softmax policy."""

import numpy as np

ENV = "cliff"
AGENT = "expected-sarsa"


def softmax(row):
    w = np.exp((row - row.max()) / 0.7)
    return w / w.sum()


def train(env, watch, log):
    rng = np.random.default_rng(24)
    Q = np.zeros((48, 4))
    env = watch(env, Q)
    s, _ = env.reset(seed=24)
    for _ in range(8000):
        a = int(rng.choice(4, p=softmax(Q[s])))
        n, r, end, _, _ = env.step(a)
        Q[s, a] += 0.5 * (r + 0.98 * softmax(Q[n]) @ Q[n] - Q[s, a])
        log(s, a, r, n, end, Q[s, a])
        s = env.reset()[0] if end else n
    return Q
