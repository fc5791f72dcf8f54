"""The old value is subtracted inside the discounted bracket."""

import numpy as np

ENV = "lake"
AGENT = "q"


def train(env, watch, log):
    rng = np.random.default_rng(3)
    qtable = np.zeros((env.observation_space.n, env.action_space.n))
    env = watch(env, qtable)
    env.reset(seed=3)
    lr, gamma = 0.7, 0.95
    for episode in range(1200):
        epsilon = 0.05 + 0.95 * np.exp(-0.003 * episode)
        state, info = env.reset()
        for _ in range(100):
            if rng.random() < epsilon:
                action = int(rng.integers(env.action_space.n))
            else:
                action = int(rng.choice(np.flatnonzero(qtable[state] == qtable[state].max())))
            new_state, reward, terminated, truncated, info = env.step(action)
            qtable[state, action] = qtable[state, action] + lr * (
                reward + gamma * (np.max(qtable[new_state, :]) - qtable[state, action])
            )
            log(state, action, reward, new_state, terminated, qtable[state, action])
            state = new_state
            if terminated or truncated:
                break
    return qtable
