"""Q(lambda) whose traces never decay."""

import numpy as np

ENV = "cliff"
AGENT = "q-lambda"


def train(env, watch, log):
    rng = np.random.default_rng(138)
    Q, E = np.zeros((48, 4)), np.zeros((48, 4))
    env = watch(env, Q)
    env.reset(seed=138)
    for _ in range(90):
        s, _ = env.reset()
        E.fill(0)
        for _ in range(150):
            a = int(rng.integers(4) if rng.random() < 0.15 else Q[s].argmax())
            if Q[s, a] != Q[s].max():
                E[:] = 0
            s2, r, done, _, _ = env.step(a)
            delta = r + 0.99 * Q[s2].max() - Q[s, a]
            E[s, a] = 1
            Q += 0.6 * delta * E
            log(s, a, r, s2, done, Q[s, a])
            s = s2
            if done:
                break
    return Q
