"""Q-learning that chooses and maximises over the legal actions only."""

import numpy as np

ENV = "taxi"
AGENT = "q"


def train(env, watch, log):
    rng = np.random.default_rng(5)
    Q = np.zeros((500, 6))
    env = watch(env, Q)
    env.reset(seed=5)
    for _ in range(120):
        s, info = env.reset()
        while True:
            legal = np.flatnonzero(info["action_mask"])
            a = int(rng.choice(legal) if rng.random() < 0.1 else legal[Q[s, legal].argmax()])
            n, r, end, cut, info = env.step(a)
            best = 0 if end else Q[n, info["action_mask"] == 1].max()
            Q[s, a] += 0.5 * (r + 0.95 * best - Q[s, a])
            log(s, a, r, n, end, Q[s, a])
            s = n
            if end or cut:
                break
    return Q
