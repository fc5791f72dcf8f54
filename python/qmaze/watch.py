"""Stands between a program and its environment, and has the checker read what the program did to its table."""

import tempfile
from pathlib import Path
from typing import Any

import gymnasium

from qmaze.env import LevelEnv
from qmaze.follower import Follower
from qmaze.keys import Convert, names_of
from qmaze.level import Level
from qmaze.model import Doubt
from qmaze.program import LevelError, StrPath
from qmaze.recorder import Recorder
from qmaze.report import Report
from qmaze.show import fits, level_with_art, replay
from qmaze.table import Table
from qmaze.trace import write_trace
from qmaze.vouch import Match, vouch
from qmaze.wrappers import layers, outermost, unseen_wrapper


class Watch:
    """Wraps anything with reset and step, and sees each move and what it changes in a table.

    table is the Q-table, or a function that returns it. state and action are the program's own functions from
    what the environment gives and takes to what the table goes by. Any other attribute is the environment's.
    """

    env: Any
    _recorder: Recorder
    _follower: Follower

    def __new__(cls, env: object = None, *_arguments: object, **_options: object) -> "Watch":
        # Gymnasium's wrappers take only its own Env, whose methods would hide those of any other class.
        is_for_gymnasium = cls is Watch and isinstance(env, gymnasium.Env)
        return object.__new__(GymnasiumWatch if is_for_gymnasium else cls)

    def __init__(self, env: Any, table: object, *, state: Convert | None = None, action: Convert | None = None) -> None:  # noqa: ANN401
        if not (hasattr(env, "reset") and hasattr(env, "step")):
            raise LevelError("Watch takes an environment first, which has reset and step, and then the table")
        if isinstance(env, gymnasium.vector.VectorEnv):
            raise LevelError("Watch follows one game at a time; put one around each environment of the vector")
        if isinstance(self, gymnasium.Wrapper):
            gymnasium.Wrapper.__init__(self, env)
        self.env = env
        self._recorder = Recorder(Table(table, env, state, action))
        self._follower = Follower(env, self._recorder)

    def reset(self, *arguments: Any, **options: Any) -> Any:  # noqa: ANN401
        return self._follower.reset(arguments, options)

    def step(self, *arguments: Any, **options: Any) -> Any:  # noqa: ANN401
        return self._follower.step(arguments, options)

    def __getattr__(self, name: str) -> Any:  # noqa: ANN401
        # copy and pickle ask for special methods, and before there is an environment.
        if name.startswith("__") or "env" not in vars(self):
            raise AttributeError(name)
        if isinstance(self.env, gymnasium.Wrapper):
            return self.env.get_wrapper_attr(name)
        return getattr(self.env, name)

    def __setattr__(self, name: str, value: object) -> None:
        is_made = "_follower" in vars(self)
        if is_made and name not in vars(self) and not hasattr(type(self), name):
            setattr(self.env, name, value)
        else:
            object.__setattr__(self, name, value)

    def __str__(self) -> str:
        return str(self.env)

    def save(self, path: StrPath) -> None:
        """Writes the trace, for game check or to drop on the window."""
        self._save_for_level(path, 0.0)

    def report(self, *, show: bool = True, **meant: Any) -> Report:  # noqa: ANN401
        """Reads the rule off the updates so far. agent=, alpha=, gamma= and initial= say what you meant."""
        self._require_moves()
        try:
            return self._report_with_score(meant).shown(show)
        except (Doubt, LevelError) as error:  # one that is not about the level is raised again below
            reason = str(error)
        report = self._check(self._no_level(), None, meant)
        report.add_no_score(reason)
        return report.shown(show)

    def _report_with_score(self, meant: dict[str, Any]) -> Report:
        level, match = self._vouch(meant.get("initial") or 0.0)
        report = self._check(level, match, meant)
        for finding in report.findings:
            if finding["id"] == "wrong-rules":  # the moves are the environment's own, so the level is wrong
                raise Doubt(f"its rules do not describe this environment. {finding['text'].rstrip('.')}")
        is_known_rule = report.rule and report.rule["agent"]
        gamma = report.rule["gamma"] if is_known_rule else meant.get("gamma")
        report.add_table(level.score(match.rows, {"gamma": gamma}, same_order=True))
        return report

    def show(self, path: StrPath | None = None, **meant: Any) -> None:  # noqa: ANN401
        """Replays the run in the window, until that is closed, or in a notebook as a film. A path gets the film.

        agent=, alpha=, gamma= and initial= are as report has them.
        """
        self._require_moves()
        initial = meant.get("initial") or 0.0
        inner = layers(self)[-1]
        with tempfile.TemporaryDirectory() as folder:
            trace = Path(folder, f"{type(inner).__name__}.csv")  # with no level, the name is the title
            level = level_with_art(inner)
            if level:
                self._save_for_level(trace, initial)
            if not level or not fits(level, trace):
                level = self._no_level()
                self._write(trace, None, initial)
            replay(level, trace, path, meant)

    def _require_moves(self) -> None:
        if self._recorder.moves == 0:
            raise LevelError("no move has been made yet; train with the environment that Watch returned")

    def _save_for_level(self, path: StrPath, initial: float) -> None:
        """Writes the trace with a level's numbers, or with its own names if no level is known to fit."""
        try:
            _, match = self._vouch(initial)
        except (Doubt, LevelError):
            match = None
        self._write(path, match, initial)

    def _vouch(self, initial: float) -> tuple[Level, Match]:
        return vouch(outermost(self), self._recorder.table, self._recorder, initial)

    def _no_level(self) -> Level:
        inner = layers(self)[-1]
        return Level(game=inner.game if isinstance(inner, LevelEnv) else None)

    def _check(self, level: Level, match: Match | None, meant: dict[str, Any]) -> Report:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "trace.csv")
            self._write(path, match, meant.get("initial") or 0.0)
            report = level.check(Path(folder), [f"--trace={path}"], meant)
        if report.verdict == "fail" and (wrapper := unseen_wrapper(self)):
            report.withdraw_fail(
                f"Its updates do not fit the moves that Watch saw, but the wrapper {type(wrapper).__name__} "
                "may have changed those. Put Watch outside it, and run the program again."
            )
        return report

    def _write(self, path: StrPath, match: Match | None, initial: float) -> None:
        table = self._recorder.table
        lines = self._recorder.lines()  # which may meet more actions
        actions: list[str | None]
        if match:
            states = [str(match.states.get(state, state.key)) for state in table.states]
            actions = [str(match.actions[key]) if key in match.actions else None for key in table.actions]
        else:
            states = names_of(state.key for state in table.states)
            actions = [*names_of(table.actions)]
        write_trace(path, lines, states, actions, initial)


class GymnasiumWatch(Watch, gymnasium.Wrapper[Any, Any, Any, Any]):
    """What Watch makes of a gymnasium.Env, so that it still is one."""
