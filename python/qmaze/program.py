"""Runs the game program, which holds all of the logic."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

StrPath = str | os.PathLike[str]

# A wheel has the program inside.
BUNDLED = Path(__file__).with_name("game.exe" if os.name == "nt" else "game")


class LevelError(ValueError):
    """A level or a table cannot be used. The message says why."""


def run(*arguments: StrPath, game: StrPath | None = None) -> bytes:
    """Returns what the program prints. game is its path, if it is not the usual one."""
    wanted = os.fspath(game or os.environ.get("QMAZE_GAME") or (BUNDLED if BUNDLED.exists() else "game"))
    program = shutil.which(wanted)
    if program is None:
        raise LevelError(
            f"the program {wanted!r} was not found. Install a wheel of qmaze, put Q-Maze's game on PATH, pass its path "
            "as game=, or use the file that Share > Save the rules gives."
        )
    done = subprocess.run([program, *arguments], capture_output=True, stdin=subprocess.DEVNULL)
    if done.returncode != 0:
        reason = done.stderr.decode(errors="replace").strip().removeprefix("game: ")
        raise LevelError(reason or f"{program} ended with status {done.returncode}")
    return done.stdout


def main() -> None:
    """The command game, as a wheel installs it."""
    if os.name == "nt":
        sys.exit(subprocess.call([BUNDLED, *sys.argv[1:]]))
    os.execv(BUNDLED, ["game", *sys.argv[1:]])
