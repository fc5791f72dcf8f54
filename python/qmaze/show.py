"""Has the game program replay a trace: in its window, or as a film."""

import base64
import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from qmaze.env import LevelEnv
from qmaze.level import Level, stated_flags
from qmaze.notebook import display, in_notebook
from qmaze.program import LevelError, StrPath, run
from qmaze.vouch import ACTION_NAMES, board_of
from qmaze.wrappers import is_a

# Gymnasium's slippery moves have three outcomes, of which this is the one that was intended.
INTENDED = 1


def level_with_art(env: Any) -> Level | None:  # noqa: ANN401
    """Returns our level for one of our environments, or of Gymnasium's. The trace may yet not fit it."""
    if isinstance(env, LevelEnv):
        return Level(env.source, env.flags, env.game)
    if is_a(env, "BlackjackEnv"):
        return Level("blackjack")
    if not any(is_a(env, kind) for kind in ACTION_NAMES):
        return None
    board = board_of(env)
    if not is_a(env, "TaxiEnv"):
        outcomes = max((moves[0] for moves in env.P.values()), key=len)
        board.flags.append(f"--success-rate={outcomes[INTENDED][0] if len(outcomes) > 1 else 1}")
    return board


def fits(level: Level, trace: Path) -> bool:
    """Reports whether a trace's moves can be made on a level. A wrapper or a subclass may have changed them."""
    try:
        report = level.check(trace.parent, [f"--trace={trace}"], {})
    except LevelError:  # it has other states, or the map cannot be won
        return False
    return all(finding["id"] != "wrong-rules" for finding in report.findings)


def replay(level: Level, trace: Path, path: StrPath | None, meant: Mapping[str, object]) -> None:
    """Writes the film to a path, or else shows it in a notebook, or else opens the window."""
    source = [f"--trace={trace}", *stated_flags(meant), *level.arguments(trace.parent)]
    if path is None and not in_notebook():
        try:
            run(*source, game=level.game)
        except LevelError as error:  # which must not end a program that has yet to save what it has learned
            print(f'The run is not shown: {error}\nenv.show("run.gif") needs no window.', file=sys.stderr)
        return

    film = trace.with_suffix(".gif") if path is None else Path(path)
    run("check", f"--picture={os.fspath(film)}", *source, game=level.game)
    if in_notebook() and film.suffix.lower() == ".gif":
        _display_film(film.read_bytes())


def _display_film(film: bytes) -> None:
    # Not every notebook takes a GIF as an image, but all take one inside HTML.
    address = f"data:image/gif;base64,{base64.b64encode(film).decode()}"
    caption = "A film of your run"
    display(f'<img src="{address}" alt="{caption}" style="max-width: 100%">', caption)
