"""Q-learning with a count-based exploration bonus in the action choice."""

import numpy as np

ENV = "cliff"
AGENT = "q"


def train(env, watch, log):
    Q = np.zeros((48, 4))
    N = np.ones((48, 4))
    env = watch(env, Q)
    env.reset(seed=1)
    for _ in range(150):
        s, _ = env.reset()
        steps, done = 0, False
        while not done and steps < 130:
            bonus = np.sqrt(2 * np.log(N[s].sum()) / N[s])
            a = int(np.argmax(Q[s] + bonus))
            N[s, a] += 1
            sp, r, done, _, _ = env.step(a)
            td = r + Q[sp].max() - Q[s, a]
            Q[s, a] += 0.6 * td
            log(s, a, r, sp, done, Q[s, a])
            s = sp
            steps += 1
    return Q
