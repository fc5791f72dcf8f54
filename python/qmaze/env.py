"""The environment, which only samples the transitions that it is given."""

import dataclasses
import operator
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec
from gymnasium.spaces import Discrete
from numpy.typing import NDArray

from qmaze import frame
from qmaze.level import Level
from qmaze.program import StrPath
from qmaze.rules import Outcome, load

# A taxi's layer is its passenger's place times this, plus the stand that they want.
STANDS = 4


class LevelEnv(gymnasium.Env[int, SupportsIndex]):
    """A Q-Maze level, with the attributes of Gymnasium's toy-text environments.

    level is a built-in name, a level or map file, a file of rules, or a map as a list of rows.
    game is the program's path. max_steps and success_rate replace the level's own.
    """

    metadata = {"render_modes": ["ansi", "human", "rgb_array"], "render_fps": 4}
    _spec: EnvSpec | None = None

    def __init__(
        self,
        level: StrPath | Sequence[str],
        render_mode: str | None = None,
        game: StrPath | None = None,
        max_steps: int | None = None,
        success_rate: float | None = None,
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode is {render_mode!r}; it must be 'ansi', 'human', 'rgb_array' or None")
        if max_steps is not None and max_steps < 1:
            raise ValueError(f"max_steps is {max_steps}; it must be at least 1")
        self.game = game
        self.source = _source_of(level)
        # The program's flags that change the moves, and those with the step limit too.
        self.rule_flags = [] if success_rate is None else [f"--success-rate={success_rate}"]
        self.flags = [*self.rule_flags, f"--max-steps={max_steps}"] if max_steps else self.rule_flags
        with tempfile.TemporaryDirectory() as folder:
            path = Level(self.source).arguments(Path(folder))[-1]
            self._rules = load(path, self.rule_flags, game)
        self.has_noise = bool(self._rules.noise)
        if self._rules.boards:
            self.desc = np.asarray(self._rules.boards[0].split("\n"), dtype="c")
            self.nrow, self.ncol = self.desc.shape
        self._is_taxi = bool(self._rules.boards) and "Pick up" in self._rules.action_names
        self._has_illegal_moves = self._rules.has_illegal_moves()
        self.render_mode = render_mode
        self.P = {state: {action: list(move) for action, move in row.items()} for state, row in self._rules.P.items()}
        self.starts = self._rules.starts
        self.max_steps = max_steps or self._rules.max_steps
        self.action_names = self._rules.action_names
        self.initial_state_distrib = np.array([self.starts.get(state, 0.0) for state in self.P])
        self.observation_space = Discrete(len(self.P))
        self.action_space = Discrete(len(self.action_names))
        self.s: int | None = None
        self._moves = 0

    @property
    def spec(self) -> EnvSpec | None:
        return self._spec

    @spec.setter
    def spec(self, spec: EnvSpec | None) -> None:
        self._spec = dataclasses.replace(spec, max_episode_steps=self.max_steps) if spec else None

    def is_as_made(self) -> bool:
        """Reports whether P is still the level's own, which a program is free to change."""
        return self.P == self._rules.P

    def action_mask(self, state: int) -> NDArray[np.int8]:
        """Has 1 for each legal action. Where all are legal, it has 1 for those that do something, as Taxi's does."""
        moves = self.P[state].values()
        if self._has_illegal_moves:
            return np.array([bool(outcomes) for outcomes in moves], np.int8)
        return np.array([_does_something(state, outcomes) for outcomes in moves], np.int8)

    def decode(self, state: int) -> tuple[int, ...]:
        """Returns a taxi's row, column, passenger and destination, or another map's row, column and layer.

        With no map it returns the state's parts, such as the crawler's shoulder and elbow.
        """
        if not self._rules.boards:
            return tuple(int(part) for part in np.unravel_index(state, self._rules.shape))
        row, column = divmod(self._rules.cells[state], self.ncol)
        layer = self._rules.layers[state]
        if not self._is_taxi:
            return row, column, layer
        passenger, destination = divmod(layer, STANDS)
        return row, column, passenger, destination

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[int, dict[str, Any]]:
        super().reset(seed=seed)
        chances = np.asarray(self.initial_state_distrib)  # which a program may change, as it may FrozenLake's
        starts = np.flatnonzero(chances)
        self.s = int(starts[self._pick(chances[starts].tolist())])
        self._moves = 0
        if self.render_mode == "human":
            self.render()
        return self.s, self._info(float(chances[self.s]))

    def step(self, action: SupportsIndex) -> tuple[int, float, bool, bool, dict[str, Any]]:
        state = self._state()
        move = operator.index(action)
        outcomes = self.P[state].get(move)
        if outcomes is None:
            raise ValueError(f"the action is {action}; it must be from 0 to {len(self.action_names) - 1}")
        if not outcomes:
            raise ValueError(f'action {action} is not legal in state {state}; info["action_mask"] has those that are')
        index = self._pick([outcome[0] for outcome in outcomes])
        chance, self.s, reward, terminated = outcomes[index]
        noise = self._rules.noise.get((state, move, index))
        if noise:
            reward += self.np_random.normal(0, noise)
        self._moves += 1
        truncated = self._moves >= self.max_steps
        if terminated and self.max_steps == 1:
            truncated = False  # a bandit's game is whole after one pull, and check_env refuses to see it cut short
        if self.render_mode == "human":
            self.render()
        return self.s, reward, terminated, truncated, self._info(chance)

    def render(self) -> Any:  # noqa: ANN401 (Gymnasium's RenderFrame is unbound)
        """Draws the map as pixels, or with @ for the player: a string in "ansi" mode, printed in "human"."""
        if self.render_mode is None:
            return None
        state = self._state()
        if self.render_mode == "rgb_array":
            fare = self.decode(state)[2:] if self._is_taxi else None
            return frame.draw(self._rules, state, fare)
        text = frame.draw_text(self._rules, state)
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def _info(self, chance: float) -> dict[str, Any]:
        info: dict[str, Any] = {"prob": chance}
        if self._is_taxi or self._has_illegal_moves:
            info["action_mask"] = self.action_mask(self._state())
        return info

    def _state(self) -> int:
        if self.s is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self.s

    def _pick(self, chances: list[float]) -> int:
        # One draw each time, as in Gymnasium, so a seed gives FrozenLake's own games.
        draw = self.np_random.random()
        total = 0.0
        for index, chance in enumerate(chances):
            total += chance
            if draw < total:
                return index
        return len(chances) - 1


def _does_something(state: int, outcomes: list[Outcome]) -> bool:
    return any(next_state != state or terminated for _, next_state, _, terminated in outcomes)


def _source_of(level: StrPath | Sequence[str]) -> StrPath | tuple[str, str]:
    """A list of rows becomes a map file."""
    if isinstance(level, str) or not isinstance(level, Sequence):
        return level
    return "map.txt", "\n".join("".join(row) for row in level)
