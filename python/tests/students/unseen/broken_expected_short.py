"""Expected SARSA whose probabilities do not sum to one."""

import random

import numpy as np

ENV = "cliff"
AGENT = "expected-sarsa"


def policy(values, eps=0.15):
    p = np.full(4, eps / 4)
    p[values.argmax()] = 1 - eps
    return p


def train(env, watch, log):
    random.seed(126)
    q = np.zeros((48, 4))
    env = watch(env, q)
    here, _ = env.reset(seed=126)
    for _ in range(10000):
        move = random.choices(range(4), policy(q[here]))[0]
        there, reward, over, late, _ = env.step(move)
        expected = 0 if over else np.dot(policy(q[there]), q[there])
        q[here, move] += 0.4 * (reward + 0.99 * expected - q[here, move])
        log(here, move, reward, there, over, q[here, move])
        here = env.reset()[0] if over or late else there
    return q
