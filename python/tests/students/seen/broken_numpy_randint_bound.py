"""np.random.randint excludes its upper bound, so exploration never tries the last action."""

import numpy as np

ENV = "lake8"
AGENT = "q"


def shape(reward, terminated):
    if terminated and reward == 0:
        return -1.0
    if terminated:
        return 10.0
    return -0.01


def train(env, watch, log):
    np.random.seed(9)
    table = np.zeros((64, 4))
    env = watch(env, table)
    env.reset(seed=9)
    epsilon = 0.6
    for _ in range(500):
        pos, _ = env.reset()
        over = False
        while not over:
            move = np.random.randint(0, 3) if np.random.random() < epsilon else int(np.argmax(table[pos]))
            new_pos, reward, terminated, truncated, _ = env.step(move)
            reward = shape(reward, terminated)
            table[pos][move] = (1 - 0.5) * table[pos][move] + 0.5 * (reward + 0.95 * max(table[new_pos]))
            log(pos, move, reward, new_pos, terminated, table[pos][move])
            pos = new_pos
            over = terminated or truncated
        epsilon = max(0.05, epsilon * 0.99)
    return table
