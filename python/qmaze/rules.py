"""Reads the JSON that `game rules` prints and Share saves."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

from qmaze.program import LevelError, StrPath, run

FORMAT = "qmaze-rules"
VERSION = 1
# How far from 1 the chances that the program writes may add up to.
ROUNDING = 1e-9

# Chance, next state, reward, terminated.
Outcome = tuple[float, int, float, bool]


@dataclass(frozen=True)
class Rules:
    """A level's transitions, and how to draw its states. A game with no map has no boards."""

    P: dict[int, dict[int, list[Outcome]]]
    # The standard deviation of a reward's noise, by state, action and place in P[state][action].
    noise: dict[tuple[int, int, int], float]
    starts: dict[int, float]
    max_steps: int
    action_names: list[str]
    # The sizes of a state's parts, in a game with no map.
    shape: list[int]
    cells: list[int]
    layers: list[int]
    boards: list[str]
    captions: list[str]

    def has_illegal_moves(self) -> bool:
        """A state with no move at all does not count, as the game is over there."""
        return any(any(row.values()) and not all(row.values()) for row in self.P.values())


def load(level: StrPath, flags: list[str], game: StrPath | None = None) -> Rules:
    """Reads a file of rules, or asks the game program for any other level's."""
    name = os.fspath(level)
    text = None if flags else _saved_rules(Path(name))
    if text is None:
        text = run("rules", *flags, "--", name, game=game)
    try:
        return _parse(text)
    except LevelError as error:
        raise LevelError(f"{name}: {error}") from None
    except (ValueError, LookupError, TypeError) as error:
        raise LevelError(f"{name}: the rules are damaged ({type(error).__name__}: {error}); save them again") from error


def _saved_rules(path: Path) -> bytes | None:
    # The name does not tell: a map may be in a .json file too.
    if path.suffix.lower() == ".toml" or not os.path.isfile(path):
        return None
    data = path.read_bytes()
    # PowerShell's > writes UTF-16, which json.loads takes.
    return data if f'"{FORMAT}"'.encode() in data.replace(b"\0", b"") else None


def _parse(text: bytes) -> Rules:
    file = json.loads(text)
    if file["version"] != VERSION:
        raise LevelError(f"these rules are of version {file['version']}, and this package reads {VERSION}; upgrade it")
    transitions: dict[int, dict[int, list[Outcome]]] = {}
    noise: dict[tuple[int, int, int], float] = {}
    for state, moves in enumerate(file["P"]):
        transitions[state] = {}
        for action, outcomes in enumerate(moves):
            transitions[state][action] = []
            for index, (chance, next_state, reward, terminated, *deviation) in enumerate(outcomes):
                transitions[state][action].append((float(chance), int(next_state), float(reward), bool(terminated)))
                if deviation:
                    noise[state, action, index] = float(deviation[0])
    rules = Rules(
        P=transitions,
        noise=noise,
        starts={int(state): float(chance) for state, chance in file["starts"]},
        max_steps=int(file["max_steps"]),
        action_names=file["action_names"],
        shape=file.get("shape", [file["states"]]),
        cells=file.get("cells", []),
        layers=file.get("layers", []),
        boards=file.get("boards", []),
        captions=file.get("captions", []),
    )
    _check_odds(rules, list(rules.starts.items()), "starts")
    for state in range(file["states"]):
        for action in range(file["actions"]):
            odds = [(next_state, chance) for chance, next_state, _, _ in rules.P[state][action]]
            if odds:
                _check_odds(rules, odds, f"P[{state}][{action}]")
    return rules


def _check_odds(rules: Rules, odds: list[tuple[int, float]], place: str) -> None:
    if not abs(sum(chance for _, chance in odds) - 1) < ROUNDING:
        raise LevelError(f"the chances in {place} do not add up to 1")
    if any(state not in rules.P for state, _ in odds):
        raise LevelError(f"{place} names a state that does not exist")
