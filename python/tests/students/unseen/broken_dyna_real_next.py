"""Dyna-Q that plans with the latest real next state instead of the model's."""

import random

import numpy as np

ENV = "taxi"
AGENT = "dyna-q"


def train(env, watch, log):
    random.seed(136)
    Q, model = np.zeros((500, 6)), {}
    env = watch(env, Q)
    s, _ = env.reset(seed=136)
    for _ in range(4000):
        a = random.randrange(6) if random.random() < 0.1 else int(Q[s].argmax())
        s1, r, done, cut, _ = env.step(a)
        Q[s, a] += 0.4 * (r + 0.95 * max(Q[s1]) * (not done) - Q[s, a])
        log(s, a, r, s1, done, Q[s, a])
        model[s, a] = r, s1, done
        for ps, pa in random.choices(list(model), k=5):
            pr, _, pdone = model[ps, pa]
            Q[ps, pa] += 0.4 * (pr + 0.95 * max(Q[s1]) * (not pdone) - Q[ps, pa])
        s = env.reset()[0] if done or cut else s1
    return Q
