"""SARSA in the windy grid with king's moves as tuples, written recursively."""

import random
from collections import defaultdict

ENV = None
AGENT = "sarsa"

MOVES = [(i, j) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j]


class Windy:
    def reset(self):
        self.at = (3, 0)
        return self.at

    def step(self, move):
        y, x = self.at
        self.at = min(6, max(0, y + move[0] - int("0001112210"[x]))), min(9, max(0, x + move[1]))
        return self.at, -1, self.at == (3, 7)


def train(env, watch, log):
    random.seed(22)
    Q = defaultdict(lambda: dict.fromkeys(MOVES, 0.0))
    env = watch(Windy(), Q)

    def pi(s):
        return random.choice(MOVES) if random.random() < 0.1 else max(MOVES, key=Q[s].get)

    def go(s, a, left):
        n, r, done = env.step(a)
        b = pi(n)
        Q[s][a] += 0.5 * (r + Q[n][b] - Q[s][a])
        if left and not done:
            go(n, b, left - 1)

    for _ in range(130):
        s = env.reset()
        go(s, pi(s), 200)
    return Q
