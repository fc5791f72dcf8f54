"""Reads the sizes of a discrete space, whether it is Gymnasium's or the old gym's."""

import itertools
import math
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

import numpy as np


@dataclass(frozen=True)
class Space:
    """A space whose values are whole numbers, or tuples of them. Each part has a size and a least value."""

    sizes: tuple[int, ...]
    starts: tuple[int, ...]
    is_tuple: bool

    @property
    def count(self) -> int:
        return math.prod(self.sizes)

    def values(self) -> list[Hashable]:
        """Returns every value in order. The first part is the most significant."""
        ranges = [range(start, start + size) for start, size in zip(self.starts, self.sizes, strict=True)]
        if self.is_tuple:
            return list(itertools.product(*ranges))
        return list(ranges[0])


def read_space(space: Any) -> Space | None:  # noqa: ANN401
    """Returns None for anything but a Discrete, a MultiDiscrete, a Box of integers or a Tuple of those."""
    if hasattr(space, "nvec"):
        starts = getattr(space, "start", np.zeros_like(space.nvec))
        return Space(_parts(space.nvec), _parts(starts), is_tuple=True)
    if hasattr(space, "low") and np.issubdtype(np.asarray(space.low).dtype, np.integer):
        starts = _parts(space.low)
        sizes = tuple(high - low + 1 for low, high in zip(starts, _parts(space.high), strict=True))
        return Space(sizes, starts, is_tuple=True)
    if hasattr(space, "n") and not getattr(space, "shape", ()):
        return Space((int(space.n),), (int(getattr(space, "start", 0)),), is_tuple=False)
    if isinstance(getattr(space, "spaces", None), tuple):
        return _joined([read_space(part) for part in space.spaces])
    return None


def _parts(numbers: Any) -> tuple[int, ...]:  # noqa: ANN401
    return tuple(np.ravel(numbers).tolist())


def _joined(spaces: list[Space | None]) -> Space | None:
    sizes: tuple[int, ...] = ()
    starts: tuple[int, ...] = ()
    for space in spaces:
        if space is None:
            return None
        sizes += space.sizes
        starts += space.starts
    return Space(sizes, starts, is_tuple=True)
