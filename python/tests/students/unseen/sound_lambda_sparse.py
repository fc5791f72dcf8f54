"""Watkins's Q(lambda) with replacing traces in a dict, dropping the tiny ones."""

import numpy as np

ENV = "cliff"
AGENT = "q-lambda"


def train(env, watch, log):
    rng = np.random.default_rng(36)
    Q, trace = np.zeros((48, 4)), {}
    env = watch(env, Q)
    s, _ = env.reset(seed=36)
    for _ in range(8000):
        a = int(rng.integers(4) if rng.random() < 0.1 else Q[s].argmax())
        if Q[s, a] < Q[s].max():
            trace = {}
        n, r, end, _, _ = env.step(a)
        delta = r + 0.95 * Q[n].max() - Q[s, a]
        trace[s, a] = 1
        for pair, e in trace.items():
            Q[pair] += 0.3 * delta * e
        log(s, a, r, n, end, Q[s, a])
        trace = {} if end else {pair: e * 0.95 * 0.7 for pair, e in trace.items() if e > 0.001}
        s = env.reset()[0] if end else n
    return Q
