"""Tests that Watch takes the environments and tables that people have."""

import collections
import copy
import enum
import pickle
import unittest

import gymnasium
import numpy as np
from gymnasium import spaces
from helpers import Corridor, lake, learn, learn_rows, lines_of, moves_of

import qmaze


class Renamed(Corridor):
    """A corridor whose states are name(cell), and where the action `forward` leads to the prize."""

    def __init__(self, name, forward=1):
        super().__init__()
        self.name = name
        self.forward = forward

    def reset(self):
        return self.name(super().reset())

    def step(self, action):
        cell, reward, done = super().step(action == self.forward)
        return self.name(cell), reward, done


class Grid(gymnasium.Env):
    """Two rows of three cells, from `least`. Its observations are arrays."""

    action_space = spaces.Discrete(2)

    def __init__(self, space, least=0):
        self.observation_space = space
        self.least = least

    def reset(self, *, seed=None, options=None):
        self.cell = 0
        return np.array(divmod(self.cell, 3)) + self.least, {}

    def step(self, action):
        self.cell = max(0, self.cell + (1 if action else -1))
        return np.array(divmod(self.cell, 3)) + self.least, float(self.cell == 5), self.cell == 5, False, {}


class Frame:
    """As much of a pandas DataFrame as Watch uses."""

    class Index(list):
        get_loc = list.index

    def __init__(self, index, columns):
        self.index = self.Index(index)
        self.columns = np.array(columns)
        self.values = np.zeros((len(index), len(columns)))
        self.shape = self.values.shape

    def __len__(self):
        return len(self.index)

    def to_numpy(self):
        return self.values


def rows():
    return collections.defaultdict(lambda: [0.0, 0.0])


