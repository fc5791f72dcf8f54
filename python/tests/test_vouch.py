"""Tests that a table is scored on the game that the environment really is, or not at all."""

import dataclasses
import random
import threading
import unittest

import gymnasium
import numpy as np
from gymnasium import wrappers
from gymnasium.envs.toy_text import FrozenLakeEnv
from gymnasium.spaces import Discrete
from helpers import lake, learn_rows, moves_of

import qmaze


class Line(gymnasium.Env):
    """Five cells, numbered from `least`, with a prize at each end and a pit in cell 2. It has a P, and no starts."""

    def __init__(self, starts=(3,), least=0, limit=None):
        self.observation_space = Discrete(5, start=least)
        self.action_space = Discrete(2, start=least)
        self.starts = [least + start for start in starts]
        self.limit = limit
        self.P = {}
        for cell in range(5):
            self.P[least + cell] = {}
            for action, to in enumerate([max(cell - 1, 0), min(cell + 1, 4)]):
                won = to == 4 or (cell, to) == (0, 0)
                self.P[least + cell][least + action] = [(1.0, least + to, float(won), won or to == 2)]

    def reset(self, *, seed=None, options=None):
        self.cell = random.choice(self.starts)
        self.moves = 0
        return self.cell, {}

    def step(self, action):
        [(_, self.cell, reward, terminated)] = self.P[self.cell][action]
        self.moves += 1
        return self.cell, reward, terminated, self.moves == self.limit, {}


class Passing(gymnasium.Wrapper):
    def step(self, action):
        print("a step")
        return self.env.step(action)


class Bonus(gymnasium.Wrapper):
    def step(self, action):
        state, reward, *rest = self.env.step(action)
        return state, 10 * reward, *rest


class Gusty(gymnasium.Wrapper):
    """On slippery ice it makes only moves that P allows, but at other chances."""

    def step(self, action):
        for _ in range(2):
            before = self.unwrapped.s
            result = self.unwrapped.step(action)
            if not result[2]:
                return result
            self.unwrapped.s = before
        return result


ALWAYS_LEFT = np.array([[1.0, 0.0]] * 5)
ALWAYS_RIGHT = ALWAYS_LEFT[:, ::-1]


def winning_table():
    table = np.zeros((16, 4))
    learn_rows(lake(), table.__getitem__, range(4), 400)
    return table


def score(table, env, **options):
    return qmaze.check(table, env, show=False, **options)


