"""Double Q-learning whose two tables swap names at every step."""

import numpy as np

ENV = "cliff"
AGENT = "double-q"


def train(env, watch, log):
    rng = np.random.default_rng(32)
    A, B = np.zeros((48, 4)), np.zeros((48, 4))
    env = watch(env, lambda: A + B)
    s, _ = env.reset(seed=32)
    for _ in range(12000):
        a = int(rng.integers(4) if rng.random() < 0.15 else (A[s] + B[s]).argmax())
        n, r, end, _, _ = env.step(a)
        A[s, a] += 0.4 * (r + 0.95 * B[n, A[n].argmax()] - A[s, a])
        log(s, a, r, n, end, A[s, a])
        A, B = B, A
        s = env.reset()[0] if end else n
    return A + B
