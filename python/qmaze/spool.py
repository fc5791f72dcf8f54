"""Keeps the lines of a run in a temporary file, so that a long run takes no more memory than a short one."""

import os
import pickle
import tempfile
import weakref
from collections.abc import Iterator
from typing import IO, Any

# A move is (state, action, q, reward, next_state, terminated, truncated, first).
# A value that was seen in the table is (state, action, q).
# States and actions are their places in the order that they were met.
Line = tuple[Any, ...]
SEEN_LENGTH = 3

# So many lines take about a megabyte in memory, and are written at once.
BATCH = 5000


class Spool:
    """The file has no name, so the system removes it however the program ends."""

    def __init__(self) -> None:
        self._batch: list[Line] = []
        self._file: IO[bytes] | None = None
        self._batches_written = 0

    def append(self, line: Line) -> None:
        self._batch.append(line)
        if len(self._batch) >= BATCH:
            self._write_batch()

    def __iter__(self) -> Iterator[Line]:
        if self._file:
            self._file.seek(0)
            for _ in range(self._batches_written):
                yield from pickle.load(self._file)
        yield from self._batch

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy or a pickle takes the lines, as it cannot take the file."""
        return Spool, (), None, iter(self)

    def extend(self, lines: list[Line]) -> None:
        for line in lines:
            self.append(line)

    def _write_batch(self) -> None:
        if self._file is None:
            self._file = tempfile.TemporaryFile()
            weakref.finalize(self, self._file.close)
        self._file.seek(0, os.SEEK_END)
        pickle.dump(self._batch, self._file)
        self._batches_written += 1
        self._batch = []
