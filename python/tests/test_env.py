"""Tests the installed package's environment."""

import contextlib
import io
import re
import statistics
import subprocess
import tempfile
import unittest
import warnings
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env

from qmaze import LevelError, check

# The levels that do not pass check_env. docs/reference/python.md names each, and says why.
REFUSED = {
    "blocking-maze": "map changes",
    "shortcut-maze": "map changes",
    "snake": "needs a Model",
    "flap": "needs a Model",
    "pole": "needs a Model",
}
FAIL_ON_AN_ILLEGAL_MOVE = ["gambler", "maximization-bias"]


def sample_only_legal_first_moves(env):
    mask = np.min([env.action_mask(state) for state in env.starts], axis=0)
    sample = env.action_space.sample
    env.action_space.sample = lambda: sample(mask)


def game(*arguments: str) -> str:
    return subprocess.run(["game", *arguments], check=True, capture_output=True, encoding="utf-8").stdout


def make(level: str | Path, **options: Any) -> gymnasium.Env[Any, Any]:  # noqa: ANN401
    return gymnasium.make("qmaze/Level-v0", level=level, **options)


class LevelTest(unittest.TestCase):
    def write(self, name: str, text: str, encoding: str = "utf-8") -> Path:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        path = Path(folder.name, name)
        path.write_text(text, encoding=encoding)
        return path

    def test_each_built_in_level_passes_the_checker_or_is_a_known_exception(self) -> None:
        names = re.findall(r"^([a-z][a-z0-9-]*)  ", game("levels"), re.MULTILINE)
        self.assertLessEqual({"maze", "taxi", "kings-moves", *REFUSED, *FAIL_ON_AN_ILLEGAL_MOVE}, set(names))
        for name in names:
            with self.subTest(name), warnings.catch_warnings(), contextlib.redirect_stdout(io.StringIO()):
                warnings.simplefilter("error")
                if name in REFUSED:
                    self.assertRaisesRegex(LevelError, REFUSED[name], make, name)
                    continue
                env = make(name, render_mode="ansi").unwrapped
                env.action_space.seed(0)  # check_env samples its first move from this
                if name in FAIL_ON_AN_ILLEGAL_MOVE:
                    self.assertRaisesRegex(ValueError, "not legal", check_env, env)
                    sample_only_legal_first_moves(env)
                check_env(env, skip_render_check=False)

    def test_illegal_moves_come_with_a_mask(self) -> None:
        for name in "tic-tac-toe", *FAIL_ON_AN_ILLEGAL_MOVE:
            env = make(name)
            env.action_space.seed(1)
            for seed in range(50):
                state, info = env.reset(seed=seed)
                over = False
                while not over:
                    legal = [bool(outcomes) for outcomes in env.unwrapped.P[state].values()]
                    self.assertEqual(info["action_mask"].tolist(), legal)
                    state, _, terminated, truncated, info = env.step(env.action_space.sample(info["action_mask"]))
                    over = terminated or truncated

    def test_a_legal_move_that_goes_nowhere_is_in_the_mask(self) -> None:
        wait = '{"states": 1, "actions": 2, "starts": [[0, 1]], "max_steps": 9, "P": [[[[1, 0, 5, false]], []]]}'
        _, info = make(self.write("wait.json", wait)).reset()
        self.assertEqual(info["action_mask"].tolist(), [1, 0])

    def test_the_crawler_can_go_as_far_as_perfect_play(self) -> None:
        env: Any = make("crawler", render_mode="ansi").unwrapped
        self.assertEqual(env.decode(9), (1, 2))
        metres = dict.fromkeys(env.P, 0.0)
        for _ in range(env.max_steps):
            metres = {
                state: max(reward + metres[to] for [(_, to, reward, _)] in moves.values())
                for state, moves in env.P.items()
            }
        self.assertAlmostEqual(metres[env.reset()[0]], 16.3337, places=4)

    def test_a_world_with_no_model_says_that_it_needs_one(self) -> None:
        for name in "snake", "flap", "pole":
            with self.subTest(name):
                self.assertRaisesRegex(LevelError, f"{name}: this needs a Model", make, name)
                self.assertRaisesRegex(LevelError, f"{name}: this needs a Model", check, [[0, 0]], name, show=False)

    def test_a_seed_gives_gymnasiums_own_games(self) -> None:
        for level, env_id in {"lake-slippery": "FrozenLake-v1", "taxi": "Taxi-v4"}.items():
            ours, theirs = make(level), gymnasium.make(env_id)
            theirs.action_space.seed(1)
            for seed in range(50):
                self.assertEqual(ours.reset(seed=seed)[0], theirs.reset(seed=seed)[0])
                over = False
                while not over:
                    action = theirs.action_space.sample()
                    want = theirs.step(action)[:4]
                    self.assertEqual(ours.step(action)[:4], want)
                    over = want[2] or want[3]

    def test_it_has_the_attributes_of_gymnasiums_own(self):
        ours, theirs = make("taxi"), gymnasium.make("Taxi-v4")
        for state in range(0, 500, 7):
            self.assertEqual(ours.unwrapped.decode(state), tuple(theirs.unwrapped.decode(state)))
            self.assertEqual(list(ours.unwrapped.action_mask(state)), list(theirs.unwrapped.action_mask(state)))
        self.assertEqual(list(ours.reset(seed=1)[1]["action_mask"]), list(theirs.reset(seed=1)[1]["action_mask"]))
        self.assertEqual(ours.spec.max_episode_steps, 200)
        lake = make(["SFF", "FHG"], success_rate=0.5, max_steps=9)
        inner = lake.unwrapped
        self.assertEqual((inner.nrow, inner.ncol, inner.desc[1, 1], lake.spec.max_episode_steps), (2, 3, b"H", 9))
        self.assertIn((0.5, 1, 0.0, False), inner.P[0][2])

    def test_a_frame_shows_the_move(self):
        for level in "lake", "taxi":
            env = make(level, render_mode="rgb_array")
            env.reset(seed=1)
            before = env.render()
            env.step(1)
            self.assertEqual((before.shape[2], before.dtype), (3, "uint8"))
            self.assertTrue((before != env.render()).any())

    def test_saved_rules_need_no_program(self) -> None:
        level = self.write("pond.toml", 'map = "SG"\nmax_steps = 2')
        for encoding in "utf-8", "utf-8-sig", "utf-16":
            env = make(self.write("pond.json", game("rules", str(level)), encoding), game="no-such-program")
            env.reset()
            self.assertEqual([env.step(0)[3], env.step(0)[3]], [False, True])
        self.assertRaisesRegex(LevelError, "was not found", make, level, game="no-such-program")

    def test_a_map_in_json_is_not_taken_for_rules(self) -> None:
        env = make(self.write("settings.json", '{"layout": ["SF", "FG"], "runs": 3}'))
        self.assertEqual(env.observation_space, gymnasium.spaces.Discrete(4))

    def test_a_game_with_no_map_has_its_noise_and_its_legal_actions(self) -> None:
        arm = '{"states": 1, "actions": 2, "starts": [[0, 1]], "max_steps": 999, "P": [[[[1, 0, 5, false, 2]], []]]}'
        env = make(self.write("arm.json", arm), render_mode="ansi")
        env.reset(seed=1)
        rewards = [float(env.step(0)[1]) for _ in range(900)]
        self.assertAlmostEqual(statistics.mean(rewards), 5, delta=0.3)
        self.assertAlmostEqual(statistics.stdev(rewards), 2, delta=0.3)
        self.assertEqual(env.render(), "state 0\n")
        self.assertRaisesRegex(ValueError, "not legal", env.step, 1)

    def test_the_picture_shows_what_is_held(self) -> None:
        level = self.write("a.toml", 'map = "Sk.dG"\ntiles.k.kind = "key"\ntiles.d = {kind = "door", key = "k"}')
        env = make(level, render_mode="ansi")
        env.reset()
        self.assertRegex(str(env.render()), r"^@k\.dG\n")
        env.step(2)
        env.step(2)
        self.assertRegex(str(env.render()), r"^S\.@\.G\n.*key")

    def test_bad_levels_are_refused_with_the_cause(self) -> None:
        rules = game("rules", "lake")
        for cause, level in {
            "unknown level": "--help",
            "line 2, column 1": self.write("a.txt", "SF\nXG"),
            "damaged": self.write("a.json", rules[:-20]),
            "version 2": self.write("a.json", rules.replace('"version":1', '"version":2')),
            r"P\[0\]\[0\]": self.write("a.json", rules.replace("[1,0,0,false]", "[0.5,0,0,false]")),
        }.items():
            with self.subTest(cause), self.assertRaisesRegex(LevelError, cause):
                make(str(level))
