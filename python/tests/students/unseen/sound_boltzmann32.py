"""Q-learning in float32 with a cooling softmax drawn by the Gumbel trick."""

import numpy as np

ENV = "taxi"
AGENT = "q"


def train(env, watch, log):
    rng = np.random.default_rng(4)
    Q = np.zeros((500, 6), dtype=np.float32)
    env = watch(env, Q)
    env.reset(seed=4)
    for temp in np.geomspace(5, 0.1, 130):
        s, _ = env.reset()
        end = cut = False
        while not (end or cut):
            a = int(np.argmax(Q[s] / temp + rng.gumbel(size=6)))
            n, r, end, cut, _ = env.step(a)
            Q[s, a] += 0.7 * ((r if end else r + 0.99 * Q[n].max()) - Q[s, a])
            log(s, a, r, n, end, Q[s, a])
            s = n
    return Q
