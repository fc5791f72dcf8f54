"""Four-step SARSA with a queue that is drained at the goal."""

from collections import deque

import numpy as np

ENV = "cliff"
AGENT = "n-step-sarsa"


def train(env, watch, log):
    rng = np.random.default_rng(30)
    Q = np.zeros((48, 4))
    env = watch(env, Q)
    s, _ = env.reset(seed=30)
    a, queue = 0, deque()
    for _ in range(10000):
        n, r, end, _, _ = env.step(a)
        queue.append((s, a, r))
        s = env.reset()[0] if end else n
        a = int(rng.integers(4) if rng.random() < 0.1 else Q[s].argmax())
        while len(queue) == 4 or (end and queue):
            G = 0 if end else Q[s, a]
            for _, _, reward in reversed(queue):
                G = reward + 0.95 * G
            x, u, _ = queue.popleft()
            Q[x, u] += 0.2 * (G - Q[x, u])
    return Q
