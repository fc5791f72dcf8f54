"""SARSA bootstraps from the current action instead of the next one."""

import random
from collections import defaultdict
from dataclasses import dataclass

ENV = "lake-slippery"
AGENT = "sarsa"


@dataclass
class Settings:
    episodes: int = 2000
    alpha: float = 0.4
    gamma: float = 0.96
    epsilon: float = 0.3


def train(env, watch, log):
    cfg = Settings()
    rng = random.Random(12)
    Q = defaultdict(float)
    env = watch(env, Q)
    env.reset(seed=12)

    def choose(state):
        if rng.random() < cfg.epsilon:
            return rng.randrange(4)
        return max(range(4), key=lambda a: (Q[state, a], rng.random()))

    for episode in range(cfg.episodes):
        alpha = cfg.alpha / (1 + episode / 500)
        state, _ = env.reset()
        action = choose(state)
        done = False
        while not done:
            next_state, reward, terminated, truncated, _ = env.step(action)
            next_action = choose(next_state)
            future = 0.0 if terminated else Q[next_state, action]
            Q[state, action] += alpha * (reward + cfg.gamma * future - Q[state, action])
            log(state, action, reward, next_state, terminated, Q[state, action])
            state = next_state
            action = next_action
            done = terminated or truncated
    return Q
