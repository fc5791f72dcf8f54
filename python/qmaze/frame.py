"""Draws a state as text, or as pixels for videos."""

import numpy as np
from numpy.typing import NDArray

from qmaze.rules import Rules

Color = tuple[int, int, int]
# The pixels of a cell that a shape covers, and their color.
Shape = tuple[NDArray[np.bool_], Color]

NIGHT = (18, 23, 37)
FLOOR = (41, 51, 85)
STONE = (108, 118, 158)
WHITE = (241, 244, 251)
GOLD = (255, 210, 94)
ORANGE = (226, 104, 48)
CYAN = (143, 240, 255)
PINK = (255, 125, 144)
STAND_COLORS = {"R": (196, 72, 72), "G": (72, 160, 96), "Y": (196, 168, 64), "B": (72, 112, 204)}

# A game with no map is drawn as a row of its first states, up to so many.
LONGEST_ROW = 32
# A cell's side, in pixels.
SIDE = 48
# Each pixel's place in its cell, from -1 to 1.
Y, X = np.meshgrid(np.linspace(-1, 1, SIDE), np.linspace(-1, 1, SIDE), indexing="ij")
SLAB = np.maximum(abs(X), abs(Y)) < 0.94


def _disc(radius: float, x: float = 0, y: float = 0) -> NDArray[np.bool_]:
    return np.asarray(np.hypot(X - x, Y - y) < radius)


# The shapes that make each tile, from the bottom. Any other letter is a gold token, or if a capital a slab.
TILES: dict[str, list[Shape]] = {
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


def draw_text(rules: Rules, state: int) -> str:
    """Returns the map with @ for the player, and under it what is held."""
    if not rules.boards:
        return f"state {state}\n"
    layer = rules.layers[state]
    rows = rules.boards[layer].split("\n")
    row, column = divmod(rules.cells[state], len(rows[0]))
    rows[row] = rows[row][:column] + "@" + rows[row][column + 1 :]
    if rules.captions[layer]:
        rows.append(rules.captions[layer])
    return "\n".join(rows) + "\n"


def draw(rules: Rules, state: int, fare: tuple[int, ...] | None) -> NDArray[np.uint8]:
    """fare is a taxi's passenger and destination."""
    if rules.boards:
        rows = rules.boards[rules.layers[state]].split("\n")
        here = rules.cells[state]
    else:
        rows = ["." * min(len(rules.P), LONGEST_ROW)]
        here = state
    width = len(rows[0])
    pixels = np.full((len(rows) * SIDE, width * SIDE, 3), NIGHT, np.uint8)
    for cell, letter in enumerate("".join(rows)):
        shapes = _street(rules, cell, letter, fare) if fare else _tile(letter)
        if cell == here:
            shapes += _player(fare)
        row, column = divmod(cell, width)
        square = pixels[row * SIDE : (row + 1) * SIDE, column * SIDE : (column + 1) * SIDE]
        for covered, color in shapes:
            square[covered] = color
    return pixels


def _tile(letter: str) -> list[Shape]:
    if letter in TILES:
        return [(SLAB, FLOOR), *TILES[letter]]
    if letter.islower():
        return [(SLAB, FLOOR), (_disc(0.4), GOLD)]
    return [(SLAB, FLOOR), (SLAB & (abs(X) < 0.7), GOLD)]


def _player(fare: tuple[int, ...] | None) -> list[Shape]:
    has_passenger = fare and fare[0] == len(STAND_COLORS)  # the place after the last stand is the taxi
    if has_passenger:
        return [*ROBOT, (_disc(0.22, 0.6, 0.6), PINK)]
    return ROBOT


def _street(rules: Rules, cell: int, letter: str, fare: tuple[int, ...]) -> list[Shape]:
    shapes = [(SLAB, STAND_COLORS.get(letter, FLOOR))]
    passenger, destination = fare
    places = [*STAND_COLORS, "in the taxi"]
    if letter == places[destination]:
        shapes.append((_disc(0.85) & ~_disc(0.7), WHITE))
    if letter == places[passenger]:
        shapes.append((_disc(0.25, 0, -0.3) | _disc(0.38, 0, 0.3), PINK))
    if _has_wall_on_right(rules, cell):
        shapes.append((X > 0.85, GOLD))
    return shapes


def _has_wall_on_right(rules: Rules, cell: int) -> bool:
    state = rules.cells.index(cell) + 1  # one with a fare still to fetch
    right = rules.action_names.index("Right")
    _, next_state, _, _ = rules.P[state][right][0]
    return next_state == state
