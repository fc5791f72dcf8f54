"""Expected SARSA with explicit policy probabilities."""

import numpy as np

ENV = "cliff"
AGENT = "expected-sarsa"


def policy(values, eps):
    probs = np.full(len(values), eps / len(values))
    probs[np.argmax(values)] += 1 - eps
    return probs


def train(env, watch, log):
    rng = np.random.default_rng(8)
    Q = np.zeros((env.observation_space.n, env.action_space.n))
    env = watch(env, Q)
    env.reset(seed=8)
    alpha, gamma, eps = 0.5, 0.95, 0.15
    for _ in range(120):
        state, _ = env.reset()
        for _ in range(120):
            action = int(rng.choice(4, p=policy(Q[state], eps)))
            nxt, reward, terminated, truncated, _ = env.step(action)
            expected = 0.0 if terminated else np.dot(policy(Q[nxt], eps), Q[nxt])
            Q[state, action] += alpha * (reward + gamma * expected - Q[state, action])
            log(state, action, reward, nxt, terminated, Q[state, action])
            if terminated or truncated:
                break
            state = nxt
    return Q
