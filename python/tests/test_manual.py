"""Tests that the manual shows its Python example as it is, and what that prints."""

import subprocess
import sys
import unittest
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
EXAMPLE = PACKAGE / "examples" / "find_the_bug.py"
PAGE = PACKAGE.parent / "docs" / "python.md"


def output_of(program):
    return subprocess.run([sys.executable, "-c", program], check=True, capture_output=True, encoding="utf-8").stdout


class TestFindTheBug(unittest.TestCase):
    def setUp(self):
        _docstring, self.program = EXAMPLE.read_text(encoding="utf-8").split("\n\n", 1)

    def test_the_page_shows_the_program_and_its_report(self):
        page = PAGE.read_text(encoding="utf-8")
        self.assertIn(f"```python\n{self.program}```", page)
        self.assertIn(f"```\n{output_of(self.program)}```", page)

    def test_it_passes_once_it_is_mended(self):
        report = output_of(self.program.replace("else Q[state].max()", "else Q[next_state].max()"))
        self.assertIn("PASS", report)
        self.assertIn("wins in 6 moves", report)
