"""Q-learning stored as action by row by column, with a small alpha, a low gamma and the same seed at each reset."""

import numpy as np

ENV = "cliff"
AGENT = "q"


def train(env, watch, log):
    rng = np.random.default_rng(40)
    W = np.zeros((4, 4, 12))
    env = watch(env, lambda: W.reshape(4, 48).T)
    for _ in range(200):
        s, _ = env.reset(seed=40)
        for _ in range(80):
            y, x = divmod(s, 12)
            a = int(rng.integers(4) if rng.binomial(1, 0.6) else W[:, y, x].argmax())
            n, r, end, _, _ = env.step(a)
            target = r + 0.5 * W[:, n // 12, n % 12].max()
            W[a, y, x] *= 0.98
            W[a, y, x] += 0.02 * target
            log(s, a, r, n, end, W[a, y, x])
            if end:
                break
            s = n
    return W.reshape(4, 48).T
