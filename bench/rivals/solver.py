"""What a SciPy user would write to solve a lake: policy iteration on a sparse LU, then backward induction.

Usage: solver.py MAP SUCCESS_RATE. Prints seconds, the first cell's true value, and perfect play's score.
"""

import sys
import time
from pathlib import Path

import numpy as np
from scipy import sparse  # type: ignore[import-untyped]
from scipy.sparse.linalg import spsolve  # type: ignore[import-untyped]

rows, rate = Path(sys.argv[1]).read_text().split(), float(sys.argv[2])
tiles, height, width = np.array(list("".join(rows))), len(rows), len(rows[0])
n, s = len(tiles), np.arange(len(tiles))
limit = max(100, n * 25 // 8)
gamma = 1 - 1 / (2 * limit)
y, x = divmod(s, width)
lands = [s - (x > 0), s + width * (y < height - 1), s + (x < width - 1), s - width * (y > 0)]
live, aside = 1.0 * ~np.isin(tiles, ["H", "G"]), (1 - rate) / 2
odds = ((0, rate), (1, aside), (3, aside))
moves = [
    sum(sparse.csr_matrix((p * live, (s, lands[(a + turn) % 4])), shape=(n, n)) for turn, p in odds) for a in range(4)
]
pays = sparse.vstack(moves) @ (1.0 * (tiles == "G"))
goes_on = (sparse.vstack(moves) @ sparse.diags(live)).tocsr()

began = time.process_time()
random_play = sparse.hstack([sparse.eye(n) / 4] * 4)
v = spsolve((sparse.eye(n) - gamma * random_play @ goes_on).tocsc(), random_play @ pays)
policy = (pays + gamma * goes_on @ v).reshape(4, n).argmax(0)
while True:
    v = spsolve((sparse.eye(n) - gamma * goes_on[policy * n + s]).tocsc(), pays[policy * n + s])
    q = (pays + gamma * goes_on @ v).reshape(4, n)
    better = q.max(0) > q[policy, s] * (1 + 1e-11) + 1e-300
    if not better.any():
        break
    policy = np.where(better, q.argmax(0), policy)

best = np.zeros(n)
for moves_left in range(limit):
    best, before = (pays + goes_on @ best).reshape(4, n).max(0), best
    if moves_left > 4 * height and np.abs(best - before).max() < 1e-13:
        break
print(time.process_time() - began, v[0], best[0])
