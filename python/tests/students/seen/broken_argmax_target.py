"""The target uses the index of the best next action instead of its value."""

import numpy as np

ENV = "lake-slippery"
AGENT = "q"


def run_episode(env, Q, rng, eps, log, learning):
    state, _ = env.reset()
    total = 0
    for _ in range(100):
        action = int(rng.integers(4)) if rng.random() < eps else int(np.argmax(Q[state]))
        nxt, reward, terminated, truncated, _ = env.step(action)
        total += reward
        if learning:
            Q[state, action] += 0.15 * (reward + 0.98 * Q[nxt].argmax() - Q[state, action])
            log(state, action, reward, nxt, terminated, Q[state, action])
        state = nxt
        if terminated or truncated:
            break
    return total


def train(env, watch, log):
    rng = np.random.default_rng(6)
    Q = np.zeros((16, 4))
    env = watch(env, Q)
    env.reset(seed=6)
    scores = []
    for block in range(10):
        for _ in range(140):
            run_episode(env, Q, rng, 1 - 0.09 * block, log, True)
        scores.append(np.mean([run_episode(env, Q, rng, 0, log, False) for _ in range(10)]))
    return Q
