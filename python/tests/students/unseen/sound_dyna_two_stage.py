"""Dyna-Q that plans by drawing a seen state, then an action tried there."""

import random

ENV = "cliff"
AGENT = "dyna-q"


def train(env, watch, log):
    random.seed(34)
    Q, model = [[0.0] * 4 for _ in range(48)], {}
    env = watch(env, Q)
    s, _ = env.reset(seed=34)

    def learn(s, a, r, n):
        Q[s][a] += 0.3 * (r + 0.95 * max(Q[n]) - Q[s][a])

    for _ in range(3000):
        a = random.randrange(4) if random.random() < 0.1 else Q[s].index(max(Q[s]))
        n, r, end, _, _ = env.step(a)
        learn(s, a, r, n)
        log(s, a, r, n, end, Q[s][a])
        model.setdefault(s, {})[a] = r, n
        for x in random.choices(list(model), k=30):
            u = random.choice(list(model[x]))
            learn(x, u, *model[x][u])
        s = env.reset()[0] if end else n
    return Q
