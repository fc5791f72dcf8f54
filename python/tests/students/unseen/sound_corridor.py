"""Q-learning in an old-style corridor with named rooms and actions, in nested dicts."""

import random

ENV = None
AGENT = "q"


class Corridor:
    def reset(self):
        self.i = 2
        return "C"

    def step(self, move):
        self.i += {"left": -1, "right": 1, "wait": 0}[move]
        return "ABCDEFGH"[self.i], {0: 1, 7: 10}.get(self.i, -0.1), self.i in (0, 7), {}


def train(env, watch, log):
    random.seed(13)
    Q = {room: dict.fromkeys(["wait", "left", "right"], 0.0) for room in "ABCDEFGH"}
    env = watch(Corridor(), Q)
    for ep in range(400):
        s, done = env.reset(), False
        while not done:
            a = random.choice(list(Q[s])) if ep < 100 or random.random() < 0.05 else max(Q[s], key=Q[s].get)
            n, r, done, _ = env.step(a)
            Q[s][a] += 0.2 * (r + 0.9 * max(Q[n].values()) - Q[s][a])
            s = n
    return Q
