"""Q-learning whose learning rate falls with each pair's visit count."""

import numpy as np

ENV = "lake-slippery"
AGENT = "q"


def train(env, watch, log):
    rng = np.random.RandomState(2)
    Q = np.zeros((16, 4))
    visits = np.zeros((16, 4), dtype=int)
    env = watch(env, Q)
    env.reset(seed=2)
    gamma = 0.97
    for ep in range(1500):
        eps = max(0.1, 1 - ep / 1200)
        s, _ = env.reset()
        while True:
            a = rng.randint(4) if rng.rand() < eps else int(Q[s].argmax())
            ns, r, terminated, truncated, _ = env.step(a)
            visits[s, a] += 1
            alpha = 1 / visits[s, a] ** 0.6
            target = r + gamma * Q[ns].max() * (1 - terminated)
            Q[s, a] += alpha * (target - Q[s, a])
            log(s, a, r, ns, terminated, Q[s, a])
            if terminated or truncated:
                break
            s = ns
    return Q
