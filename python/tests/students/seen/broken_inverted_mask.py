"""The future value is multiplied by terminated instead of not terminated."""

from collections import defaultdict

import numpy as np

ENV = "taxi"
AGENT = "q"


class Agent:
    def __init__(self, n_actions, alpha=0.5, gamma=0.9):
        self.n_actions = n_actions
        self.alpha = alpha
        self.gamma = gamma
        self.epsilon = 1.0
        self.rng = np.random.default_rng(11)
        self.q = defaultdict(lambda: np.zeros(n_actions))

    def act(self, obs):
        if self.rng.random() < self.epsilon:
            return int(self.rng.integers(self.n_actions))
        return int(np.argmax(self.q[obs]))

    def learn(self, obs, action, reward, next_obs, terminated):
        future = terminated * np.max(self.q[next_obs])
        error = reward + self.gamma * future - self.q[obs][action]
        self.q[obs][action] += self.alpha * error

    def decay(self):
        self.epsilon = max(0.05, self.epsilon * 0.97)


def train(env, watch, log):
    agent = Agent(env.action_space.n)
    env = watch(env, agent.q)
    env.reset(seed=11)
    for _ in range(150):
        obs, _ = env.reset()
        done = False
        while not done:
            action = agent.act(obs)
            next_obs, reward, terminated, truncated, _ = env.step(action)
            agent.learn(obs, action, reward, next_obs, terminated)
            log(obs, action, reward, next_obs, terminated, agent.q[obs][action])
            done = terminated or truncated
            obs = next_obs
        agent.decay()
    return agent.q
