"""What a SciPy user would write to solve a game: policy iteration on sparse matrices, then backward induction.

Usage: solver.py lake MAP SUCCESS_RATE
       solver.py rules FILE GAMMA direct|iterative

It prints four numbers: its seconds, the part of them that went on reading a file of rules, the true value of
state 0, and the mean score of perfect play from there. Laying out a lake is not timed.
"""

import gc
import json
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import sparse  # type: ignore[import-untyped]
from scipy.sparse.linalg import bicgstab, spsolve  # type: ignore[import-untyped]

Vector = NDArray[np.float64]

# A move must be better by this share of its value to replace the policy's, or rounding could swap two for ever.
LEAST_IMPROVEMENT = 1e-11
# Backward induction stops early once a step changes no value by this much.
LEAST_CHANGE = 1e-13


@dataclass
class Game:
    """A finite game. Its moves are numbered action × states + state."""

    states: int
    actions: int
    step_limit: int
    # Each move's mean reward.
    rewards: Vector
    # A sparse matrix of the chance that each move goes on to each state.
    goes_on: sparse.csr_matrix

    def move_values(self, values: Vector) -> Vector:
        """Return each move's reward plus the mean value of where it leads, with a row for each action."""
        flat: Vector = self.rewards + self.goes_on @ values
        return flat.reshape(self.actions, self.states)


def read_lake(path: str, success_rate: float) -> Game:
    """Lay out a frozen lake, with the step limit that Q-Maze gives it."""
    rows = Path(path).read_text().split()
    height = len(rows)
    width = len(rows[0])
    tiles = np.array(list("".join(rows)))
    states = len(tiles)
    cell = np.arange(states)
    row, column = divmod(cell, width)
    left = cell - (column > 0)
    down = cell + width * (row < height - 1)
    right = cell + (column < width - 1)
    up = cell - width * (row > 0)
    landings = [left, down, right, up]
    is_live = 1.0 * ~np.isin(tiles, ["H", "G"])

    def step(direction: int, chance: float) -> sparse.csr_matrix:
        return sparse.csr_matrix((chance * is_live, (cell, landings[direction % 4])), shape=(states, states))

    aside = (1 - success_rate) / 2
    moves = sparse.vstack(
        [step(action, success_rate) + step(action + 1, aside) + step(action - 1, aside) for action in range(4)]
    )
    return Game(
        states=states,
        actions=4,
        step_limit=max(100, states * 25 // 8),
        rewards=moves @ (1.0 * (tiles == "G")),
        goes_on=(moves @ sparse.diags(is_live)).tocsr(),
    )


def read_rules(path: str) -> Game:
    """Read a file of rules in which every action is legal."""
    gc.disable()  # looking for garbage among millions of new lists would double the time
    rules = json.loads(Path(path).read_text())
    states = rules["states"]
    actions = rules["actions"]
    moves = [state[action] for action in range(actions) for state in rules["P"]]
    move = np.repeat(np.arange(len(moves)), [len(outcomes) for outcomes in moves])
    numbers = np.array([number for outcomes in moves for outcome in outcomes for number in outcome], dtype=float)
    chance, next_state, reward, terminated = numbers.reshape(-1, 4).T
    goes_on = sparse.csr_matrix((chance * (1 - terminated), (move, next_state.astype(int))), shape=(len(moves), states))
    goes_on.eliminate_zeros()
    return Game(
        states=states,
        actions=actions,
        step_limit=rules["max_steps"],
        rewards=np.bincount(move, weights=chance * reward).astype(float),
        goes_on=goes_on,
    )


def true_values(game: Game, gamma: float, is_direct: bool) -> Vector:
    """Run policy iteration, from random play. The equations are solved by a sparse LU, or else by BiCGSTAB."""
    identity = sparse.eye(game.states)
    state = np.arange(game.states)

    def evaluate(goes_on: sparse.csr_matrix, rewards: Vector, guess: Vector) -> Vector:
        matrix = identity - gamma * goes_on
        values: Vector
        if is_direct:
            values = spsolve(matrix.tocsc(), rewards)
        else:
            values, _ = bicgstab(matrix, rewards, x0=guess, rtol=1e-12)
        return values

    random_play = sparse.hstack([identity / game.actions] * game.actions)
    values = evaluate(random_play @ game.goes_on, random_play @ game.rewards, np.zeros(game.states))
    if game.actions == 1:
        return values
    policy = game.move_values(gamma * values).argmax(0)
    while True:
        chosen = policy * game.states + state
        values = evaluate(game.goes_on[chosen], game.rewards[chosen], values)
        q = game.move_values(gamma * values)
        own = q[policy, state]
        is_beaten = q.max(0) > own + LEAST_IMPROVEMENT * np.abs(own) + sys.float_info.min
        if not is_beaten.any():
            return values
        policy = np.where(is_beaten, q.argmax(0), policy)


def perfect_returns(game: Game) -> Vector:
    """Run backward induction over the step limit."""
    steps_between_checks = 16  # a check costs a good part of a step
    returns = np.zeros(game.states)
    for step in range(game.step_limit):
        before = returns
        returns = game.move_values(before).max(0)
        if step % steps_between_checks == 0 and np.abs(returns - before).max() < LEAST_CHANGE:
            break
    return returns


def main() -> None:
    kind = sys.argv[1]
    path = sys.argv[2]
    if kind == "lake":
        game = read_lake(path, float(sys.argv[3]))
        gamma = 1 - 1 / (2 * game.step_limit)  # which is Q-Maze's default
        is_direct = True
        began = time.process_time()
        reading = 0.0
    else:
        gamma = float(sys.argv[3])
        is_direct = sys.argv[4] == "direct"
        began = time.process_time()
        game = read_rules(path)
        reading = time.process_time() - began
    values = true_values(game, gamma, is_direct)
    returns = perfect_returns(game)
    print(time.process_time() - began, reading, values[0], returns[0])


main()
