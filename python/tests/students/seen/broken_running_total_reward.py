"""The update uses the running episode total instead of the step reward."""

import numpy as np

ENV = "taxi"
AGENT = "q"


def run_episode(env, Q, rng, eps, log, learning):
    state, _ = env.reset()
    total = 0
    for _ in range(100):
        action = int(rng.integers(6)) if rng.random() < eps else int(np.argmax(Q[state]))
        nxt, reward, terminated, truncated, _ = env.step(action)
        total += reward
        if learning:
            Q[state, action] += 0.15 * (total + 0.98 * Q[nxt].max() - Q[state, action])
            log(state, action, total, nxt, terminated, Q[state, action])
        state = nxt
        if terminated or truncated:
            break
    return total


def train(env, watch, log):
    rng = np.random.default_rng(6)
    Q = np.zeros((500, 6))
    env = watch(env, Q)
    env.reset(seed=6)
    scores = []
    for block in range(10):
        for _ in range(15):
            run_episode(env, Q, rng, 1 - 0.09 * block, log, True)
        scores.append(np.mean([run_episode(env, Q, rng, 0, log, False) for _ in range(2)]))
    return Q
