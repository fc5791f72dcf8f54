"""Expected SARSA that weights the next row by the old state's policy."""

import random

import numpy as np

ENV = "taxi"
AGENT = "expected-sarsa"


def policy(values, eps=0.25):
    p = np.full(6, eps / 6)
    p[values.argmax()] += 1 - eps
    return p


def train(env, watch, log):
    random.seed(127)
    q = np.zeros((500, 6))
    env = watch(env, q)
    here, _ = env.reset(seed=127)
    for _ in range(10000):
        move = random.choices(range(6), policy(q[here]))[0]
        there, reward, over, late, _ = env.step(move)
        expected = 0 if over else np.dot(policy(q[here]), q[there])
        q[here, move] += 0.25 * (reward + 0.95 * expected - q[here, move])
        log(here, move, reward, there, over, q[here, move])
        here = env.reset()[0] if over or late else there
    return q
