"""Two-step SARSA on whole-episode lists, bootstrapping at the time limit."""

import numpy as np

ENV = "taxi"
AGENT = "n-step-sarsa"


def train(env, watch, log):
    rng = np.random.default_rng(31)
    Q = np.zeros((500, 6))
    env = watch(env, Q)
    env.reset(seed=31)

    def pi(s):
        return int(rng.integers(6) if rng.random() < 0.1 else Q[s].argmax())

    for _ in range(90):
        S, R = [env.reset()[0]], []
        A, last, t, end = [pi(S[0])], 10**9, 0, False
        while t - 1 < last:
            if t < last:
                n, r, end, cut, _ = env.step(A[t])
                S, R, A = S + [n], R + [r], A + [pi(n)]
                if end or cut:
                    last = t + 1
            if t >= 1:
                tau, h = t - 1, min(t + 1, last)
                G = sum(0.9**i * x for i, x in enumerate(R[tau:h]))
                if not (end and h == last):
                    G += 0.9 ** (h - tau) * Q[S[h], A[h]]
                Q[S[tau], A[tau]] += 0.3 * (G - Q[S[tau], A[tau]])
            t += 1
    return Q
