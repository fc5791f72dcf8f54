"""Writes one table in the forms that Python gives it, for the Go tests to read.

Run it from the repository's root. A pickle's bytes vary with NumPy's version, so CI does not.
"""

import json
import pickle
from collections import Counter, OrderedDict, defaultdict
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

# For a 2x3 level: Q(state, action) is state + action / 4.
TABLE = np.arange(24, dtype=np.float64).reshape(6, 4) / 4
NAMES = ["left", "down", "right", "up"]


class Agent:
    def __init__(self) -> None:
        self.rng = np.random.default_rng(1)
        self.q_table = TABLE


def main() -> None:
    folder = Path("game/files/tables/testdata/forms")
    folder.mkdir(exist_ok=True)
    by_state = {state: TABLE[state] for state in reversed(range(6))}
    values: dict[str, Any] = {
        "array": TABLE,
        "by-state": by_state,
        "by-cell": {divmod(state, 3): row.tolist() for state, row in by_state.items()},
        "by-pair": {(np.int64(state), action): value for (state, action), value in np.ndenumerate(TABLE)},
        "by-name": {state: dict(zip(NAMES[::-1], row[::-1], strict=True)) for state, row in by_state.items()},
        "course": {"env_id": "FrozenLake-v1", "eval_seed": [], "slippery": False, "qtable": TABLE},
        "rows": list(TABLE.astype(np.float32)),
    }
    for name, value in values.items():
        (folder / f"{name}.txt").write_text(f"{value!r}\n")
    values |= {
        "defaultdict": defaultdict(partial(np.zeros, 4), by_state),
        "ordered": OrderedDict(by_state),
        "agent": Agent(),
        "counter": Counter(values["by-pair"]),
    }
    for name, value in values.items():
        (folder / f"{name}.pkl").write_bytes(pickle.dumps(value, 4))
    for protocol in 2, 3, 5:
        (folder / f"protocol-{protocol}.pkl").write_bytes(pickle.dumps(np.asfortranarray(TABLE, ">f4"), protocol))
    permuted = np.ascontiguousarray(TABLE.reshape(2, 3, 4).transpose(2, 0, 1)).transpose(1, 2, 0)
    (folder / "permuted.pkl").write_bytes(pickle.dumps(permuted, 5))
    np.save(folder / "dict.npy", values["defaultdict"])
    np.savetxt(folder / "header.txt", TABLE[:, ::-1], header=" ".join(NAMES[::-1]), footer="after 500 games")
    columns = {name: dict(enumerate(TABLE[:, action])) for action, name in enumerate(NAMES)}
    (folder / "columns.json").write_text(json.dumps(columns, indent=1) + "\n")


if __name__ == "__main__":
    main()
