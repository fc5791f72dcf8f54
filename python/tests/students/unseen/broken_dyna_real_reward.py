"""Dyna-Q that plans with the latest real reward instead of the model's."""

import random

import numpy as np

ENV = "cliff"
AGENT = "dyna-q"


def train(env, watch, log):
    random.seed(135)
    Q, model = np.zeros((48, 4)), {}
    env = watch(env, Q)
    s, _ = env.reset(seed=135)
    for _ in range(4000):
        a = random.randrange(4) if random.random() < 0.25 else int(Q[s].argmax())
        s1, r, done, cut, _ = env.step(a)
        Q[s, a] += 0.1 * (r + 0.99 * max(Q[s1]) * (not done) - Q[s, a])
        log(s, a, r, s1, done, Q[s, a])
        model[s, a] = r, s1, done
        for ps, pa in random.choices(list(model), k=5):
            _, ps1, pdone = model[ps, pa]
            Q[ps, pa] += 0.1 * (r + 0.99 * max(Q[ps1]) * (not pdone) - Q[ps, pa])
        s = env.reset()[0] if done or cut else s1
    return Q
