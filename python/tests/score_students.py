"""Runs each program in a folder, and counts the checker's verdicts: python score_students.py FOLDER

It ends with status 1 if a sound program fails.
"""

import collections
import runpy
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import gymnasium

import qmaze
from qmaze.level import Level

ENVIRONMENTS = {
    "lake": ("FrozenLake-v1", {"is_slippery": False}),
    "lake-slippery": ("FrozenLake-v1", {}),
    "lake8": ("FrozenLake-v1", {"map_name": "8x8", "is_slippery": False}),
    "cliff": ("CliffWalking-v1", {}),
    "taxi": ("Taxi-v4", {}),
}


def judge(path):
    """Returns the reports on a program as it is watched, on its own log, and on its table."""
    program, watched, lines = runpy.run_path(str(path)), [], ["state,action,reward,next_state,terminated,q"]
    name, options = ENVIRONMENTS[program["ENV"]]
    env = gymnasium.make(name, **options)

    def watch(env, table):
        watched.append(qmaze.Watch(env, table))
        return watched[0]

    table = program["train"](env, watch, lambda *values: lines.append(",".join(map(str, values))))
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "log.csv").write_text("\n".join(lines))
        logged = Level(program["ENV"]).check(Path(folder), [f"--trace={folder}/log.csv"], {})
    reports = watched[0].report(show=False), logged, qmaze.check(table, env, show=False)
    return [(report.verdict, " ".join(finding["id"] for finding in report.findings)) for report in reports]


def main(folder):
    paths, counts = sorted(Path(folder).glob("*.py")), collections.Counter()
    with ProcessPoolExecutor() as pool:
        for path, results in zip(paths, pool.map(judge, paths), strict=True):
            print(f"{path.stem:45}", *(f"{verdict + ' ' + ids:24}" for verdict, ids in results))
            for way, (verdict, _) in zip(["Watch", "a log", "a table"], results, strict=True):
                counts[path.stem.split("_")[0], way, verdict] += 1
    print("\n| programs | checked by | pass | unclear | fail |\n|---|---|---|---|---|")
    for kind, way in dict.fromkeys(key[:2] for key in counts):
        print(f"| {kind} | {way} |", *(f"{counts[kind, way, verdict]} |" for verdict in ["pass", "unclear", "fail"]))
    sys.exit(not paths or any(kind == "sound" and verdict == "fail" for kind, _, verdict in counts))


if __name__ == "__main__":
    main(*sys.argv[1:])
