"""Q-learning whose rows are all the same list."""

import random

ENV = "cliff"
AGENT = "q"


class Learner:
    def __init__(self):
        self.q = [[0.0] * 4] * 48
        self.lr, self.discount, self.explore = 0.1, 0.9, 1.0

    def act(self, obs):
        if random.random() < self.explore:
            return random.randint(0, 4 - 1)
        top = max(self.q[obs])
        return random.choice([i for i, v in enumerate(self.q[obs]) if v == top])

    def learn(self, obs, act, rew, nxt, done):
        target = rew if done else rew + self.discount * max(self.q[nxt])
        self.q[obs][act] = (1 - self.lr) * self.q[obs][act] + self.lr * target


def train(env, watch, log):
    random.seed(110)
    agent = Learner()
    env = watch(env, lambda: agent.q)
    env.reset(seed=110)
    steps = 0
    while steps < 15000:
        obs, _ = env.reset()
        for _ in range(200):
            act = agent.act(obs)
            nxt, rew, done, timeout, _ = env.step(act)
            steps += 1
            agent.learn(obs, act, rew, nxt, done)
            log(obs, act, rew, nxt, done, agent.q[obs][act])
            if done or timeout:
                break
            obs = nxt
        agent.explore = max(0.1, 1 - steps / 12000)
    return agent.q
