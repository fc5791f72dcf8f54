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


def main() -> None:
    maps = [MAPS["4x4"], MAPS["8x8"], WIDE, TALL, SEVERAL_STARTS]
    lakes = [lake(desc, rate) for desc in maps for rate in (1, 1 / 3)]
    lakes += [lake(WIDE, 0.8), lake(MAPS["4x4"], 0.6, (10, -5, -0.25)), lake(SEVERAL_STARTS, 1, (2, -1, 0.5))]
    lines = ",\n".join(json.dumps(each, separators=(",", ":")) for each in lakes)
    Path("levels/grid/testdata/gymnasium.json").write_text(f"[\n{lines}\n]\n")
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
