"""Q-learning that never moves state on to the new state."""

import numpy as np

ENV = "cliff"
AGENT = "q"


def train(env, watch, log):
    rng = np.random.default_rng(111)
    Q = np.zeros((48, 4))
    env = watch(env, Q)
    env.reset(seed=111)
    alpha, gamma, epsilon = 0.4, 0.99, 0.25
    for _episode in range(100):
        state, _ = env.reset()
        for _t in range(150):
            if rng.random() < epsilon:
                action = int(rng.integers(4))
            else:
                action = int(np.argmax(Q[state]))
            new_state, reward, terminated, truncated, _ = env.step(action)
            future = 0 if terminated else np.max(Q[new_state])
            Q[state, action] += alpha * (reward + gamma * future - Q[state, action])
            log(state, action, reward, new_state, terminated, Q[state, action])
            if terminated or truncated:
                break
    return Q
