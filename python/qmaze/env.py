"""The environment, which only samples the transitions that it is given."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete

from qmaze.rules import StrPath, load


class LevelEnv(gymnasium.Env[int, SupportsIndex]):
    """A Q-Maze level, with the attributes of Gymnasium's toy-text environments.

    level is a built-in name, a level or map file, or a file of rules. game is the
    program's path, if it is not on PATH. max_steps replaces the level's step limit.
    """

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 4}

    def __init__(
        self,
        level: StrPath,
        render_mode: str | None = None,
        game: StrPath | None = None,
        max_steps: int | None = None,
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode is {render_mode!r}; it must be 'ansi', 'human' or None")
        if max_steps is not None and max_steps < 1:
            raise ValueError(f"max_steps is {max_steps}; it must be at least 1")
        self._rules = load(level, game)
        self.render_mode = render_mode
        self.P = self._rules.P
        self.max_steps = max_steps or self._rules.max_steps
        self.action_names = self._rules.action_names
        self.initial_state_distrib = np.array([self._rules.starts.get(state, 0.0) for state in self.P])
        self.observation_space = Discrete(len(self.P))
        self.action_space = Discrete(len(self.action_names))
        self.s: int | None = None
        self._moves = 0

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[int, dict[str, Any]]:
        super().reset(seed=seed)
        starts = self._rules.starts
        self.s = list(starts)[self._pick(list(starts.values()))]
        self._moves = 0
        if self.render_mode == "human":
            self.render()
        return self.s, {"prob": starts[self.s]}

    def step(self, action: SupportsIndex) -> tuple[int, float, bool, bool, dict[str, Any]]:
        state, move = self._state(), action.__index__()
        outcomes = self.P[state].get(move)
        if outcomes is None:
            raise ValueError(f"the action is {action}; it must be from 0 to {len(self.action_names) - 1}")
        if not outcomes:
            raise ValueError(f"action {action} is not legal in state {state}")
        index = self._pick([outcome[0] for outcome in outcomes])
        chance, self.s, reward, terminated = outcomes[index]
        if self._rules.noise and (noise := self._rules.noise.get((state, move, index))):
            reward += self.np_random.normal(0, noise)
        self._moves += 1
        if self.render_mode == "human":
            self.render()
        return self.s, reward, terminated, self._moves >= self.max_steps, {"prob": chance}

    def render(self) -> Any:  # noqa: ANN401 (Gymnasium's RenderFrame is unbound)
        """Draws the map, with @ for the player: a string in "ansi" mode, printed in "human"."""
        if self.render_mode is None:
            return None
        text = self._draw(self._state())
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def _draw(self, state: int) -> str:
        if not self._rules.boards:
            return f"state {state}\n"
        layer = self._rules.layers[state]
        rows = self._rules.boards[layer].split("\n")
        row, column = divmod(self._rules.cells[state], len(rows[0]))
        rows[row] = f"{rows[row][:column]}@{rows[row][column + 1 :]}"
        return "".join(f"{line}\n" for line in [*rows, self._rules.captions[layer]] if line)

    def _state(self) -> int:
        if self.s is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self.s

    def _pick(self, chances: list[float]) -> int:
        # One draw each time, as in Gymnasium, so a seed gives FrozenLake's own games.
        draw, total = self.np_random.random(), 0.0
        for index, chance in enumerate(chances):
            total += chance
            if draw < total:
                return index
        return len(chances) - 1
