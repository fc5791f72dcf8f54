"""Tests Watch and check on Gymnasium's own environments."""

import collections
import contextlib
import io
import unittest

import gymnasium
import numpy as np
from helpers import learn_rows

import qmaze


def train(env, table, games=300, row=lambda table, state: table[state], future=max):
    rng = np.random.default_rng(1)
    for game in range(games):
        state, _ = env.reset(seed=game)
        for _ in range(100):
            values = np.array(row(table, state))
            action = rng.choice(len(values) if rng.random() < 0.3 else np.flatnonzero(values == values.max()))
            to, reward, ended, cut, _ = env.step(action)
            target = reward + (0 if ended else 0.9 * future(row(table, to)))
            row(table, state)[action] += 0.5 * (target - values[action])
            state = to
            if ended or cut:
                break
    return env


def lake():
    return gymnasium.make("FrozenLake-v1", is_slippery=False)


class Corridor(gymnasium.Env):
    """A student's own environment, which has no P."""

    observation_space, action_space = gymnasium.spaces.Discrete(6), gymnasium.spaces.Discrete(2)

    def reset(self, *, seed=None, options=None):
        self.cell = 0
        return self.cell, {}

    def step(self, action):
        self.cell = self.cell + 1 if action else max(0, self.cell - 1)
        return self.cell, float(self.cell == 5), self.cell == 5, False, {}


class WatchTest(unittest.TestCase):
    def test_blackjack_is_checked_by_its_tuples(self):
        table = collections.defaultdict(lambda: np.zeros(2))
        report = train(qmaze.Watch(gymnasium.make("Blackjack-v1"), table), table, 2000).report(show=False)
        self.assertEqual(report.verdict, "pass")
        self.assertAlmostEqual(report.table.perfect_return, -0.043113, 6)
        self.assertEqual(qmaze.check(table, "Blackjack-v1", show=False).q, report.table.q)
        self.assertIn("usable ace", report._repr_html_())
        self.assertNotIn("natural", " ".join(report.notes + report.table.notes))
        self.assertIn("default rules", qmaze.check(table, gymnasium.make("Blackjack-v1", sab=False), show=False).text)

    def test_training_another_table_gets_no_pass(self):
        table = np.zeros((16, 4))
        env = train(qmaze.Watch(gymnasium.make("FrozenLake-v1"), table), table, 1000)
        self.assertEqual(env.report(show=False).verdict, "pass")
        report = train(env, np.zeros((16, 4)), 1000).report(show=False)
        self.assertEqual(report.verdict, "unclear")
        self.assertIn("Perhaps your program replaced it", report.text)

    def test_a_loop_may_reset_before_it_updates(self):
        table, rng = np.zeros((16, 4)), np.random.default_rng(1)
        env = qmaze.Watch(lake(), table)
        state, _ = env.reset(seed=1)
        for action in rng.integers(4, size=9000):
            to, reward, ended, cut, _ = env.step(action)
            after = env.reset()[0] if ended or cut else to
            table[state, action] += 0.5 * (reward + 0.9 * table[to].max() - table[state, action])
            state = after
        self.assertEqual(env.report(show=False).verdict, "pass")

    def test_the_rule_is_read_from_any_shape_of_table(self):
        by_cell = lambda table, state: table[divmod(state, 4)]  # noqa: E731
        for table, options in [
            (np.zeros((16, 4), np.float32), {}),
            ([[0.5] * 4 for _ in range(16)], {}),
            (np.zeros((4, 4, 4)), {"row": by_cell}),
            (collections.defaultdict(lambda: np.ones(4)), {}),
            (collections.defaultdict(lambda: [0.0] * 4), {"row": by_cell}),
        ]:
            report = train(qmaze.Watch(lake(), table), table, **options).report(show=False)
            rule = report.rule
            self.assertEqual((report.verdict, rule["agent"], rule["alpha"], rule["gamma"]), ("pass", "q", 0.5, 0.9))
            self.assertEqual(report.table.win_rate, 1)

    def test_a_wrong_rule_is_printed_beside_the_right_one(self):
        table, printed = np.zeros((48, 4)), io.StringIO()
        env = train(qmaze.Watch(gymnasium.make("CliffWalking-v1"), table), table, 20, future=min)
        with contextlib.redirect_stdout(printed):
            report = env.report()
        self.assertEqual(report.rule["term"], "r + gamma*worst - old")
        self.assertRegex(printed.getvalue(), r"yours: .* min Q.*\nQ-learning: .* max Q")
        self.assertIn("<svg", report._repr_html_())

    def test_an_environment_needs_no_rules(self):
        table = collections.defaultdict(lambda: np.zeros(2))
        report = train(qmaze.Watch(Corridor(), table), table).report(show=False)
        self.assertEqual((report.verdict, report.rule["gamma"], report.table), ("pass", 0.9, None))

    def test_another_table_than_the_watched_one_is_noticed(self):
        report = train(qmaze.Watch(lake(), np.zeros((16, 4))), np.zeros((16, 4))).report(show=False)
        self.assertEqual((report.verdict, report.findings), ("unclear", []))
        self.assertIn("Perhaps your program replaced it", report.text)

    def test_a_table_is_checked_against_a_name_or_an_environment(self):
        table, ours = np.zeros((16, 4)), gymnasium.make("qmaze/Level-v0", level="lake")
        self.assertIn("qmaze.Watch", qmaze.check(table, "lake", show=False).text)
        train(ours, table)
        for env in "lake", ours, lake():
            report = qmaze.check(table, env, show=False)
            self.assertEqual((report.verdict, report.win_rate), ("pass", 1))
            self.assertIn("<svg", report._repr_html_())

    def test_no_mistake_is_proved_through_a_wrapper_outside_watch(self):
        table = np.zeros((16, 8))
        watch = qmaze.Watch(lake(), table)
        env = gymnasium.wrappers.TransformAction(watch, lambda action: action - 4, None)
        learn_rows(env, table.__getitem__, range(4, 8), 400)
        report = watch.report(show=False)
        self.assertEqual((report.verdict, report.findings), ("unclear", []))
        self.assertRegex(report.text, "^UNCLEAR: .*TransformAction.*Put Watch outside")

    def test_a_harmless_wrapper_outside_watch_excuses_nothing(self):
        table = np.zeros((48, 4))
        watch = qmaze.Watch(gymnasium.make("CliffWalking-v1"), table)
        env = train(gymnasium.wrappers.TimeLimit(watch, 100), table, 20, future=min)
        self.assertEqual(env.env.report(show=False, agent="q").verdict, "fail")

    def test_with_no_known_rule_the_table_is_judged_at_the_stated_gamma(self):
        env = train(qmaze.Watch(lake(), np.zeros((16, 4))), np.zeros((16, 4)), 5)
        self.assertEqual(env.report(show=False, gamma=0.7).table.gamma, 0.7)

    def test_a_setting_that_cannot_be_stated_is_told_those_that_can(self):
        table = np.zeros((16, 4))
        env = train(qmaze.Watch(lake(), table), table, 5)
        for call in env.report, env.show:
            self.assertRaisesRegex(qmaze.LevelError, "epsilon= .* alpha=", call, epsilon=0.1)

    def test_a_new_table_for_each_run_loses_no_update(self):
        tables = []
        env = qmaze.Watch(gymnasium.make("CliffWalking-v1"), lambda: tables[-1])
        for _ in range(3):
            tables.append(np.zeros((48, 4)))
            learn_rows(env, tables[-1].__getitem__, range(4))
        self.assertEqual(env.report(show=False).verdict, "pass")
