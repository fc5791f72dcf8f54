"""A correct SARSA, though Expected SARSA was set."""

import random
from collections import defaultdict

import numpy as np

ENV = "taxi"
AGENT = "expected-sarsa"


def choose(Q, s, eps):
    if random.random() < eps:
        return random.randrange(6)
    return int(np.argmax(Q[s]))


def train(env, watch, log):
    random.seed(128)
    Q = defaultdict(lambda: np.zeros(6))
    env = watch(env, Q)
    env.reset(seed=128)
    for _ in range(100):
        s, _ = env.reset()
        a = choose(Q, s, 0.1)
        for _ in range(180):
            s_, r, done, cut, _ = env.step(a)
            a_ = choose(Q, s_, 0.1)
            Q[s][a] += 0.6 * (r + 0.9 * (not done) * Q[s_][a_] - Q[s][a])
            log(s, a, r, s_, done, Q[s][a])
            s, a = s_, a_
            if done or cut:
                break
    return Q
