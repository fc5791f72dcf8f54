"""Finds the level that an environment is, where that can be vouched for. A score on any other would mislead."""

import json
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from qmaze.env import LevelEnv
from qmaze.keys import names_of
from qmaze.layouts import State
from qmaze.level import Level
from qmaze.model import Doubt, Evidence, Mismatch, Model
from qmaze.recorder import Recorder
from qmaze.spaces import read_space
from qmaze.spool import SEEN_LENGTH
from qmaze.table import Table
from qmaze.trial import play_copy
from qmaze.wrappers import is_a, is_from_library, is_harmless, layers, own_attributes, time_limits, what_it_changes

# An environment with no step limit is scored over so many moves.
USUAL_LIMIT = 1000
# The most characters that a file of rules takes in a state's or an action's name.
LONGEST_NAME = 30

# The actions of Gymnasium's own environments, by class.
ACTION_NAMES = {
    "FrozenLakeEnv": ["Left", "Down", "Right", "Up"],
    "CliffWalkingEnv": ["Up", "Right", "Down", "Left"],
    "TaxiEnv": ["Down", "Up", "Right", "Left", "Pick up", "Drop off"],
}


@dataclass
class Match:
    """The level's numbers for a table's states and actions, and the table in the level's order."""

    states: dict[State, int]
    actions: dict[Hashable, int]
    rows: NDArray[Any]


def has_rules(env: object) -> bool:
    inner = layers(env)[-1]
    return hasattr(inner, "P") or is_a(inner, "BlackjackEnv")


def vouch(env: object, table: Table, run: Recorder | None, initial: float) -> tuple[Level, Match]:
    """Raises Doubt if it cannot. run is what was seen of the environment, and initial stands for what a dict lacks."""
    *wrappers, inner = layers(env)
    if not has_rules(env):
        raise Doubt("the environment does not have its rules as P")
    _refuse_changing_wrappers(wrappers)
    _refuse_replaced_methods(env)
    if is_a(inner, "BlackjackEnv"):
        return _blackjack(env, table, initial)

    model = Model(inner)
    match = _match(table, model.states, model.actions, initial)
    limits = time_limits(env)
    if isinstance(inner, LevelEnv):
        limits.append(inner.max_steps)
    has_noise = isinstance(inner, LevelEnv) and inner.has_noise
    seen = Evidence(model, has_noise)
    tried = Evidence(model, has_noise)
    if run:
        _add_run(run, model, seen)
    if not _is_stock(env):
        play_copy(env, model, match.rows.tolist(), min(limits, default=USUAL_LIMIT), tried)
        tried.check_chances()  # the run cannot show them, as a program may give every game the same seed
    limits += seen.step_limits() + tried.step_limits()
    starts = _starts(model, tried, seen)

    if isinstance(inner, LevelEnv) and inner.is_as_made() and starts == inner.starts:
        return _our_level(inner, min(limits)), match
    return _level_of_rules(inner, model, starts, min(limits, default=None)), match


def _refuse_changing_wrappers(wrappers: list[Any]) -> None:
    for place, wrapper in enumerate(wrappers):
        changed = what_it_changes(wrapper)
        if not changed:
            continue
        reason = f"the wrapper {type(wrapper).__name__} changes the {changed}, so P does not describe this environment"
        if any(is_a(inside, "Watch") for inside in wrappers[place:]):
            reason += f". Watch is inside it, and does not see the {changed} that your program does; put Watch outside"
        raise Doubt(reason)


def _refuse_replaced_methods(env: object) -> None:
    """After env.step = shaped(env.step), a copy's step would still play the original."""
    for layer in layers(env):
        for name in "step", "reset":
            if name in own_attributes(layer):
                raise Doubt(f"the environment's {name} has been replaced, so a copy cannot be compared with P")


def _is_stock(env: object) -> bool:
    """Reports whether it is all library code that is known to play by its rules."""
    *wrappers, inner = layers(env)
    is_fickle_taxi = getattr(inner, "fickle_passenger", False)  # whose changes of mind are not in P
    return is_from_library(type(inner)) and not is_fickle_taxi and all(map(is_harmless, wrappers))


def _numbers(
    table: Table, observations: list[Hashable], taken: list[Hashable]
) -> tuple[dict[State, int], dict[Hashable, int]]:
    """Returns the place among the observations of each of the table's states, and the same for its actions."""
    try:
        states = {table.state(observation): number for number, observation in enumerate(observations)}
        actions = {table.action(action): number for number, action in enumerate(taken)}
    except Exception as error:  # state= and action= are anyone's code
        raise Doubt(f"state= or action= does not take all that the rules have ({error!r:.100})") from error
    if len(states) < len(observations) or len(actions) < len(taken):
        raise Doubt("the table does not tell all of the environment's states and actions apart")
    return states, actions


