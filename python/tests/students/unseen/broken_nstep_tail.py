"""Three-step SARSA that drops the last pairs of an episode without updating them."""

import numpy as np

ENV = "cliff"
AGENT = "n-step-sarsa"


def train(env, watch, log):
    rng = np.random.default_rng(132)
    Q = np.zeros((48, 4))
    env = watch(env, Q)
    n, gamma = 3, 0.99

    def pick(s):
        return int(rng.integers(4) if rng.random() < 0.1 else Q[s].argmax())

    s, _ = env.reset(seed=132)
    a, window = pick(s), []
    for _ in range(10000):
        s2, r, done, _, _ = env.step(a)
        window.append((s, a, r))
        s = env.reset()[0] if done else s2
        a = pick(s)
        if len(window) == n:
            G = sum(gamma**i * item[2] for i, item in enumerate(window))
            if not done:
                G += gamma**n * Q[s, a]
            s0, a0, _ = window.pop(0)
            Q[s0, a0] += 0.25 * (G - Q[s0, a0])
        if done:
            window = []
    return Q
