"""Q-learning on lists; exploring picks a non-greedy action, and alpha falls each step."""

import random

ENV = "cliff"
AGENT = "q"


def train(env, watch, log):
    rnd = random.Random(10)
    Q = [[0] * 4 for _ in range(48)]
    env = watch(env, Q)
    s, _ = env.reset(seed=10)
    for t in range(10000):
        a = max((v, i) for i, v in enumerate(Q[s]))[1]
        if rnd.random() > 0.85:
            a = (a + rnd.randint(1, 3)) % 4
        n, r, end, _, _ = env.step(a)
        Q[s][a] -= 900 / (1000 + t) * (Q[s][a] - r - 0.98 * max(Q[n]))
        log(s, a, r, n, end, Q[s][a])
        s = env.reset()[0] if end else n
    return Q
