"""Q-learning fed by a generator, which resets before the last transition is learned."""

import random

import numpy as np

ENV = "cliff"
AGENT = "q"


def experience(env, policy, steps):
    s, _ = env.reset(seed=16)
    for _ in range(steps):
        a = policy(s)
        n, r, end, _, _ = env.step(a)
        item = s, a, r, n, end
        s = env.reset()[0] if end else n
        yield item


def train(env, watch, log):
    random.seed(16)
    Q = np.full((48, 4), -5.0)
    env = watch(env, Q)

    def policy(s):
        return random.choice([int(Q[s].argmax())] * 16 + [0, 1, 2, 3])

    for s, a, r, n, end in experience(env, policy, 9000):
        Q[s, a] = np.mean([Q[s, a], r + (0 if end else 0.9 * Q[n].max())])
        log(s, a, r, n, end, Q[s, a])
    return Q
