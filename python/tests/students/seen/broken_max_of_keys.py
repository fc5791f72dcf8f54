"""max over the score dict returns the largest action number, not the best action."""

import random

ENV = "cliff"
AGENT = "q"
ACTIONS = [0, 1, 2, 3]


def best_value(Q, state):
    return max(Q.get((state, a), 0.0) for a in ACTIONS)


def best_action(Q, state):
    scores = {a: Q.get((state, a), 0.0) for a in ACTIONS}
    return max(scores)


def train(env, watch, log):
    rnd = random.Random(21)
    Q = {}
    env = watch(env, Q)
    env.reset(seed=21)
    for _ in range(200):
        state = env.reset()[0]
        for _ in range(150):
            action = rnd.choice(ACTIONS) if rnd.random() < 0.15 else best_action(Q, state)
            after, reward, terminated, truncated, _ = env.step(action)
            old = Q.get((state, action), 0.0)
            sample = reward if terminated else reward + 0.9 * best_value(Q, after)
            Q[(state, action)] = 0.7 * old + 0.3 * sample
            log(state, action, reward, after, terminated, Q[(state, action)])
            state = after
            if terminated or truncated:
                break
    return Q
