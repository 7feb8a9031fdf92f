"""What the single and the vector environment share: a native batch, its levels, and its pickle."""

from __future__ import annotations

import os
import secrets
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, Literal

import numpy as np
from gymnasium import spaces
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from groundspeed import _checks, _native, _stored
from groundspeed._level import Level, Source
from groundspeed._world import World

Levels = Level | Source | Iterable[Level | Source]
Observation = Literal["state", "grey", "rgb"]

METADATA: dict[str, Any] = {"render_modes": ["rgb_array"], "render_fps": 15}

_BOXES: dict[str, tuple[int, int, list[int], Any]] = {
    "state": (-1, 1, _native.STATE_SHAPE, np.float32),
    "grey": (0, 255, _native.GREY_SHAPE, np.uint8),
    "rgb": (0, 255, _native.RGB_SHAPE, np.uint8),
}


class Task:
    def __init__(
        self,
        count: int,
        levels: Levels,
        observation: Observation,
        goal_x: int | None,
        frames_per_step: int,
        stickiness: float,
        step_limit: int,
        autoreset: str = "Disabled",
        threads: int | None = 1,
    ) -> None:
        if observation not in list(_BOXES):
            raise ValueError(f"observation cannot be {observation!r}; choose from {', '.join(map(repr, _BOXES))}")
        self.settings: dict[str, Any] = {
            "count": _checks.whole("num_envs", count, 1),
            "observation": observation,
            "goal_x": None if goal_x is None else _checks.whole("goal_x", goal_x, -_checks.FURTHEST, 2**31 - 1),
            "frames_per_step": _checks.whole("frames_per_step", frames_per_step, 1),
            "stickiness": _checks.real("stickiness", stickiness),
            "step_limit": _checks.whole("step_limit", step_limit, 1),
            "autoreset": autoreset,
            "threads": None if threads is None else _checks.whole("threads", threads, 1, 1024),
        }
        if isinstance(levels, str | bytes | os.PathLike) or not isinstance(levels, Iterable):
            levels = [levels]
        self.levels = tuple(level if isinstance(level, Level) else Level(level) for level in levels)
        self.batch = _native.Batch([level._native for level in self.levels], self.settings)
        _, _, self._shape, self._dtype = _BOXES[observation]
        for index in range(count):
            self.batch.reset(index, secrets.randbits(64), None)

    def metadata(self, render_mode: str | None) -> dict[str, Any]:
        if render_mode not in (None, "rgb_array"):
            raise ValueError(
                f"render_mode cannot be {render_mode!r}; choose 'rgb_array', or save a replay and watch that"
            )
        return {"render_modes": ["rgb_array"], "render_fps": max(1, round(60 / self.settings["frames_per_step"]))}

    @cached_property
    def box(self) -> spaces.Box:
        """The space of one observation."""
        return spaces.Box(*_BOXES[self.settings["observation"]])

    @cached_property
    def boxes(self) -> spaces.Space[Any]:
        return batch_space(self.box, self.settings["count"])

    @cached_property
    def reused(self) -> NDArray[Any]:
        return self.empty(self.settings["count"])

    def empty(self, *rows: int) -> NDArray[Any]:
        return np.empty((*rows, *self._shape), self._dtype)

    def checked_level(self, level: Any) -> int | None:
        return None if level is None else _checks.whole("the option 'level'", level, 0, len(self.levels) - 1)

    def picture(self, index: int) -> NDArray[np.uint8]:
        out = np.empty(_native.RGB_SHAPE, np.uint8)
        self.batch.picture(index, out)
        return out

    def world(self, index: int) -> World:
        level, native = self.batch.world(index)
        return World._of(self.levels[level], native)

    def __getstate__(self) -> _stored.State:
        indices = range(self.settings["count"])
        return _stored.stamped(
            levels=self.levels,
            settings=self.settings,
            episodes=[self.batch.episode(index) for index in indices],
            endings=[_stored.ending(self.batch.world(index)[1]) for index in indices],
        )

    def __setstate__(self, state: _stored.State) -> None:
        _stored.check_format(state)
        Task.__init__(self, levels=state["levels"], **state["settings"])
        for index, (episode, ending) in enumerate(zip(state["episodes"], state["endings"], strict=True)):
            self.batch.resume(index, *episode)
            _stored.check_ending(self.batch.world(index)[1], ending, state["release"])


def without(attributes: dict[str, Any], *boxes: spaces.Space[Any]) -> dict[str, Any]:
    """For a pickle. The bounds of a space of pictures take megabytes, and the task can make them again."""
    return {name: value for name, value in attributes.items() if not any(value is box for box in boxes)}


def checked_options(options: Any, *known: str) -> Mapping[str, Any]:
    chosen = _checks.mapping("options", options)
    if unknown := [name for name in chosen if name not in known]:
        raise ValueError(f"there is no option {unknown[0]!r}; choose from {', '.join(map(repr, known))}")
    return chosen


def checked_seed(seed: Any) -> int | None:
    return None if seed is None else _checks.whole("seed", seed, 0, _checks.LARGEST_SEED)
