"""Plays a copy of an environment, to see whether it does what its P says. The original is left as it was."""

import contextlib
import copy
import io
import random
import time
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from qmaze.keys import freeze
from qmaze.model import Doubt, Evidence, Mismatch, Model
from qmaze.results import final_state_key, read_reset, read_step
from qmaze.wrappers import is_a, is_harmless, layers, own_attributes

# So many moves try each move of a small game hundreds of times.
MOVES = 20_000
# So many more resets show a second start, unless it is rarer than about 1 in 100.
RESETS = 500
# An environment that sleeps or draws at each move would take an hour, and is given up on after so many seconds.
PATIENCE = 20
# Games take turns at these chances of a random move: the table's own games, those near them, and all the rest.
EXPLORATION = (0.0, 0.2, 1.0)


def play_copy(env: object, model: Model, rows: Sequence[Sequence[float]], longest: int, evidence: Evidence) -> None:
    """Adds games to the evidence. rows are the table that is to be scored, and longest is the most moves a game."""
    try:
        with _leaving_no_mark():
            _play(_copy_for_trial(env), model, rows, longest, evidence)
    except Doubt:
        raise
    except Exception as error:  # the environment is anyone's code, and may raise anything
        raise Doubt(f"a copy of the environment could not be played, to compare it with P ({error!r:.100})") from error


def _play(env: Any, model: Model, rows: Sequence[Sequence[float]], longest: int, evidence: Evidence) -> None:  # noqa: ANN401
    chooser = random.Random(0)
    deadline = time.monotonic() + PATIENCE
    for _ in range(RESETS):
        _check_time(deadline)
        _begin_game(env, model, evidence)
    games = 0
    moves = 0
    while moves < MOVES:
        exploration = EXPLORATION[games % len(EXPLORATION)]
        games += 1
        state = _begin_game(env, model, evidence)
        for _ in range(longest):
            _check_time(deadline)
            legal = [action for action, outcomes in enumerate(model.P[state]) if outcomes]
            if not legal:
                raise Mismatch(f"a game went on in state {model.states[state]!r}, where P has no move")
            explores = chooser.random() < exploration
            action = chooser.choice(legal) if explores else max(legal, key=rows[state].__getitem__)
            observation, reward, terminated, truncated, info = read_step(env.step(model.actions[action]))
            final_key = final_state_key(info)
            next_state = _number(model, info[final_key] if final_key else observation)
            evidence.add_move(state, action, reward, next_state, terminated, truncated)
            state = next_state
            moves += 1
            if terminated or truncated:
                break


def _begin_game(env: Any, model: Model, evidence: Evidence) -> int:  # noqa: ANN401
    state = _number(model, read_reset(env.reset(), layers(env)[-1]))
    evidence.begin_game(state)
    return state


def _check_time(deadline: float) -> None:
    if time.monotonic() > deadline:
        raise TimeoutError(f"{MOVES:,} moves take over {PATIENCE} seconds")


def _number(model: Model, observation: object) -> int:
    key = freeze(observation)
    if key not in model.numbers:
        raise Mismatch(f"it gave the state {key!r:.60}, which P does not have")
    return model.numbers[key]


def _copy_for_trial(env: object) -> object:
    """Leaves out the harmless wrappers, which would record the trial or reset on their own.

    TimeLimit stays, as a wrapper around it may pay for running out of time.
    """
    *wrappers, inner = layers(env)
    rules = inner.P  # which may be large, and is shared with the copy
    # deepcopy takes from here the copy of anything whose id it finds.
    copies: dict[int, Any] = {id(rules): rules}
    result = copy.deepcopy(inner, copies)
    if own_attributes(result).get("render_mode"):
        result.render_mode = None
    for wrapper in reversed(wrappers):
        if is_harmless(wrapper) and not is_a(wrapper, "TimeLimit"):
            copies[id(wrapper)] = result
        else:
            result = copy.deepcopy(wrapper, copies)
    return result


@contextlib.contextmanager
def _leaving_no_mark() -> Iterator[None]:
    """Hides what is printed, and puts the global generators back, so that a seeded program runs as it would have."""
    python_state = random.getstate()
    numpy_state = np.random.get_state()
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            yield
    finally:
        random.setstate(python_state)
        np.random.set_state(numpy_state)