def _match(table: Table, observations: list[Hashable], taken: list[Hashable], initial: float) -> Match:
    states, actions = _numbers(table, observations, taken)
    rows = [table.row(state) for state in states]
    has_an_entry = any(action in row for row in rows for action in actions)
    if not has_an_entry and table.current() is not None and len(table.current()) > 0:
        raise table.missing_entry(next(iter(states)), next(iter(actions)))
    values = [[row.get(action, initial) for action in actions] for row in rows]
    return Match(states, actions, np.array(values, dtype=table.number_type()))


def _add_run(run: Recorder, model: Model, evidence: Evidence) -> None:
    """Adds the moves that the program made to the evidence."""
    table = run.table
    state_numbers, action_numbers = _numbers(table, model.states, model.actions)
    lines = run.lines()  # which may meet more actions
    states = [state_numbers.get(state) for state in table.states]
    actions = [action_numbers.get(action) for action in table.actions]
    for line in lines:
        if len(line) == SEEN_LENGTH:
            continue
        left, taken, _, reward, reached, terminated, truncated, first = line
        state = states[left]
        action = actions[taken]
        next_state = states[reached]
        if state is None or next_state is None:
            unknown = table.states[left if state is None else reached]
            raise Mismatch(f"it gave the state {unknown.key!r:.60}, which P does not have")
        if action is None:
            raise Mismatch(f"it took the action {list(table.actions)[taken]!r:.60}, which P does not have")
        if first:
            evidence.begin_game(state)
        evidence.add_move(state, action, reward, next_state, terminated, truncated)


def _starts(model: Model, tried: Evidence, seen: Evidence) -> dict[int, float]:
    """Returns the chance of each start. If reset always gave the same one, nothing need be stated."""
    starts = dict.fromkeys(tried.starts, 1.0) if len(tried.starts) == 1 else model.starts
    if not starts:
        raise Doubt(
            "games begin in several states, and the environment has no initial_state_distrib with their chances"
        )
    for state in [*tried.starts, *seen.starts]:
        if state not in starts:
            raise Doubt(f"a game began in state {model.states[state]!r}, which is not among the environment's starts")
    return starts


def _blackjack(env: object, table: Table, initial: float) -> tuple[Level, Match]:
    """Gymnasium's Blackjack has no P, but we have the game."""
    inner = layers(env)[-1]
    states = read_space(inner.observation_space)
    if not states or not _is_stock(env) or time_limits(env):
        raise Doubt("this Blackjack has been changed or wrapped, and has no P to compare it with")
    level = Level("blackjack")
    if not getattr(inner, "sab", False):
        level.notes.append(
            "It is scored by Blackjack-v1's default rules: a natural beats a drawn 21, and pays no bonus."
        )
    return level, _match(table, states.values(), [0, 1], initial)


def _our_level(env: LevelEnv, limit: int) -> Level:
    flags = env.flags if limit == env.max_steps else [*env.rule_flags, f"--max-steps={limit}"]
    return Level(env.source, flags, env.game)


def _level_of_rules(env: Any, model: Model, starts: dict[int, float], limit: int | None) -> Level:  # noqa: ANN401
    kind = type(env).__name__
    rules = {
        "name": getattr(getattr(env, "spec", None), "id", kind),
        "states": len(model.states),
        "actions": len(model.actions),
        "max_steps": limit or USUAL_LIMIT,
        "starts": list(starts.items()),
        "P": model.P,
    }
    level = Level(game=env.game if isinstance(env, LevelEnv) else None)
    if is_from_library(type(env)) and kind in ACTION_NAMES:
        rules["action_names"] = ACTION_NAMES[kind]
        level.board = board_of(env)
        if is_a(env, "CliffWalkingEnv"):
            level.board_actions = [3, 2, 1, 0]  # ours are Left, Down, Right, Up
    if limit is None:
        level.notes.append(f"No step limit was found, so a game is scored over {USUAL_LIMIT:,} moves.")
    for noun, keys in ("state", model.states), ("action", model.actions):
        renumbered = next((number for number, key in enumerate(keys) if key != number), None)
        if renumbered is None:
            continue
        key = keys[renumbered]
        level.notes.append(f"The {noun}s are numbered here from 0, so {noun} {renumbered} is your {key!r}.")
        names = names_of(keys)
        is_named = not isinstance(key, int)  # a second number beside ours would only confuse
        if is_named and max(map(len, names)) <= LONGEST_NAME:
            rules[f"{noun}_names"] = names
    level.source = ("rules.json", json.dumps(rules))
    return level


def board_of(env: Any) -> Level:  # noqa: ANN401
    """Returns the level that draws one of the environments in ACTION_NAMES."""
    if is_a(env, "FrozenLakeEnv"):
        rows = [b"".join(row).decode() for row in env.desc]
        return Level(("Frozen Lake.txt", "\n".join(rows)))
    return Level("cliff" if is_a(env, "CliffWalkingEnv") else "taxi")
