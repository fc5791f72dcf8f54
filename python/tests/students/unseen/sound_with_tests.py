"""Q-learning that pauses for a greedy test episode on the same environment every ten episodes."""

import numpy as np

ENV = "cliff"
AGENT = "q"


def train(env, watch, log):
    rng = np.random.default_rng(7)
    Q = np.zeros((48, 4))
    env = watch(env, Q)
    env.reset(seed=7)

    def play(eps, learn, limit):
        s, _ = env.reset()
        total = 0
        for _ in range(limit):
            a = int(rng.integers(4) if rng.random() < eps else Q[s].argmax())
            n, r, end, _, _ = env.step(a)
            total += r
            if learn:
                Q[s, a] += 0.5 * (r + 0.9 * Q[n].max() - Q[s, a])
                log(s, a, r, n, end, Q[s, a])
            if end:
                break
            s = n
        return total

    scores = []
    for ep in range(140):
        play(0.2, True, 200)
        if ep % 10 == 0:
            scores.append(play(0, False, 40))
    return Q
