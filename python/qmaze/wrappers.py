"""Tells what an environment's wrappers do, whether they are Gymnasium's or the old gym's."""

import gc
from typing import Any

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
    objects = gc.get_objects()
    kinds = {kind for kind in set(map(type, objects)) if _derives_from(kind, "Wrapper")}
    around = {id(vars(item).get("env")): item for item in objects if type(item) in kinds}
    while id(env) in around:
        env = around[id(env)]
    return env


def unseen_wrapper(watch: object) -> object | None:
    """Returns a wrapper outside a Watch, if there is one that may change what the program sees."""
    around = layers(outermost(watch))[: -len(layers(watch))]
    return next((wrapper for wrapper in around if not is_harmless(wrapper)), None)


def is_a(layer: object, class_name: str) -> bool:
    """Is isinstance by a library class's name, which is the same in gym and in Gymnasium."""
    return _derives_from(type(layer), class_name)


def _derives_from(kind: type, class_name: str) -> bool:
    return any(base.__name__ == class_name and is_from_library(base) for base in kind.__mro__)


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


def own_attributes(layer: object) -> dict[str, Any]:
    """Is vars, but also takes an object with __slots__."""
    return getattr(layer, "__dict__", {})


def time_limits(env: object) -> list[int]:
    return [layer._max_episode_steps for layer in layers(env) if is_a(layer, "TimeLimit")]