class VouchTest(unittest.TestCase):
    def assert_no_score(self, table, env, reason):
        report = score(table, env)
        self.assertEqual((report.verdict, report.win_rate), ("unclear", None))
        self.assertRegex(report.text, f"not scored: .*{reason}")

    def test_the_start_is_where_reset_leads(self):
        self.assertEqual(score(ALWAYS_LEFT, Line()).win_rate, 0)  # from state 0 it would win
        self.assertEqual(score(ALWAYS_RIGHT, Line()).win_rate, 1)

    def test_several_starts_need_their_true_chances(self):
        env = Line(starts=(1, 3))
        self.assert_no_score(ALWAYS_LEFT, env, "several states")
        env.initial_state_distrib = [0, 0.5, 0, 0.5, 0]
        self.assertEqual(score(ALWAYS_LEFT, env).win_rate, 0.5)
        env.initial_state_distrib = [0, 0.9, 0, 0.1, 0]
        self.assert_no_score(ALWAYS_LEFT, env, "began in state 1")

    def test_states_and_actions_need_not_begin_at_0(self):
        for least, shift, shape in (10, 10, (5, 2)), (-2, -2, (5, 2)), (1, 0, (6, 3)):
            table = np.zeros(shape)
            env = qmaze.Watch(Line(least=least), table)
            learn_rows(env, lambda state: table[state - shift], [least, least + 1], column=lambda a: a - shift)  # noqa: B023
            self.assertEqual({move[:2] for move in moves_of(env)}, {("3", "0"), ("3", "1")})
            self.assertEqual(env.report(show=False).table.win_rate, 1)

    def test_the_step_limit_is_the_real_one(self):
        table = winning_table()
        ours = gymnasium.make("qmaze/Level-v0", level="lake")
        for env in lake(), lake().unwrapped, ours:
            self.assertEqual(score(table, wrappers.TimeLimit(env, 6)).win_rate, 1)
            self.assertEqual(score(table, wrappers.TimeLimit(env, 5)).win_rate, 0)
        self.assertEqual(score(table, wrappers.TimeLimit(lake(max_episode_steps=5), 50)).win_rate, 0)
        self.assertEqual(score(ALWAYS_LEFT, Line(starts=[1], limit=2)).win_rate, 1)
        self.assertEqual(score(ALWAYS_LEFT, Line(starts=[1], limit=1)).win_rate, 0)

    def test_a_wrapper_that_changes_the_game_gets_a_verdict_and_no_score(self):
        for changed, env in {
            "states": wrappers.TransformObservation(lake(), lambda state: 15 - state, Discrete(16)),
            "actions": wrappers.TransformAction(lake(), lambda action: 3 - action, Discrete(4)),
            "rewards": wrappers.TransformReward(lake(), lambda reward: 10 * reward),
        }.items():
            table = np.zeros((16, 4))
            report = learn_rows(qmaze.Watch(env, table), table.__getitem__, range(4), 400).report(show=False)
            self.assertEqual((report.verdict, report.table), ("pass", None))
            self.assertIn(f"changes the {changed}", report.text)
            self.assert_no_score(table, env, f"changes the {changed}")

    def test_such_a_wrapper_is_noticed_outside_watch_too(self):
        table = np.zeros((16, 4))
        watch = qmaze.Watch(lake(), table)
        env = learn_rows(wrappers.TransformAction(watch, lambda a: 3 - a, Discrete(4)), table.__getitem__, range(4))
        self.assertIn("put Watch outside", env.env.report(show=False).unscored)

    def test_other_code_is_judged_by_what_it_does(self):
        class Mirrored(FrozenLakeEnv):
            def step(self, action):
                return super().step(3 - action)

        table = winning_table()
        self.assertEqual(score(table, Passing(lake())).win_rate, 1)
        self.assert_no_score(table, Bonus(lake()), "paid 10, where P pays 1")
        self.assert_no_score(table, Mirrored(is_slippery=False), "which P does not allow")
        self.assert_no_score(table, Gusty(lake(is_slippery=True)), "where P gives a chance")
        fickle = gymnasium.make("Taxi-v4", fickle_passenger=True)
        self.assert_no_score(np.zeros((500, 6)), fickle, "which P does not allow")

    def test_the_moves_that_were_seen_count_too(self):
        table = np.zeros((16, 4))
        env = learn_rows(qmaze.Watch(lake(), table), table.__getitem__, range(4))
        env.unwrapped.P[0][1] = [(1.0, 1, 0.0, False)]
        self.assertIn("from state 0 to 4", env.report(show=False).unscored)
        self.assert_no_score(table, env, "from state 0 to 4")

    def test_one_seed_for_every_game_is_no_cause_for_doubt(self):
        env = qmaze.Watch(lake(is_slippery=True), np.zeros((16, 4)))
        for _ in range(200):
            env.reset(seed=1)
            env.step(1)
        self.assertIsNone(env.report(show=False).unscored)

    def test_a_level_whose_p_was_changed_is_scored_as_it_now_is(self):
        env = gymnasium.make("qmaze/Level-v0", level="lake")
        env.unwrapped.P[0][0] = [(1.0, 15, 1.0, True)]
        self.assertEqual(score(np.zeros((16, 4)), env).win_rate, 1)

    def test_the_trial_leaves_no_mark(self):
        env = Line(starts=(1, 3))
        env.reset()
        before = random.getstate(), dict(vars(env))
        score(ALWAYS_LEFT, env)
        self.assertEqual((random.getstate(), vars(env)), before)

    def test_what_cannot_be_tried_or_read_is_not_scored(self):
        env = Line()
        env.lock = threading.Lock()
        self.assert_no_score(ALWAYS_LEFT, env, "could not be played")
        env.P[3][0] = [(0.5, 2, 0.0, True)]
        self.assert_no_score(ALWAYS_LEFT, env, r"P\[3\]\[0\] add up to 0.5")
        env.P = np.ones((2, 5, 5))
        self.assert_no_score(ALWAYS_LEFT, env, "is not a list of")

    def test_a_state_function_must_tell_all_states_apart(self):
        table = winning_table()
        self.assertEqual(score(table[::-1], lake(), state=lambda state: 15 - state).win_rate, 1)
        self.assertIn("apart", score(table, lake(), state=lambda state: state // 2).unscored)

    def test_another_levels_table_is_refused(self):
        self.assertRaisesRegex(qmaze.LevelError, r"needs \(16, 4\)", score, np.zeros((64, 4)), lake())

    def test_chances_count_where_outcomes_differ_only_in_what_they_pay(self):
        class Lever:
            P = {0: {0: [(0.8, 0, 1.0, True), (0.2, 0, 0.0, True)]}}

            def __init__(self, chance):
                self.chance = chance

            def reset(self):
                return 0

            def step(self, action):
                return 0, float(random.random() < self.chance), True

        self.assertAlmostEqual(score([[1.0]], Lever(0.8)).win_rate, 0.8)
        self.assert_no_score([[1.0]], Lever(0.1), "paid 1 in .* a chance of 0.8")

    def test_a_replaced_step_is_neither_trusted_nor_called(self):
        for env in lake(), lake().unwrapped:
            env.step = lambda action: self.fail("the original was played")
            self.assert_no_score(winning_table(), env, "step has been replaced")

    def test_a_price_for_running_out_of_time_is_noticed(self):
        class Hurried(gymnasium.Wrapper):
            def step(self, action):
                state, reward, terminated, truncated, info = self.env.step(action)
                return state, reward - 5 * truncated, terminated, truncated, info

        self.assert_no_score(np.zeros((16, 4)), Hurried(lake()), "paid -5")

    def test_a_levels_starts_may_be_changed(self):
        env = gymnasium.make("qmaze/Level-v0", level="lake")
        env.unwrapped.initial_state_distrib = np.eye(16)[14]
        self.assertEqual(env.reset()[0], 14)
        self.assertEqual(score(np.eye(4)[[2] * 16], env).win_rate, 1)

    def test_the_chances_of_starts_may_be_indexed_by_state(self):
        env = Line(starts=(1, 3), least=2)
        for chances in [0, 0.5, 0, 0.5, 0], [0, 0, 0, 0.5, 0, 0.5, 0], {3: 0.5, 5: 0.5}:
            env.initial_state_distrib = chances
            self.assertEqual(score(ALWAYS_LEFT, env).win_rate, 0.5)
        env.initial_state_distrib = [0.5, 0.5]
        self.assert_no_score(ALWAYS_LEFT, env, "initial_state_distrib is not")

    def test_a_game_whose_reset_was_not_seen_tells_nothing_of_the_limit(self):
        line = Line(starts=[0], limit=2)
        line.P[1][0] = [(1.0, 0, 0.0, False)]
        line.reset()
        env = qmaze.Watch(line, ALWAYS_LEFT)
        env.step(1)
        env.step(0)  # the second move, and the first from a known state
        env.reset()
        env.step(1)
        self.assertIsNone(env.report(show=False).unscored)

    def test_a_class_with_slots_whose_reset_only_stores_the_state_is_scored(self):
        @dataclasses.dataclass(slots=True)
        class Quiet:
            P: dict
            state: int = 3

            def reset(self):
                self.state = 3

            def step(self, action):
                [(_, self.state, reward, done)] = self.P[self.state][action]
                return self.state, reward, done

        self.assertEqual(score(ALWAYS_RIGHT, Quiet(Line().P)).win_rate, 1)

    def test_a_report_has_the_programs_own_names(self):
        class Door:
            P = {"hall": {"wait": [(1.0, "hall", 0.0, True)], "open": [(1.0, "garden", 1.0, True)]}}

            def reset(self):
                return "hall"

            def step(self, action):
                return self.P["hall"][action][0][1:]

        table = {"hall": {"wait": 1.0, "open": 0.0}}
        self.assertRegex(score(table, Door()).text, "hall.*chooses wait where open is best")

    def test_a_gap_in_the_states_is_noted_where_it_is(self):
        env = Line()
        env.P[7] = env.P[4]
        self.assertIn("state 5 is your 7", score(dict(enumerate(ALWAYS_RIGHT)), env).text)