class KindsTest(unittest.TestCase):
    def assert_q_learning(self, env):
        report = env.report(show=False, alpha=0.5, gamma=0.9)
        self.assertEqual(report.verdict, "pass", report.text)
        self.assertEqual((report.rule["agent"], report.rule["alpha"], report.rule["gamma"]), ("q", 0.5, 0.9))

    def test_step_may_return_three_four_or_five_values(self):
        for values in 3, 4, 5:
            table = np.zeros((5, 2))
            env = qmaze.Watch(Corridor(values), table)
            self.assert_q_learning(learn_rows(env, table.__getitem__))
            self.assertEqual(env.reset(), 0)
            self.assertEqual(len(env.step(1)), values)

    def test_arguments_results_and_attributes_pass_through(self):
        class Own:
            result = [1, 0.5, False]
            speed = 1

            def reset(self, where, loud=False):
                return where

            def step(self, state, action, loud=False):
                return self.result

            def render(self, mode):
                return mode

        own = Own()
        env = qmaze.Watch(own, np.zeros((3, 2)))
        self.assertEqual(env.reset(2, loud=True), 2)
        self.assertIs(env.step(2, 1, loud=True), own.result)
        env.step(1, action=0)
        self.assertEqual(moves_of(env), [("2", "1", 0.5, "1", 0), ("1", "0", 0.5, "1", 0)])
        self.assertEqual(env.render("text"), "text")
        env.speed = 3
        self.assertEqual(own.speed, 3)
        self.assertFalse(hasattr(env, "nothing"))

    def test_around_gymnasium_it_is_an_environment_with_every_attribute(self):
        table = np.zeros((16, 4))
        env = qmaze.Watch(gymnasium.wrappers.RecordEpisodeStatistics(lake()), table)
        self.assertIsInstance(env, qmaze.Watch)
        self.assertIs(env.P, env.unwrapped.P)
        learn_rows(gymnasium.wrappers.TimeLimit(env, 50), table.__getitem__, range(4), 300)
        self.assertEqual(len(env.return_queue), 100)
        self.assert_q_learning(env)

    def test_the_old_gyms_step_limit_is_no_ending(self):
        class OldTimeLimit(Corridor):
            def step(self, action):
                return 1, 0.0, True, {"TimeLimit.truncated": True}

        env = qmaze.Watch(OldTimeLimit(), np.zeros((5, 2)))
        env.reset()
        env.step(1)
        [move] = [line for line in lines_of(env) if line["reward"]]
        self.assertEqual((move["terminated"], move["truncated"]), ("0", "1"))

    def test_states_may_be_of_any_kind(self):
        room = enum.Enum("Room", "A B C D E")
        for name, key in [
            (lambda cell: f'room "{cell}", west', str),
            (lambda cell: (cell, "a"), tuple),
            (lambda cell: [cell, 0], tuple),
            (lambda cell: [cell, 0], str),
            (lambda cell: np.array([cell, 0]), tuple),
            (lambda cell: frozenset(range(cell)), frozenset),
            (lambda cell: room(cell + 1), lambda state: state),
            (lambda cell: [1, "1", "", " 1", None][cell], lambda state: state),
        ]:
            with self.subTest(name(1)):
                table = {key(name(cell)): [0.0, 0.0] for cell in range(5)}
                env = learn_rows(qmaze.Watch(Renamed(name), table), lambda state: table[key(state)])  # noqa: B023
                self.assertEqual(len({move[3] for move in moves_of(env)}), 5)
                self.assert_q_learning(env)

    def test_spaces_of_several_parts(self):
        for space, least in [
            (spaces.MultiDiscrete([2, 3]), 0),
            (spaces.MultiDiscrete([2, 3], start=[1, 1]), 1),
            (spaces.Box(0, np.array([1, 2]), dtype=int), 0),
        ]:
            for shape in (2, 3, 2), (6, 2):
                table = np.zeros(shape)
                cells = table.reshape(2, 3, 2)
                env = qmaze.Watch(Grid(space, least), table)
                self.assert_q_learning(learn_rows(env, lambda state: cells[tuple(state - least)]))  # noqa: B023

    def test_a_program_may_bin_its_own_states(self):
        def binned(observation):
            return tuple(np.digitize(observation[2:], np.linspace(-0.1, 0.1, 6)) - 1)  # -1 is the last bin too

        table = np.zeros((6, 6, 2))
        env = qmaze.Watch(gymnasium.make("CartPole-v1"), table, state=binned)
        env.reset(seed=1)
        self.assert_q_learning(learn_rows(env, lambda observation: table[binned(observation)]))

    def test_named_actions(self):
        names = ["back", "on"]
        nested = collections.defaultdict(lambda: collections.defaultdict(float))
        self.assert_q_learning(learn_rows(qmaze.Watch(Renamed(str, "on"), nested), nested.__getitem__, names))

        pairs = {}
        env = qmaze.Watch(Renamed(str, "on"), pairs)
        learn(env, lambda *pair: pairs.get(pair, 0), lambda *pair: pairs.update({pair[:2]: pair[2]}), names)
        self.assert_q_learning(env)

        array = np.zeros((5, 2))
        env = qmaze.Watch(Renamed(int, "on"), array, action=names.index)
        self.assert_q_learning(learn_rows(env, array.__getitem__, names, column=names.index))

        frame = Frame("01234", names)
        env = qmaze.Watch(Renamed(str, "on"), frame)
        self.assert_q_learning(learn_rows(env, lambda state: frame.values[int(state)], names, column=names.index))

    def test_every_layout_gives_the_same_trace(self):
        def trace(table, row):
            return moves_of(learn_rows(qmaze.Watch(lake(), table), lambda state: row(table, state), range(4), 200))

        class Spread:
            def __init__(self, table, state):
                self.table = table
                self.cell = divmod(state, 4)

            def __getitem__(self, action):
                return self.table.get((*self.cell, action), 0)

            def __setitem__(self, action, value):
                self.table[(*self.cell, action)] = value

        want = trace(np.zeros((16, 4)), lambda table, state: table[state])
        self.assertTrue(any(move[-1] for move in want))
        for table, row in [
            (np.zeros((4, 16)), lambda table, state: table[:, state]),
            (np.zeros(64), lambda table, state: table[4 * state : 4 * state + 4]),
            (np.zeros((4, 4, 4)).tolist(), lambda table, state: table[state // 4][state % 4]),
            ([dict.fromkeys(range(4), 0) for _ in range(16)], lambda table, state: table[state]),
            ({}, lambda table, state: table.setdefault(str(state), np.zeros(4))),
            ({}, Spread),
            (Frame(range(16), ["L", "D", "R", "U"]), lambda table, state: table.values[state]),
        ]:
            self.assertEqual(trace(table, row), want)

    def test_a_bandit_needs_only_a_row(self):
        for table in np.zeros(10), dict.fromkeys(range(10), 0.0):
            env = qmaze.Watch(gymnasium.make("qmaze/Level-v0", level="bandit"), table)
            env.reset(seed=1)
            table[3] = env.step(3)[1]
            [(_, action, reward, _, value)] = moves_of(env)
            self.assertEqual((action, value), ("3", reward))

    def test_a_defaultdict_never_grows(self):
        nested = collections.defaultdict(lambda: collections.defaultdict(float))
        nested[0][1] = 1.0
        pairs = collections.defaultdict(float, {(0, 1): 1.0})
        for table in nested, pairs:
            before = copy.deepcopy(table)
            env = qmaze.Watch(lake(), table)
            learn(env, lambda *_: 0, lambda *_: None, range(4), 5).report(show=False)
            self.assertEqual(table, before)

    def test_a_function_follows_a_table_that_is_replaced(self):
        tables = []
        env = qmaze.Watch(Corridor(), lambda: tables[-1])
        env.reset()
        tables.append(np.zeros((5, 2)))

        def put(state, action, value):
            tables.append(tables[-1].copy())
            tables[-1][state, action] = value

        self.assert_q_learning(learn(env, lambda *pair: tables[-1][pair], put))

    def test_a_function_of_a_state_is_refused_at_once(self):
        with self.assertRaisesRegex(qmaze.LevelError, "no arguments"):
            qmaze.Watch(Corridor(), lambda state, action: 0)
        with self.assertRaisesRegex(qmaze.LevelError, "no arguments"):
            qmaze.check(lambda state, action: 0, lake())

    def test_a_reset_may_only_store_the_state(self):
        class Quiet(Corridor):
            def reset(self):
                self.state = super().reset()

        env = qmaze.Watch(Quiet(), np.zeros((5, 2)))
        env.reset()
        env.step(1)
        self.assertEqual(moves_of(env), [("0", "1", 0, "1", 0)])

    def test_a_start_that_cannot_be_seen_is_an_error_and_no_verdict(self):
        class Silent(Corridor):
            def reset(self):
                super().reset()

        table = collections.defaultdict(lambda: [0, 0])
        env = learn_rows(qmaze.Watch(Silent(), table), lambda state: table[state or 0])
        self.assertRaisesRegex(qmaze.LevelError, "must return the state", env.report)

    def test_none_may_be_a_state(self):
        table = collections.defaultdict(lambda: [0, 0])
        self.assert_q_learning(learn_rows(qmaze.Watch(Renamed(lambda cell: cell or None), table), table.__getitem__))

    def test_a_watch_can_be_copied_and_pickled(self):
        table = np.zeros((16, 4))
        env = learn_rows(qmaze.Watch(lake(), table), table.__getitem__, range(4), 1000)
        for twin in copy.deepcopy(env), pickle.loads(pickle.dumps(env)):
            self.assertEqual(lines_of(twin), lines_of(env))

    def test_a_mismatch_is_told_what_to_pass(self):
        def play(env, table, action=0):
            env = qmaze.Watch(env, table)
            env.reset()
            env.step(action)
            env.step(action)
            env.report(show=False)

        for cause, arguments in [
            ("state=", (gymnasium.make("MountainCar-v0"), np.zeros((12, 12, 3)))),
            ("state=", (gymnasium.make("CartPole-v1"), {(1, 2): [0, 0]})),
            ("action=", (Renamed(int, "on"), np.zeros((5, 2)), "on")),
            ("action=", (Corridor(), {0: {"back": 0, "on": 0}})),
            (r"needs \(16, 4\)", (lake(), np.zeros((10, 4)))),
            ("float16", (lake(), np.zeros((16, 4), np.float16))),
            ("of type NoneType", (lake(), None)),
            ("environment first", (np.zeros((16, 4)), lake())),
            ("each environment", (gymnasium.make_vec("FrozenLake-v1", 2), rows())),
        ]:
            with self.subTest(cause):
                self.assertRaisesRegex(qmaze.LevelError, cause, play, *arguments)
