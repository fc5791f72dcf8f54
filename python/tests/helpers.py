"""Small programs and environments of the kinds that students write, and a reader of their traces."""

import csv
import random
import tempfile
from pathlib import Path

import gymnasium


def lake(**options):
    return gymnasium.make("FrozenLake-v1", **{"is_slippery": False, **options})


class Corridor:
    """A class of one's own: five cells, and a prize in the last. step returns the first `values` of the usual five."""

    def __init__(self, values=3):
        self.values = values

    def reset(self):
        self.at = 0
        return self.at

    def step(self, action):
        self.at = max(0, self.at + (1 if action else -1))
        won = self.at == 4
        return (self.at, float(won), won, *[(), ({},), (False, {})][self.values - 3])


def learn(env, get, put, actions=(0, 1), games=60):
    """Q-learning with α 0.5 and γ 0.9, on any table: get(state, action) reads it, and put(…, value) writes it."""
    chooser = random.Random(1)
    for _ in range(games):
        state = env.reset()
        if isinstance(state, tuple) and isinstance(state[-1], dict):
            state = state[0]
        for _ in range(100):
            best = max(get(state, action) for action in actions)
            greedy = [action for action in actions if get(state, action) == best]
            action = chooser.choice(actions if chooser.random() < 0.3 else greedy)
            next_state, reward, done, *rest = env.step(action)
            future = 0 if done else max(get(next_state, action) for action in actions)
            old = get(state, action)
            put(state, action, old + 0.5 * (reward + 0.9 * future - old))
            state = next_state
            if done or (len(rest) == 2 and rest[0]):
                break
    return env


def learn_rows(env, row, actions=(0, 1), games=60, column=lambda action: action):
    """Is learn, where row(state) returns a row that can be changed in place."""

    def put(state, action, value):
        row(state)[column(action)] = value

    return learn(env, lambda state, action: row(state)[column(action)], put, actions, games)


def lines_of(env):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "trace.csv")
        env.save(path)
        with open(path, encoding="utf-8", newline="") as file:
            return list(csv.DictReader(file))


def moves_of(env):
    """Returns each move's state, action, reward, next state and new value."""
    return [
        (line["state"], line["action"], float(line["reward"]), line["next_state"], float(line["q"]))
        for line in lines_of(env)
        if line["reward"]
    ]
