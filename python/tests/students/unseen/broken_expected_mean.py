"""Expected SARSA that takes the plain mean of the next row."""

import random

import numpy as np

ENV = "cliff"
AGENT = "expected-sarsa"


def policy(values, eps=0.2):
    p = np.full(4, eps / 4)
    p[values.argmax()] += 1 - eps
    return p


def train(env, watch, log):
    random.seed(125)
    q = np.zeros((48, 4))
    env = watch(env, q)
    here, _ = env.reset(seed=125)
    for _ in range(10000):
        move = random.choices(range(4), policy(q[here]))[0]
        there, reward, over, late, _ = env.step(move)
        expected = 0 if over else np.mean(q[there])
        q[here, move] += 0.1 * (reward + 0.9 * expected - q[here, move])
        log(here, move, reward, there, over, q[here, move])
        here = env.reset()[0] if over or late else there
    return q
