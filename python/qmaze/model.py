"""What an environment says of its own rules, and the comparison of that with what it really does."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping
from typing import Any

from qmaze.keys import freeze
from qmaze.rules import Outcome

# Rewards that differ by less than this share are the same, as one may have been through a float32.
REWARD_TOLERANCE = 1e-6
# Chances must add up to 1 as nearly as in a file of rules.
SUM_TOLERANCE = 1e-5
# A count is too far from its chance if luck would give it less than once in e to this power, which is 10^11.
SURPRISE = 25

# What came of a move: the next state, the reward and terminated.
Result = tuple[int, float, bool]


class Doubt(Exception):
    """Says why an environment's rules cannot be vouched for."""


class Mismatch(Doubt):
    """The environment did something that is not in its P."""

    def __str__(self) -> str:
        return f"P does not describe this environment, as {self.args[0]}"


class Model:
    """An environment's P and starts, with its states and actions numbered from 0."""

    def __init__(self, env: Any) -> None:  # noqa: ANN401
        try:
            rows = {state: _keyed(row) for state, row in _keyed(env.P).items()}
            self.actions = _in_order(action for row in rows.values() for action in row)
            reached = [freeze(outcome[1]) for row in rows.values() for move in row.values() for outcome in move]
            self.states = _in_order([*rows, *reached])
            self.numbers = {state: number for number, state in enumerate(self.states)}
            self.P = [[self._outcomes(rows.get(state, {}), action) for action in self.actions] for state in self.states]
        except (TypeError, ValueError, LookupError) as error:
            raise Doubt("P[state][action] is not a list of (chance, next_state, reward, terminated)") from error
        self.starts = self._stated_starts(env)
        self._check_sums()

    def _check_sums(self) -> None:
        if not self.actions:
            raise Doubt("P has no moves")
        if self.starts and not math.isclose(sum(self.starts.values()), 1, abs_tol=SUM_TOLERANCE):
            raise Doubt("the chances in initial_state_distrib do not add up to 1")
        for state, row in zip(self.states, self.P, strict=True):
            for action, outcomes in zip(self.actions, row, strict=True):
                total = sum(outcome[0] for outcome in outcomes)
                if outcomes and not math.isclose(total, 1, abs_tol=SUM_TOLERANCE):
                    raise Doubt(f"the chances in P[{state!r}][{action!r}] add up to {total:g}")

    def _outcomes(self, row: dict[Hashable, Any], action: Hashable) -> list[Outcome]:
        return [
            (float(chance), self.numbers[freeze(next_state)], float(reward), bool(terminated))
            for chance, next_state, reward, terminated in row.get(action, [])
        ]

    def _stated_starts(self, env: object) -> dict[int, float] | None:
        chances = getattr(env, "initial_state_distrib", getattr(env, "isd", None))  # isd is the old gym's name
        if chances is None:
            return None
        try:
            # A list of any other length is indexed by the state itself, as where P leaves out the walls.
            is_in_order = not isinstance(chances, Mapping) and len(chances) == len(self.states)
            by_state = dict(zip(self.states, chances, strict=True)) if is_in_order else _keyed(chances)
            return {self.numbers[state]: float(chance) for state, chance in by_state.items() if chance}
        except (TypeError, ValueError, LookupError) as error:
            raise Doubt("initial_state_distrib is not a chance for each of P's states") from error


