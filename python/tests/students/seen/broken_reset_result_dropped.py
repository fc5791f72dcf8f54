"""The state from reset is dropped, so new episodes begin from the old final state."""

import numpy as np

ENV = "lake8"
AGENT = "q"


def train(env, watch, log):
    Q = np.ones((env.observation_space.n, env.action_space.n), dtype=np.float32)
    env = watch(env, Q)
    state, _ = env.reset(seed=0)
    for _ in range(15000):
        action = int(Q[state].argmax())
        next_state, reward, terminated, truncated, _ = env.step(action)
        target = reward
        if not terminated:
            target += 0.95 * Q[next_state].max()
        Q[state, action] += 0.8 * (target - Q[state, action])
        log(state, action, reward, next_state, terminated, Q[state, action])
        state = next_state
        if terminated or truncated:
            env.reset()
    return Q
