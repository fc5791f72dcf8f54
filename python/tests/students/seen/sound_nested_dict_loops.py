"""Q-learning with a dict of dicts and a search loop for the best action."""

import random

ENV = "taxi"
AGENT = "q"


def find_best(row):
    best_action = 0
    best_value = float("-inf")
    for action, value in row.items():
        if value > best_value:
            best_value = value
            best_action = action
    return best_action, best_value


def train(env, watch, log):
    random.seed(33)
    Q = {}
    for state in range(500):
        Q[state] = {a: 0.0 for a in range(6)}
    env = watch(env, Q)
    env.reset(seed=33)
    learning_rate = 0.4
    discount = 0.9
    for _ in range(170):
        state, _ = env.reset()
        for _ in range(200):
            action, _ = find_best(Q[state])
            if random.random() < 0.2:
                action = random.randint(0, 5)
            next_state, reward, terminated, truncated, _ = env.step(action)
            _, next_value = find_best(Q[next_state])
            if terminated:
                next_value = 0
            current = Q[state][action]
            Q[state][action] = current + learning_rate * (reward + discount * next_value - current)
            log(state, action, reward, next_state, terminated, Q[state][action])
            state = next_state
            if terminated or truncated:
                break
    return Q
