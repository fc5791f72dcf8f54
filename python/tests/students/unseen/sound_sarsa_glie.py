"""SARSA whose epsilon is 1/episode squared, so that it soon looks like Q-learning."""

import random
from collections import defaultdict

ENV = "cliff"
AGENT = "sarsa"


def train(env, watch, log):
    random.seed(19)
    Q = defaultdict(float)
    env = watch(env, Q)
    env.reset(seed=19)

    def pi(s, k):
        return (
            random.randrange(4) if random.random() < k**-2 else max(random.sample(range(4), 4), key=lambda a: Q[s, a])
        )

    for k in range(1, 151):
        s, _ = env.reset()
        a = pi(s, k)
        for _ in range(150):
            n, r, end, _, _ = env.step(a)
            b = pi(n, k)
            Q[s, a] += 0.6 * (r + 0.95 * Q[n, b] - Q[s, a])
            log(s, a, r, n, end, Q[s, a])
            if end:
                break
            s, a = n, b
    return Q
