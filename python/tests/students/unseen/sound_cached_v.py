"""Q-learning that caches each state's best value and picks its next action before it updates."""

import numpy as np

ENV = "cliff"
AGENT = "q"


def train(env, watch, log):
    rng = np.random.default_rng(12)
    Q, V = np.zeros((48, 4)), np.zeros(48)
    env = watch(env, Q)
    env.reset(seed=12)

    def pick(s):
        return int(rng.integers(4) if rng.random() < 0.1 else rng.choice(np.flatnonzero(Q[s] == V[s])))

    for _ in range(120):
        s, _ = env.reset()
        a = pick(s)
        for _ in range(200):
            n, r, end, _, _ = env.step(a)
            b = pick(n)
            Q[s, a] += 0.5 * (r + V[n] - Q[s, a])
            V[s] = Q[s].max()
            log(s, a, r, n, end, Q[s, a])
            if end:
                break
            s, a = n, b
    return Q
