"""Q-learning that learns from the episode's running score instead of the reward."""

import numpy as np

ENV = "taxi"
AGENT = "q"


def train(env, watch, log):
    rng = np.random.default_rng(117)
    Q = np.zeros((500, 6))
    env = watch(env, Q)
    env.reset(seed=117)
    alpha, gamma, epsilon = 0.25, 0.99, 0.2
    for _episode in range(100):
        state, _ = env.reset()
        score = 0
        for _t in range(150):
            if rng.random() < epsilon:
                action = int(rng.integers(6))
            else:
                action = int(np.argmax(Q[state]))
            new_state, reward, terminated, truncated, _ = env.step(action)
            score += reward
            future = 0 if terminated else np.max(Q[new_state])
            Q[state, action] += alpha * (score + gamma * future - Q[state, action])
            log(state, action, reward, new_state, terminated, Q[state, action])
            state = new_state
            if terminated or truncated:
                break
    return Q
