"""Draws a state as pixels, for videos."""

import numpy as np
from numpy.typing import NDArray

from qmaze.rules import Rules

Color = tuple[int, int, int]
NIGHT, FLOOR, STONE, WHITE = (18, 23, 37), (41, 51, 85), (108, 118, 158), (241, 244, 251)
GOLD, ORANGE, CYAN, PINK = (255, 210, 94), (226, 104, 48), (143, 240, 255), (255, 125, 144)
STAND_COLORS = {"R": (196, 72, 72), "G": (72, 160, 96), "Y": (196, 168, 64), "B": (72, 112, 204)}

SIDE = 48
# Each pixel's place in its cell, from -1 to 1.
Y, X = np.meshgrid(np.linspace(-1, 1, SIDE), np.linspace(-1, 1, SIDE), indexing="ij")
SLAB = np.maximum(abs(X), abs(Y)) < 0.94


def _disc(radius: float, x: float = 0, y: float = 0) -> NDArray[np.bool_]:
    return np.asarray(np.hypot(X - x, Y - y) < radius)


# The shapes that make each tile, from the bottom. Any other letter is a gold token, or if a capital a slab.
TILES: dict[str, list[tuple[NDArray[np.bool_], Color]]] = {
    ".": [],
    "S": [(_disc(0.55), STONE), (_disc(0.47), FLOOR)],
    "#": [(SLAB & (abs(Y) > 0.06) & (abs(X - 0.35 * np.sign(Y)) > 0.06), STONE)],
    "H": [(_disc(0.75), ORANGE), (_disc(0.65), NIGHT)],
    "C": [(SLAB, ORANGE), (SLAB & (Y > 0.4 * abs((X + 1) % 0.5 - 0.25) * 4 - 0.6), NIGHT)],
    "G": [((abs(X) + abs(Y + 0.2) * 0.8 < 0.7) & (Y > -0.55), GOLD)],
}
ROBOT = [
    ((abs(X) < 0.05) & (abs(Y + 0.5) < 0.2), WHITE),
    (_disc(0.13, 0, -0.72), GOLD),
    ((X / 0.62) ** 4 + ((Y - 0.1) / 0.5) ** 4 < 1, WHITE),
    ((X / 0.46) ** 4 + ((Y - 0.1) / 0.32) ** 4 < 1, NIGHT),
    (_disc(0.11, -0.2, 0.1) | _disc(0.11, 0.2, 0.1), CYAN),
]


def draw(rules: Rules, state: int, fare: tuple[int, ...] | None) -> NDArray[np.uint8]:
    """fare is a taxi's passenger and destination. A game with no map is a row of its first states."""
    rows = rules.boards[rules.layers[state]].split("\n") if rules.boards else ["." * min(len(rules.P), 32)]
    here = rules.cells[state] if rules.boards else state
    pixels = np.full((len(rows) * SIDE, len(rows[0]) * SIDE, 3), NIGHT, np.uint8)
    for cell, letter in enumerate("".join(rows)):
        shapes = [
            (SLAB, FLOOR),
            *TILES.get(letter, [(_disc(0.4), GOLD) if letter.islower() else (SLAB & (abs(X) < 0.7), GOLD)]),
        ]
        if fare:
            shapes = _street(rules, cell, letter, fare)
        if cell == here:
            shapes += ROBOT + ([(_disc(0.22, 0.6, 0.6), PINK)] if fare and fare[0] == len(STAND_COLORS) else [])
        row, column = divmod(cell, len(rows[0]))
        for shape, color in shapes:
            pixels[row * SIDE :, column * SIDE :][:SIDE, :SIDE][shape] = color
    return pixels


def _street(rules: Rules, cell: int, letter: str, fare: tuple[int, ...]) -> list[tuple[NDArray[np.bool_], Color]]:
    shapes = [(SLAB, STAND_COLORS.get(letter, FLOOR))]
    passenger, destination = ([*STAND_COLORS, ""][place] for place in fare)
    if letter == destination:
        shapes += [(_disc(0.85) & ~_disc(0.7), WHITE)]
    if letter == passenger:
        shapes += [(_disc(0.25, 0, -0.3) | _disc(0.38, 0, 0.3), PINK)]
    state = rules.cells.index(cell) + 1  # one with a fare still to fetch
    if rules.P[state][rules.action_names.index("Right")][0][1] == state:
        shapes += [(X > 0.85, GOLD)]
    return shapes
