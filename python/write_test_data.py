"""Writes what real Gymnasium and NumPy give, for the Go tests to compare with.

Run it from the repository's root.
"""

import json
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from gymnasium.envs.toy_text.frozen_lake import MAPS

WIDE = ["SFFHFFF", "FHFFFHF", "FFFHFFG"]
TALL = ["SF", "FH", "FF", "HF", "FG"]
SEVERAL_STARTS = ["SFFS", "FHGH", "SFFH", "HFFG", "FFSF"]


def outcomes(table: dict[int, dict[int, list[tuple[float, int, float, bool]]]]) -> list[list[list[float]]]:
    return [
        [[float(x) for x in outcome] for outcome in table[state][action]]
        for state in sorted(table)
        for action in sorted(table[state])
    ]


def lake(desc: list[str], success_rate: float, rewards: tuple[float, float, float] = (1, 0, 0)) -> dict[str, Any]:
    env: Any = gymnasium.make(
        "FrozenLake-v1", desc=desc, is_slippery=success_rate < 1, success_rate=success_rate, reward_schedule=rewards
    ).unwrapped
    return {
        "map": " ".join(desc),
        "success_rate": success_rate,
        "rewards": rewards,
        "starts": env.initial_state_distrib.tolist(),
        "outcomes": outcomes(env.P),
    }


def taxi() -> dict[str, Any]:
    made = gymnasium.make("Taxi-v4")
    env: Any = made.unwrapped
    return {
        "max_steps": made.spec and made.spec.max_episode_steps,
        "starts": np.flatnonzero(env.initial_state_distrib).tolist(),
        "outcomes": outcomes(env.P),
    }


def cart_pole_episode(seed: int, gains: list[float], noise: float) -> dict[str, Any]:
    """Plays one episode, pushing right if the gains times the posture come to more than 0, or at times at random."""
    env: Any = gymnasium.make("CartPole-v1")
    rng = np.random.default_rng(seed)
    env.reset(seed=seed)
    # An observation is rounded to float32, and the state is not.
    postures = [env.unwrapped.state.tolist()]
    actions = ""
    terminated = truncated = False
    while not (terminated or truncated):
        action = int(rng.integers(2)) if rng.random() < noise else int(np.dot(gains, postures[-1]) > 0)
        _, _, terminated, truncated, _ = env.step(action)
        actions += str(action)
        postures.append(env.unwrapped.state.tolist())
    # Rounding hides the last bit of a sine, which depends on the machine, and halves the file.
    rounded = [[round(number, 10) for number in posture] for posture in postures]
    return {"actions": actions, "postures": rounded, "terminated": terminated, "truncated": truncated}


def cart_pole() -> list[dict[str, Any]]:
    """Episodes with every ending: a fall either way, either end of the track, and the step limit."""
    falls = [cart_pole_episode(seed, [0, 0, 0, 0], noise=1) for seed in range(40)]
    drifts = [cart_pole_episode(seed, [0, 0, 0, 1], noise=0) for seed in range(40, 46)]
    return [*falls, *drifts, cart_pole_episode(46, [0.1, 0.3, 3, 1], noise=0.1)]


def mountain_car_episode(seed: int, noise: float) -> dict[str, Any]:
    """Plays one episode, pushing the way that the car is rolling, or at times at random."""
    env: Any = gymnasium.make("MountainCar-v0")
    rng = np.random.default_rng(seed)
    env.reset(seed=seed)
    states = [list(env.unwrapped.state)]
    actions = ""
    total = 0.0
    terminated = truncated = False
    while not (terminated or truncated):
        action = int(rng.integers(3)) if rng.random() < noise else 2 * int(states[-1][1] > 0)
        _, reward, terminated, truncated, _ = env.step(action)
        actions += str(action)
        total += reward
        states.append(list(env.unwrapped.state))
    rounded = [[round(float(number), 12) for number in state] for state in states]
    return {"actions": actions, "states": rounded, "return": total, "terminated": terminated, "truncated": truncated}


def write_list(path: str, items: list[dict[str, Any]]) -> None:
    lines = ",\n".join(json.dumps(each, separators=(",", ":")) for each in items)
    Path(path).write_text(f"[\n{lines}\n]\n")


def main() -> None:
    maps = [MAPS["4x4"], MAPS["8x8"], WIDE, TALL, SEVERAL_STARTS]
    lakes = [lake(desc, rate) for desc in maps for rate in (1, 1 / 3)]
    lakes += [lake(WIDE, 0.8), lake(MAPS["4x4"], 0.6, (10, -5, -0.25)), lake(SEVERAL_STARTS, 1, (2, -1, 0.5))]
    write_list("levels/grid/testdata/gymnasium.json", lakes)
    write_list("levels/pole/testdata/gymnasium.json", cart_pole())
    drives = [mountain_car_episode(seed, noise) for seed in range(3) for noise in (0, 0.2, 1)]
    write_list("examples/mountain-car/car/testdata/gymnasium.json", drives)
    Path("levels/taxi/testdata/taxi.json").write_text(json.dumps(taxi(), separators=(",", ":")) + "\n")

    # Tables for a 2x3 level, in which Q(state, action) is state + action / 4.
    table = np.arange(24, dtype=np.float64).reshape(6, 4) / 4
    arrays: dict[str, Any] = {
        "float64": table,
        "float32": table.astype(np.float32),
        "big-endian": table.astype(">f8"),
        "fortran": np.asfortranarray(table),
        "by-cell": table.reshape(2, 3, 4),
        "by-cell-fortran": np.asfortranarray(table.reshape(2, 3, 4).astype(np.float32)),
        "bad-transposed": table.T,
        "integers": (table * 4 - 12).astype(np.int16),
        "bad-complex": table.astype(np.complex64),
        "bad-nan": np.where(table == 2.25, np.nan, table),
    }
    for name, array in arrays.items():
        np.save(f"game/files/tables/testdata/{name}.npy", array)


if __name__ == "__main__":
    main()
