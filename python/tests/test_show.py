"""Tests Watch.show."""

import base64
import collections
import contextlib
import io
import os
import re
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import gymnasium
import numpy as np
from test_watch import lake, train

import qmaze


class House:
    """A class of a student's own, with named states."""

    ROOMS = ["porch", "hall", "kitchen", "garden"]

    def reset(self, seed=None):
        self.room = 0
        return "porch", {}

    def step(self, action):
        self.room = max(0, self.room + (1 if action else -1))
        return self.ROOMS[self.room], float(self.room == 3), self.room == 3, False, {}


class Mirrored(gymnasium.ObservationWrapper):
    def observation(self, observation):
        return 15 - observation


def trained(env, actions, games=40):
    table = collections.defaultdict(lambda: np.zeros(actions))
    return train(qmaze.Watch(env, table), table, games)


def words_of(env):
    """Returns the texts in the picture of a run's last table, of which the first is its title."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "run.svg")
        env.show(path)
        return re.findall(r">([^<>]+)</text>", path.read_text(encoding="utf-8"))


@contextlib.contextmanager
def notebook():
    """Stands in for IPython in a kernel, and gives its shell and its display."""
    shell = mock.Mock(execution_count=1)
    display = mock.Mock()
    modules = {"IPython": mock.Mock(get_ipython=lambda: shell), "IPython.display": mock.Mock(display=display)}
    with mock.patch.dict(sys.modules, modules):
        yield shell, display


class ShowTest(unittest.TestCase):
    def test_known_environments_get_our_art(self):
        shaped = gymnasium.wrappers.TransformReward(lake(), lambda reward: reward - 0.01)
        cases = [
            (gymnasium.make("FrozenLake-v1", desc=["SFF", "FHG"]), 4, "Frozen Lake"),
            (shaped, 4, "Frozen Lake"),
            (gymnasium.make("CliffWalking-v1"), 4, "The Cliff"),
            (gymnasium.make("CliffWalking-v1", is_slippery=True), 4, "The Cliff"),
            (gymnasium.make("Taxi-v4"), 6, "Taxi"),
            (gymnasium.make("Blackjack-v1"), 2, "Blackjack"),
            (qmaze.LevelEnv("locked-door"), 4, "The Locked Door"),
        ]
        for env, actions, title in cases:
            with self.subTest(env=str(env)):
                self.assertEqual(words_of(trained(env, actions))[0], title)

    def test_a_lake_with_other_states_is_not_drawn_on_its_map(self):
        self.assertEqual(words_of(trained(Mirrored(lake()), 4))[0], "FrozenLakeEnv")

    def test_a_class_of_ones_own_keeps_its_names(self):
        self.assertLessEqual({"House", *House.ROOMS}, set(words_of(trained(House(), 2))))

    def test_a_notebook_gets_a_film(self):
        with notebook() as (_, display):
            trained(House(), 2).show()
        address = re.search(r'base64,([^"]+)', display.call_args.args[0]["text/html"])
        self.assertEqual(base64.b64decode(address[1])[:6], b"GIF89a")

    def test_a_notebook_shows_a_report_once_wherever_it_is_in_its_cell(self):
        with notebook() as (shell, display):
            report = trained(House(), 2).report()
            self.assertEqual(display.call_args.args[0]["text/plain"], report.text)
            report._ipython_display_()  # as the cell's last value
            self.assertEqual(display.call_count, 1)
            shell.execution_count += 1
            report._ipython_display_()
            self.assertEqual(display.call_count, 2)

    def test_a_prompt_gets_a_report_once(self):
        printed = io.StringIO()
        with mock.patch.object(sys, "ps1", ">>> ", create=True), contextlib.redirect_stdout(printed):
            report = trained(House(), 2).report()
        self.assertEqual(printed.getvalue(), f"{report.text}\n")
        self.assertEqual(repr(report), f"<Report: {report.verdict}>")

    def test_the_window_is_told_what_was_meant(self):
        with mock.patch("qmaze.show.run") as run:
            trained(House(), 2).show(agent="sarsa", gamma=0.5)
        self.assertEqual(run.call_args.args[1:], ("--agent=sarsa", "--gamma=0.5"))

    @unittest.skipUnless(sys.platform == "linux", "only there can a program be kept from the display")
    def test_with_no_display_it_says_what_to_do_and_goes_on(self):
        said = io.StringIO()
        with mock.patch.dict(os.environ, DISPLAY="", WAYLAND_DISPLAY=""), contextlib.redirect_stderr(said):
            trained(lake(), 4).show()
        self.assertIn("no display", said.getvalue())
        self.assertIn('env.show("run.gif")', said.getvalue())

    def test_it_needs_a_move(self):
        with self.assertRaisesRegex(qmaze.LevelError, "no move"):
            qmaze.Watch(lake(), np.zeros((16, 4))).show()
