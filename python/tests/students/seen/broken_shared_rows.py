"""List multiplication makes every state share one row."""

import random

ENV = "cliff"
AGENT = "q"
ALPHA = 0.4
GAMMA = 0.98
EPS = 0.1


def pick(row):
    if random.random() < EPS:
        return random.randrange(len(row))
    return row.index(max(row))


def train(env, watch, log):
    random.seed(5)
    Q = [[0.0] * 4] * env.observation_space.n
    env = watch(env, Q)
    env.reset(seed=5)
    for _ in range(250):
        s, _ = env.reset()
        a = pick(Q[s])
        for _ in range(150):
            s2, r, term, trunc, _ = env.step(a)
            a2 = pick(Q[s2])
            target = r if term else r + GAMMA * Q[s2][a2]
            Q[s][a] += ALPHA * (target - Q[s][a])
            log(s, a, r, s2, term, Q[s][a])
            if term or trunc:
                break
            s, a = s2, a2
    return Q
