"""Shows things in a notebook. IPython is no dependency, so it is imported only where it is already running."""

import importlib
import sys


def in_notebook() -> bool:
    """Reports whether a kernel is running this. A program may import ipykernel and yet run in a terminal."""
    return "IPython" in sys.modules and hasattr(sys.modules["IPython"].get_ipython(), "kernel")


def current_cell() -> int:
    """Returns the number of the cell that is running."""
    return int(sys.modules["IPython"].get_ipython().execution_count)


def display(html: str, text: str) -> None:
    """The text is for a console that cannot show the HTML."""
    importlib.import_module("IPython.display").display({"text/html": html, "text/plain": text}, raw=True)
