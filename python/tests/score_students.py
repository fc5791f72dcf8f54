"""Runs each program in some folders, and counts the checker's verdicts: python score_students.py FOLDER...

A program is sound_NAME.py or broken_NAME.py. It has ENV, AGENT and train(env, watch, log).
This ends with status 1 if a sound program fails.
"""

import collections
import json
import runpy
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import gymnasium

import qmaze
from qmaze.program import run

ENVIRONMENTS = {
    "lake": ("FrozenLake-v1", {"is_slippery": False}),
    "lake-slippery": ("FrozenLake-v1", {}),
    "lake8": ("FrozenLake-v1", {"map_name": "8x8", "is_slippery": False}),
    "cliff": ("CliffWalking-v1", {}),
    "taxi": ("Taxi-v4", {}),
    "blackjack": ("Blackjack-v1", {}),
}
HEADER = "state,action,reward,next_state,terminated,q"


def judge(path):
    """Returns the verdict and the findings for each way of checking a program."""
    program = runpy.run_path(str(path))
    level = program["ENV"]  # None for a program with an environment of its own
    agent = program["AGENT"]
    watches = []
    lines = []

    def watch(env, table, **options):
        watches.append(qmaze.Watch(env, table, **options))
        return watches[-1]

    def log(*values):
        lines.append(",".join(map(str, values)))

    name, options = ENVIRONMENTS.get(level, (None, None))
    program["train"](name and gymnasium.make(name, **options), watch, log)

    reports = {
        "Watch": vars(watches[0].report(show=False)),
        "Watch, with the agent": vars(watches[0].report(show=False, agent=agent)),
    }
    if lines:
        with tempfile.TemporaryDirectory() as folder:
            trace = Path(folder, "log.csv")
            trace.write_text("\n".join([HEADER, *lines]))
            command = ["check", "--json", f"--trace={trace}", *([level] if level else [])]
            reports["a log"] = json.loads(run(*command))
            reports["a log, with the agent"] = json.loads(run(*command, f"--agent={agent}"))
    return {way: (report["verdict"], [f["id"] for f in report["findings"]]) for way, report in reports.items()}


def main(folders):
    paths = sorted(path for folder in folders for path in Path(folder).glob("*.py"))
    counts = collections.defaultdict(collections.Counter)
    with ProcessPoolExecutor() as pool:
        for path, results in zip(paths, pool.map(judge, paths), strict=True):
            print(f"{path.stem:45}", *(f"{' '.join(ids) or verdict:18}" for verdict, ids in results.values()))
            kind = path.stem.split("_")[0]
            for way, (verdict, _) in results.items():
                counts[kind, way][verdict] += 1

    print("\n| programs | checked by | pass | unclear | fail |\n|---|---|---|---|---|")
    for (kind, way), verdicts in sorted(counts.items()):
        print(f"| {kind} | {way} | {verdicts['pass']} | {verdicts['unclear']} | {verdicts['fail']} |")
    accuses = any(kind == "sound" and verdicts["fail"] for (kind, _), verdicts in counts.items())
    sys.exit(accuses or not paths)


if __name__ == "__main__":
    main(sys.argv[1:])
