"""Q-learning with Boltzmann exploration and a cooling temperature."""

import math
import random

ENV = "cliff"
AGENT = "q"


def boltzmann(values, temperature, rng):
    top = max(values)
    weights = [math.exp((v - top) / temperature) for v in values]
    return rng.choices(range(len(values)), weights)[0]


def train(env, watch, log):
    rng = random.Random(14)
    Q = {s: [0.0, 0.0, 0.0, 0.0] for s in range(48)}
    env = watch(env, Q)
    env.reset(seed=14)
    step_size, discount = 0.5, 0.99
    for episode in range(180):
        temperature = max(0.1, 3 * 0.97**episode)
        here, _ = env.reset()
        for _ in range(140):
            act = boltzmann(Q[here], temperature, rng)
            there, rew, finished, _, _ = env.step(act)
            delta = rew + discount * max(Q[there]) - Q[here][act]
            Q[here][act] += step_size * delta
            log(here, act, rew, there, finished, Q[here][act])
            if finished:
                break
            here = there
    return Q
