"""The update sits outside the step loop, so only the last move of an episode is learned."""

import numpy as np

ENV = "lake"
AGENT = "q"


def update(Q, s, a, r, s_next, done, alpha=0.3, gamma=0.9):
    if done:
        target = r
    else:
        target = r + gamma * Q[s_next].max()
    Q[s, a] += alpha * (target - Q[s, a])


def train(env, watch, log):
    np.random.seed(4)
    Q = np.random.uniform(0, 0.1, size=(16, 4))
    env = watch(env, Q)
    env.reset(seed=4)
    env.action_space.seed(4)
    for epsilon in np.linspace(1, 0.1, 1200):
        s, _ = env.reset()
        done = False
        while not done:
            if np.random.rand() < epsilon:
                a = int(env.action_space.sample())
            else:
                a = int(np.argmax(Q[s]))
            s_next, r, terminated, truncated, _ = env.step(a)
            done = terminated or truncated
            prev, s = s, s_next
        update(Q, prev, a, r, s_next, terminated)
        log(prev, a, r, s_next, terminated, Q[prev, a])
    return Q
