"""Q-learning that bootstraps after the hand is over."""

import random
from collections import defaultdict

ENV = "blackjack"
AGENT = "q"


def train(env, watch, log):
    random.seed(105)
    values = defaultdict(lambda: [0.0, 0.0])
    env = watch(env, values)
    env.reset(seed=105)
    for _ in range(4000):
        hand, _ = env.reset()
        finished = False
        while not finished:
            hit = random.randrange(2) if random.random() < 0.2 else int(values[hand][1] > values[hand][0])
            after, won, finished, _, _ = env.step(hit)
            later = max(values[after])
            values[hand][hit] += 0.1 * (won + later - values[hand][hit])
            hand = after
    return values
