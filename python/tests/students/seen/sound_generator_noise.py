"""Q-learning fed by a generator of moves, exploring with decaying noise."""

import numpy as np

ENV = "lake"
AGENT = "q"


def play(env, Q, noise, rng):
    s, _ = env.reset()
    while True:
        a = int(np.argmax(Q[s] + rng.standard_normal(4) * noise))
        s1, r, terminated, truncated, _ = env.step(a)
        yield s, a, r, s1, terminated
        if terminated or truncated:
            return
        s = s1


def train(env, watch, log):
    rng = np.random.default_rng(7)
    Q = np.zeros([env.observation_space.n, env.action_space.n])
    env = watch(env, Q)
    env.reset(seed=7)
    lr, y = 0.8, 0.95
    for i in range(1000):
        for s, a, r, s1, d in play(env, Q, 20 / (i + 1), rng):
            Q[s, a] = (1 - lr) * Q[s, a] + lr * (r + y * np.max(Q[s1]))
            log(s, a, r, s1, d, Q[s, a])
    return Q
