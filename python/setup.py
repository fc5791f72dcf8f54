"""Builds the game program into the package, where there is Go and a checkout to build it from."""

import os
import shutil
import subprocess
from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.build_py import build_py

CHECKOUT = Path(__file__).resolve().parent.parent
CAN_BUILD = (CHECKOUT / "go.mod").exists() and shutil.which("go") is not None


class BuildWithGame(build_py):
    def run(self) -> None:
        super().run()
        program = Path(self.build_lib, "qmaze", "game.exe" if os.name == "nt" else "game").resolve()
        command = ["go", "build", "-trimpath", "-o", str(program), "./cmd/game"]
        subprocess.run(command, check=True, cwd=CHECKOUT, env=os.environ | {"CGO_ENABLED": "0"})


class ForOnePlatform(Distribution):
    def has_ext_modules(self) -> bool:
        return True


if CAN_BUILD:
    setup(
        cmdclass={"build_py": BuildWithGame},
        distclass=ForOnePlatform,
        entry_points={"console_scripts": ["game = qmaze.program:main"]},
    )
else:
    setup(entry_points={})