class Evidence:
    """Takes in games, by a Model's numbers. It raises Mismatch at the first move that the model cannot give."""

    def __init__(self, model: Model, has_noise: bool) -> None:
        self._model = model
        self._has_noise = has_noise
        self.starts: Counter[int] = Counter()
        # How often each result came, by state and action.
        self._results: defaultdict[tuple[int, int], Counter[Result]] = defaultdict(Counter)
        self._length = 0
        # The lengths at which games were cut short, and the greatest at which one went on.
        self._cut_at: set[int] = set()
        self._longest_uncut = 0

    def begin_game(self, state: int) -> None:
        self.starts[state] += 1
        self._length = 0

    def add_move(self, state: int, action: int, reward: float, to: int, terminated: bool, truncated: bool) -> None:
        result = (to, 0.0 if self._has_noise else reward, terminated)
        counts = self._results[state, action]
        if result not in counts:
            self._refuse_impossible(state, action, result)
        counts[result] += 1
        if not self.starts:  # this game's reset was not seen, so its length is not known
            return
        self._length += 1
        if truncated and not terminated:
            self._cut_at.add(self._length)
        elif not terminated and self._length > self._longest_uncut:
            self._longest_uncut = self._length

    def step_limits(self) -> list[int]:
        """Returns the one length at which games were cut short, or nothing if none was."""
        if not self._cut_at:
            return []
        limit = min(self._cut_at)  # a program may play on past it, and is then told again at each move
        if self._longest_uncut >= limit:
            raise Mismatch(f"one game was cut short after {limit} moves and another was not, so there is no one limit")
        return [limit]

    def check_chances(self) -> None:
        """Raises Mismatch if something happens far more or less often than it should. The games must be independent."""
        self._check_starts()
        for state, action in self._results:
            self._check_results(state, action)

    def _check_starts(self) -> None:
        model = self._model
        games = self.starts.total()
        stated = model.starts if len(self.starts) > 1 else None  # a single start needs no chance
        for state, chance in (stated or {}).items():
            if _is_surprising(self.starts[state], games, chance):
                raise Mismatch(
                    f"{self.starts[state]} of {games} games began in state {model.states[state]!r}, "
                    f"where initial_state_distrib gives a chance of {chance:.3g}"
                )

    def _check_results(self, state: int, action: int) -> None:
        outcomes = self._model.P[state][action]
        counts = self._results[state, action]
        tries = counts.total()
        for _, to, reward, terminated in outcomes:
            result = (to, reward, terminated)
            chance = sum(outcome[0] for outcome in outcomes if self._are_alike(outcome[1:], result))
            count = sum(times for seen, times in counts.items() if self._are_alike(seen, result))
            if _is_surprising(count, tries, chance):
                raise Mismatch(
                    f"{self._describe(state, action, to)} and paid {reward:g} in {count} of {tries} tries, "
                    f"where P gives a chance of {chance:.3g}"
                )

    def _refuse_impossible(self, state: int, action: int, result: Result) -> None:
        to, reward, terminated = result
        outcomes = [outcome for outcome in self._model.P[state][action] if outcome[0] > 0 and outcome[1] == to]
        move = self._describe(state, action, to)
        if not outcomes:
            raise Mismatch(f"{move}, which P does not allow")
        outcomes = [outcome for outcome in outcomes if outcome[3] == terminated]
        if not outcomes:
            raise Mismatch(f"{move} and the game {'ended' if terminated else 'went on'}, which P does not allow")
        if not any(self._are_alike(outcome[1:], result) for outcome in outcomes):
            raise Mismatch(f"{move} and paid {reward:g}, where P pays {outcomes[0][2]:g}")

    def _are_alike(self, result: Result, other: Result) -> bool:
        to, reward, terminated = result
        other_to, other_reward, other_terminated = other
        if to != other_to or terminated != other_terminated:
            return False
        return self._has_noise or math.isclose(reward, other_reward, rel_tol=REWARD_TOLERANCE)

    def _describe(self, state: int, action: int, to: int) -> str:
        model = self._model
        return f"action {model.actions[action]!r} led from state {model.states[state]!r} to {model.states[to]!r}"


def _is_surprising(count: int, total: int, chance: float) -> bool:
    """Uses Chernoff's bound on the chance of such a count: exp(-total × the Kullback-Leibler divergence)."""
    surprise = 0.0
    for happened, expected in (count, total * chance), (total - count, total * (1 - chance)):
        if happened > 0:
            surprise += happened * math.log(happened / expected) if expected > 0 else math.inf
    return surprise > SURPRISE


def _keyed(items: Any) -> dict[Hashable, Any]:  # noqa: ANN401
    pairs = items.items() if isinstance(items, Mapping) else enumerate(items)
    return {freeze(key): item for key, item in pairs}


def _in_order(keys: Iterable[Hashable]) -> list[Hashable]:
    """Drops repeats. Numbers are sorted, so that where they count from 0 each is its own place."""
    distinct: list[Any] = list(dict.fromkeys(keys))
    return sorted(distinct) if all(isinstance(key, int) for key in distinct) else distinct
