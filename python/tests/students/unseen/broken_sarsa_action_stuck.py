"""SARSA that never moves its action on to the next action."""

import random
from collections import defaultdict

import numpy as np

ENV = "cliff"
AGENT = "sarsa"


def choose(Q, s, eps):
    if random.random() < eps:
        return random.randrange(4)
    return int(np.argmax(Q[s]))


def train(env, watch, log):
    random.seed(121)
    Q = defaultdict(lambda: np.zeros(4))
    env = watch(env, Q)
    env.reset(seed=121)
    for _ in range(100):
        s, _ = env.reset()
        a = choose(Q, s, 0.2)
        for _ in range(180):
            s_, r, done, cut, _ = env.step(a)
            a_ = choose(Q, s_, 0.2)
            Q[s][a] += 0.4 * (r + 0.95 * (not done) * Q[s_][a_] - Q[s][a])
            log(s, a, r, s_, done, Q[s][a])
            s = s_
            if done or cut:
                break
    return Q
