"""The table has an integer dtype, so every update is truncated."""

import numpy as np

ENV = "taxi"
AGENT = "q"


def train(env, watch, log):
    rng = np.random.default_rng(17)
    q = np.full((500, 6), 0)
    env = watch(env, q)
    env.reset(seed=17)
    for _ in range(110):
        state, info = env.reset()
        for _ in range(200):
            legal = np.flatnonzero(info["action_mask"])
            if rng.random() < 0.1:
                action = int(rng.choice(legal))
            else:
                action = int(legal[np.argmax(q[state, legal])])
            next_state, reward, terminated, truncated, info = env.step(action)
            next_legal = np.flatnonzero(info["action_mask"])
            best = 0 if terminated else q[next_state, next_legal].max()
            q[state, action] += 0.6 * (reward + 0.95 * best - q[state, action])
            log(state, action, reward, next_state, terminated, q[state, action])
            state = next_state
            if terminated or truncated:
                break
    return q
