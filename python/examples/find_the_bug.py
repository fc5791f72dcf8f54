"""Q-learning on Frozen Lake, with one mistake for the checker to find."""

import gymnasium
import numpy as np

import qmaze

ALPHA, GAMMA, EPSILON = 0.5, 0.95, 0.2

Q = np.zeros((16, 4))
env = qmaze.Watch(gymnasium.make("FrozenLake-v1", is_slippery=False), Q)
rng = np.random.default_rng(1)

for game in range(1000):
    state, _ = env.reset(seed=game)
    over = False
    while not over:
        best = np.flatnonzero(Q[state] == Q[state].max())
        action = rng.integers(4) if rng.random() < EPSILON else rng.choice(best)
        next_state, reward, terminated, truncated, _ = env.step(action)
        future = 0 if terminated else Q[state].max()
        Q[state, action] += ALPHA * (reward + GAMMA * future - Q[state, action])
        state = next_state
        over = terminated or truncated

env.report()
