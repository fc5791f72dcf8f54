"""Monte Carlo that divides by the state's visits instead of the pair's."""

import random

import numpy as np

ENV = "lake-slippery"
AGENT = "monte-carlo"


def train(env, watch, log):
    random.seed(130)
    Q, N = np.zeros((16, 4)), np.zeros((16, 4))
    env = watch(env, Q)
    env.reset(seed=130)
    for _ in range(900):
        s, _ = env.reset()
        episode, done, cut = [], False, False
        while not (done or cut):
            best = [a for a in range(4) if Q[s, a] == Q[s].max()]
            a = random.choice(range(4) if random.random() < 0.4 else best)
            s2, r, done, cut, _ = env.step(a)
            episode.append((s, a, r))
            s = s2
        G = 0
        for s, a, r in reversed(episode):
            G = r + 0.95 * G
            N[s, a] += 1
            Q[s, a] += (G - Q[s, a]) / N[s].sum()
    return Q
