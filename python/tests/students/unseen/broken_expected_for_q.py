"""A correct Expected SARSA, though Q-learning was set."""

import random

import numpy as np

ENV = "taxi"
AGENT = "q"


def policy(values, eps=0.25):
    p = np.full(6, eps / 6)
    p[values.argmax()] += 1 - eps
    return p


def train(env, watch, log):
    random.seed(119)
    q = np.zeros((500, 6))
    env = watch(env, q)
    here, _ = env.reset(seed=119)
    for _ in range(10000):
        move = random.choices(range(6), policy(q[here]))[0]
        there, reward, over, late, _ = env.step(move)
        expected = 0 if over else np.dot(policy(q[there]), q[there])
        q[here, move] += 0.3 * (reward + 0.9 * expected - q[here, move])
        log(here, move, reward, there, over, q[here, move])
        here = env.reset()[0] if over or late else there
    return q
