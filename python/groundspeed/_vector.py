"""The vector Gymnasium environment."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from groundspeed import _checks, _native
from groundspeed._level import BUNDLED_GAME, Level
from groundspeed._task import METADATA, Levels, Observation, Task, checked_options, checked_seed, without
from groundspeed._world import World

Flags = NDArray[np.bool_]


class ContestVectorEnv(VectorEnv[NDArray[Any], ArrayLike, NDArray[Any]]):
    """Many of `ContestEnv`, stepped in Rust without the interpreter's lock. `gymnasium.make_vec` makes this.

    With the same seeds and actions it gives what a `gymnasium.vector.SyncVectorEnv` of `ContestEnv` gives, however many
    threads it has. The arguments that are not listed here are those of `ContestEnv`.

    Args:
        num_envs: How many environments.
        threads: How many threads step them. None is one for each core.
        autoreset_mode: When an environment whose episode has ended begins the next: ``"NextStep"``, ``"SameStep"`` or
            ``"Disabled"``, as `gymnasium.vector.AutoresetMode` has them.
        copy: If it is False, every step writes its observations over the same array.

    >>> import gymnasium
    >>> envs = gymnasium.make_vec("groundspeed/ContestGrey-v0", num_envs=4, threads=2)
    >>> observations, infos = envs.reset(seed=1)
    >>> observations, rewards, terminated, truncated, infos = envs.step([2, 2, 7, 0])
    >>> observations.shape, infos["steps"].tolist()
    ((4, 84, 84), [1, 1, 1, 1])
    """

    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        levels: Levels = BUNDLED_GAME,
        *,
        observation: Observation = "state",
        goal_x: int | None = None,
        frames_per_step: int = 4,
        stickiness: float = 0.25,
        step_limit: int = 4500,
        render_mode: str | None = None,
        threads: int | None = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        copy: bool = True,
    ) -> None:
        if autoreset_mode not in [*AutoresetMode, *(mode.value for mode in AutoresetMode)]:
            raise ValueError(f"autoreset_mode cannot be {autoreset_mode!r}; choose NextStep, SameStep or Disabled")
        mode = AutoresetMode(autoreset_mode)
        task = Task(num_envs, levels, observation, goal_x, frames_per_step, stickiness, step_limit, mode.value, threads)
        self._task, self.num_envs = task, task.settings["count"]
        self.metadata, self.render_mode = task.metadata(render_mode) | {"autoreset_mode": mode}, render_mode
        self.single_observation_space, self.single_action_space = task.box, Discrete(len(_native.ACTION_NAMES))
        self.observation_space = task.boxes
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._copy = bool(copy)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        """Begins episodes.

        Args:
            seed: One for each environment, or a number that is the first's and goes up by one for each of the others.
            options: ``"level"`` is the index of the level for these episodes, or a list with one for each environment.
                ``"reset_mask"`` is a flag for each environment, and leaves those without it as they are.
        """
        task, chosen = self._task, checked_options(options, "level", "reset_mask")
        seeds = [checked_seed(seed) for seed in self._for_each("seed", seed)]
        levels = [task.checked_level(level) for level in self._for_each("the option 'level'", chosen.get("level"))]
        mask = np.array(self._for_each("the option 'reset_mask'", chosen.get("reset_mask", True)))
        if mask.dtype != np.bool_ or mask.ndim != 1:
            raise TypeError(f"the option 'reset_mask' must be a row of True and False, not {mask!r}")
        if seeds[0] is not None and np.ndim(seed) == 0:  # type: ignore[arg-type]
            super().reset(seed=seeds[0])
            seeds = [(seeds[0] + index) & _checks.LARGEST_SEED for index in range(self.num_envs)]
        for index in np.flatnonzero(mask).tolist():
            task.batch.reset(index, seeds[index], levels[index])
        out = self._out()
        task.batch.observe(out)
        return out, task.batch.infos(mask)

    def step(self, actions: ArrayLike) -> tuple[NDArray[Any], NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        """Takes one action in each environment. If any action is wrong, none is taken."""
        task, actions = self._task, np.asarray(actions)
        if actions.dtype.kind not in "iu":
            raise TypeError(f"actions must be whole numbers, not {actions.dtype}")
        if actions.shape != (self.num_envs,):
            raise ValueError(f"the actions have the shape {actions.shape}; give one for each, ({self.num_envs},)")
        out = self._out()
        last = task.empty(self.num_envs) if task.settings["autoreset"] == "SameStep" else None
        rewards, terminated, truncated = task.batch.step(actions.astype(np.int64), out, last)
        infos = task.batch.infos()
        if last is not None and (ended := terminated | truncated).any():
            final = np.full(self.num_envs, None)
            for index in np.flatnonzero(ended).tolist():
                final[index] = last[index].copy()
            infos |= {"final_obs": final, "_final_obs": ended.copy()}
            infos |= {"final_info": task.batch.final_infos(ended), "_final_info": ended}
        return out, rewards, terminated, truncated, infos

    def render(self) -> tuple[NDArray[np.uint8], ...] | None:
        """Each environment's screen, if `render_mode` is ``"rgb_array"``."""
        return tuple(map(self._task.picture, range(self.num_envs))) if self.render_mode else None

    @property
    def levels(self) -> tuple[Level, ...]:
        """The levels that it draws from."""
        return self._task.levels

    def world(self, index: int) -> World:
        """A copy of one environment's world, with the inputs of its episode.

        Under ``"SameStep"`` an episode is gone as soon as it ends, so use another mode to save whole runs.
        """
        return self._task.world(_checks.whole("index", index, 0, self.num_envs - 1))

    def __getstate__(self) -> dict[str, Any]:
        return without(vars(self), self._task.box, self._task.boxes)

    def __setstate__(self, state: dict[str, Any]) -> None:
        task = state["_task"]
        vars(self).update({"single_observation_space": task.box, "observation_space": task.boxes} | state)

    def _out(self) -> NDArray[Any]:
        return self._task.empty(self.num_envs) if self._copy else self._task.reused

    def _for_each(self, name: str, value: Any) -> list[Any]:
        values = [value] * self.num_envs if np.ndim(value) == 0 else list(value)
        if len(values) != self.num_envs:
            raise ValueError(f"{name} has {len(values)} values; give one, or one for each of {self.num_envs}")
        return values
