"""Tests that a trace is whole, and true at every line."""

import random
import tracemalloc
import unittest

import gymnasium
import numpy as np
from helpers import Corridor, lake, learn_rows, lines_of, moves_of

import qmaze


class ResetsInLastStep(gymnasium.Wrapper):
    """Gymnasium's same-step mode of autoreset."""

    def step(self, action):
        state, reward, terminated, truncated, info = self.env.step(action)
        if terminated or truncated:
            info = {"final_obs": state}
            state, _ = self.env.reset()
        return state, reward, terminated, truncated, info


class Program:
    """Plays at random and gives each entry that it updates a new value, so any line out of place shows."""

    def __init__(self):
        self.table = np.zeros((16, 4))
        self.chooser = random.Random(1)
        self.moves = []

    def action(self):
        return self.chooser.randrange(4)

    def update(self, state, action, reward, next_state):
        self.table[state, action] = len(self.moves) + 1
        self.moves.append((str(state), str(action), reward, str(next_state), len(self.moves) + 1))
        return self.moves[-1]


class TraceTest(unittest.TestCase):
    def assert_true_to(self, env, moves):
        """Each move is as it was made, and no value is seen that the moves before it did not leave there."""
        self.assertEqual(moves_of(env), moves)
        table = {}
        for line in lines_of(env):
            entry = line["state"], line["action"]
            if line["reward"]:
                table[entry] = float(line["q"])
            self.assertEqual(float(line["q"]), table.get(entry, 0))

    def test_resets_in_mid_game_before_or_after_the_update(self):
        program = Program()
        env = qmaze.Watch(lake(is_slippery=True), program.table)
        state, _ = env.reset(seed=1)
        for move in range(3000):
            action = program.action()
            next_state, reward, terminated, truncated, _ = env.step(action)
            ends = terminated or truncated or program.chooser.random() < 0.1
            resets_first = ends and program.chooser.random() < 0.5
            if resets_first:
                env.reset()
            if move % 500 == 0:
                lines_of(env)  # saving changes nothing
            program.update(state, action, reward, next_state)
            if ends and not resets_first:
                env.reset()
            state = 0 if ends else next_state
        self.assert_true_to(env, program.moves)

    def test_autoreset_on_the_next_step_inside_or_outside(self):
        for is_inside in True, False:
            program = Program()
            watch = qmaze.Watch(gymnasium.wrappers.Autoreset(lake()) if is_inside else lake(), program.table)
            env = watch if is_inside else gymnasium.wrappers.Autoreset(watch)
            state, _ = env.reset(seed=1)
            was_over = False
            for _ in range(1000):
                action = program.action()
                next_state, reward, terminated, truncated, _ = env.step(action)
                if not was_over:
                    program.update(state, action, reward, next_state)
                state = next_state
                was_over = terminated or truncated
            self.assert_true_to(watch, program.moves)
            self.assertIsNone(watch.report(show=False).unscored)

    def test_autoreset_in_the_same_step(self):
        program = Program()
        env = qmaze.Watch(ResetsInLastStep(lake()), program.table)
        state, _ = env.reset(seed=1)
        for _ in range(1000):
            action = program.action()
            next_state, reward, _, _, info = env.step(action)
            program.update(state, action, reward, info.get("final_obs", next_state))
            state = next_state
        self.assert_true_to(env, program.moves)
        self.assertIsNone(env.report(show=False).unscored)

    def test_several_watches_on_one_table(self):
        program = Program()
        envs = [qmaze.Watch(lake(), program.table) for _ in range(3)]
        states = [env.reset()[0] for env in envs]
        moves = [[], [], []]
        for _ in range(3000):
            turn = program.chooser.randrange(3)
            state = states[turn]
            action = program.action()
            next_state, reward, terminated, truncated, _ = envs[turn].step(action)
            if program.chooser.random() < 0.8:
                moves[turn].append(program.update(state, action, reward, next_state))
            else:
                moves[turn].append((str(state), str(action), reward, str(next_state), program.table[state, action]))
            states[turn] = envs[turn].reset()[0] if terminated or truncated else next_state
        for env, own in zip(envs, moves, strict=True):
            self.assertEqual(moves_of(env), own)

    def test_a_sound_program_with_two_environments_is_not_accused(self):
        table = np.zeros((16, 4))
        envs = [qmaze.Watch(lake(), table) for _ in range(2)]
        chooser = random.Random(1)
        for game in range(2000):
            env = envs[game % 2]
            state, _ = env.reset()
            over = False
            while not over:
                action = chooser.randrange(4)
                next_state, reward, terminated, truncated, _ = env.step(action)
                table[state, action] += 0.1 * (reward + 0.9 * table[next_state].max() - table[state, action])
                state = next_state
                over = terminated or truncated
        for env in envs:
            self.assertNotEqual(env.report(show=False, agent="q").verdict, "fail")

    def test_a_program_may_choose_its_own_start(self):
        env = qmaze.Watch(lake(), np.zeros((16, 4)))
        env.reset()
        env.unwrapped.s = 9
        env.step(2)
        self.assertEqual(moves_of(env), [("9", "2", 0, "10", 0)])

    def test_it_ends_with_the_final_table(self):
        table = np.zeros((5, 2))
        env = learn_rows(qmaze.Watch(Corridor(), table), table.__getitem__)
        table += np.arange(10).reshape(5, 2)
        seen = np.zeros((5, 2))
        for line in lines_of(env):
            seen[int(line["state"]), int(line["action"])] = line["q"]
        self.assertEqual(seen.tolist(), table.tolist())

    def test_a_long_run_is_seen_whole(self):
        env = qmaze.Watch(Corridor(), np.zeros((5, 2)))
        env.reset()
        for _ in range(210_000):
            env.step(0)
        self.assertEqual(env.report(show=False).moves, 210_000)

    def test_memory_does_not_grow_with_the_run(self):
        env = qmaze.Watch(Corridor(), np.zeros((5, 2)))
        env.reset()
        tracemalloc.start()
        self.addCleanup(tracemalloc.stop)
        peaks = []
        for moves in 6000, 24_000:
            for _ in range(moves):
                env.step(0)
            peaks.append(tracemalloc.get_traced_memory()[1])
        self.assertLess(peaks[1], 1.5 * peaks[0])
