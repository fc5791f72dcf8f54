"""The position is overwritten before the update, so the new cell gets the credit."""

import random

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
    random.seed(9)
    table = np.zeros((64, 4))
    env = watch(env, table)
    env.reset(seed=9)
    epsilon = 0.6
    for _ in range(500):
        pos, _ = env.reset()
        over = False
        while not over:
            move = random.randint(0, 3) if random.random() < epsilon else int(np.argmax(table[pos]))
            new_pos, reward, terminated, truncated, _ = env.step(move)
            pos = new_pos
            reward = shape(reward, terminated)
            table[pos][move] = (1 - 0.5) * table[pos][move] + 0.5 * (reward + 0.95 * max(table[new_pos]))
            log(pos, move, reward, new_pos, terminated, table[pos][move])
            over = terminated or truncated
        epsilon = max(0.05, epsilon * 0.99)
    return table
