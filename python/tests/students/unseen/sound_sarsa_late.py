"""SARSA in RL-Glue style, updating the previous pair only after the next step was taken."""

import numpy as np

ENV = "cliff"
AGENT = "sarsa"


def train(env, watch, log):
    rng = np.random.default_rng(18)
    Q = np.zeros((48, 4))
    env = watch(env, Q)
    s, _ = env.reset(seed=18)
    pending = None
    for _ in range(10000):
        a = int(rng.integers(4) if rng.random() < 0.1 else Q[s].argmax())
        n, r, end, _, _ = env.step(a)
        if pending:
            ps, pa, pr = pending
            Q[ps, pa] += 0.25 * (pr + Q[s, a] - Q[ps, pa])
            log(ps, pa, pr, s, False, Q[ps, pa])
        pending = s, a, r
        if end:
            Q[s, a] += 0.25 * (r - Q[s, a])
            log(s, a, r, n, True, Q[s, a])
            pending, n = None, env.reset()[0]
        s = n
    return Q
