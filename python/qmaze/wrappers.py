"""Tells what an environment's wrappers do, whether they are Gymnasium's or the old gym's."""

import gc
from typing import Any

import gymnasium

# The library's wrappers that change no state, action or reward.
HARMLESS = {
    "Autoreset",
    "AutoResetWrapper",
    "HumanRendering",
    "Monitor",
    "OrderEnforcing",
    "PassiveEnvChecker",
    "RecordEpisodeStatistics",
    "RecordVideo",
    "RenderCollection",
    "TimeLimit",
}
# What a wrapper changes, by the class that it is derived from.
CHANGES = {"ObservationWrapper": "states", "ActionWrapper": "actions", "RewardWrapper": "rewards"}


def layers(env: Any) -> list[Any]:  # noqa: ANN401
    """Returns the wrappers from the outside in, and last the environment itself."""
    found = [env]
    while is_a(found[-1], "Wrapper") or is_a(found[-1], "Watch"):
        found.append(found[-1].env)
    return found


def outermost(env: object) -> object:
    """Returns the last wrapper that has been put around an environment, or else the environment."""
    # Nothing leads from an environment to its wrapper, so the live objects are searched.
    wrappers = [item for item in gc.get_objects() if issubclass(type(item), gymnasium.Wrapper)]
    around = {id(vars(wrapper).get("env")): wrapper for wrapper in wrappers}
    while id(env) in around:
        env = around[id(env)]
    return env


def is_a(layer: object, class_name: str) -> bool:
    """Is isinstance by a library class's name, which is the same in gym and in Gymnasium."""
    return any(kind.__name__ == class_name and is_from_library(kind) for kind in type(layer).__mro__)


def is_from_library(kind: type) -> bool:
    return kind.__module__.partition(".")[0] in ("gymnasium", "gym", "qmaze")


def is_harmless(wrapper: object) -> bool:
    kind = type(wrapper)
    return is_a(wrapper, "Watch") or (is_from_library(kind) and kind.__name__ in HARMLESS)


def what_it_changes(wrapper: object) -> str | None:
    """Returns "states", "actions" or "rewards", where the wrapper's class says so."""
    for class_name, changed in CHANGES.items():
        if is_a(wrapper, class_name):
            return changed
    return None


def time_limits(env: object) -> list[int]:
    return [layer._max_episode_steps for layer in layers(env) if is_a(layer, "TimeLimit")]
