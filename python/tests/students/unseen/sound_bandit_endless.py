"""A bandit's running mean from an optimistic start, in one episode that never ends."""

import random
from collections import Counter

ENV = None
AGENT = "q"


class Cafes:
    def reset(self):
        return "street"

    def step(self, cafe):
        return "street", random.gauss({"Ada": 6, "Bo": 8, "Cy": 5}[cafe], 3), False, {}


def train(env, watch, log):
    random.seed(39)
    Q, visits = {"street": {"Ada": 50.0, "Bo": 50.0, "Cy": 50.0}}, Counter()
    env = watch(Cafes(), Q)
    row = Q[env.reset()]
    for _ in range(2000):
        cafe = random.choice(list(row)) if random.random() < 0.1 else max(row, key=row.get)
        _, joy, _, _ = env.step(cafe)
        row[cafe] = (row[cafe] * visits[cafe] + joy) / (visits[cafe] + 1)
        visits[cafe] += 1
    return Q
