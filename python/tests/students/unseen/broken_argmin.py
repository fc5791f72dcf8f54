"""Q-learning that exploits the worst action."""

import numpy as np

ENV = "cliff"
AGENT = "q"


def train(env, watch, log):
    rng = np.random.default_rng(115)
    Q = np.zeros((48, 4))
    env = watch(env, Q)
    env.reset(seed=115)
    alpha, gamma, epsilon = 0.1, 0.95, 0.25
    for _episode in range(100):
        state, _ = env.reset()
        for _t in range(150):
            if rng.random() < epsilon:
                action = int(rng.integers(4))
            else:
                action = int(np.argmin(Q[state]))
            new_state, reward, terminated, truncated, _ = env.step(action)
            future = 0 if terminated else np.max(Q[new_state])
            Q[state, action] += alpha * (reward + gamma * future - Q[state, action])
            log(state, action, reward, new_state, terminated, Q[state, action])
            state = new_state
            if terminated or truncated:
                break
    return Q
