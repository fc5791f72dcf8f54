"""Expected SARSA with an epsilon that falls with each state's own visits."""

import numpy as np

ENV = "lake"
AGENT = "expected-sarsa"


def train(env, watch, log):
    rng = np.random.default_rng(25)
    Q, seen = np.zeros((16, 4)), np.zeros(16)
    env = watch(env, Q)
    s, _ = env.reset(seed=25)

    def probs(x):
        eps, best = 200 / (200 + seen[x]), Q[x] == Q[x].max()
        return eps / 4 + (1 - eps) * best / best.sum()

    for _ in range(8000):
        a = int(rng.choice(4, p=probs(s)))
        seen[s] += 1
        n, r, end, cut, _ = env.step(a)
        Q[s, a] += 0.2 * (r + 0.95 * probs(n) @ Q[n] - Q[s, a])
        log(s, a, r, n, end, Q[s, a])
        s = env.reset()[0] if end or cut else n
    return Q
