"""The single Gymnasium environment."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from groundspeed import _checks, _native
from groundspeed._level import BUNDLED_GAME, Level
from groundspeed._task import METADATA, Levels, Observation, Task, checked_options, checked_seed, without
from groundspeed._world import World


class ContestEnv(gymnasium.Env[NDArray[Any], SupportsIndex]):
    """Get to the goal, fast: a task after OpenAI's Retro Contest.

    The actions are those of `ACTIONS`. The reward is 9,000 times the change in the share of the way that is covered,
    plus up to 1,000 for finishing, which falls to 0 at 18,000 frames. A lost life or the goal ends an episode.

    The info has ``x``, ``y``, ``share`` (0 to 1), ``rings``, ``finished``, ``level`` (its index), ``steps`` and
    ``frames``. The environment can be pickled or deep-copied at any moment, and goes on exactly as the original does.

    Args:
        levels: A `Level`, what opens one, or a list of either. Each episode draws one.
        observation: ``"state"`` for a vector of values from -1 to 1, ``"grey"`` for 84x84 bytes, or ``"rgb"`` for the
            screen, 224x320x3.
        goal_x: An x whose reaching finishes the level, for one with no signpost or capsule, or to shorten it.
        frames_per_step: How many frames an action lasts.
        stickiness: The chance that the previous action lasts one frame more.
        step_limit: The steps after which an episode is truncated.
        render_mode: ``"rgb_array"``, or None.

    >>> env = gymnasium.make("groundspeed/Contest-v0", levels="bundled:amber-meadow-1")
    >>> observation, info = env.reset(seed=1)
    >>> observation, reward, terminated, truncated, info = env.step(2)
    >>> info["frames"]
    4
    """

    metadata = METADATA

    def __init__(
        self,
        levels: Levels = BUNDLED_GAME,
        *,
        observation: Observation = "state",
        goal_x: int | None = None,
        frames_per_step: int = 4,
        stickiness: float = 0.25,
        step_limit: int = 4500,
        render_mode: str | None = None,
    ) -> None:
        self._task = Task(1, levels, observation, goal_x, frames_per_step, stickiness, step_limit)
        self.metadata, self.render_mode = self._task.metadata(render_mode), render_mode
        self.observation_space, self.action_space = self._task.box, gymnasium.spaces.Discrete(_LAST_ACTION + 1)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        """Begins an episode. ``options={"level": index}`` chooses its level."""
        task = self._task
        seed, level = checked_seed(seed), task.checked_level(checked_options(options, "level").get("level"))
        super().reset(seed=seed)
        task.batch.reset(0, seed, level)
        out = task.empty()
        task.batch.observe(out)
        return out, task.batch.info()

    def step(self, action: SupportsIndex) -> tuple[NDArray[Any], float, bool, bool, dict[str, Any]]:
        """Takes an action. Once the episode has ended, nothing changes until `reset`."""
        batch, out = self._task.batch, self._task.empty()
        reward, terminated, truncated = batch.step_one(_checks.whole("action", action, 0, _LAST_ACTION), out)
        return out, reward, terminated, truncated, batch.info()

    def render(self) -> NDArray[np.uint8] | None:
        """The screen, if `render_mode` is ``"rgb_array"``."""
        return self._task.picture(0) if self.render_mode else None

    @property
    def levels(self) -> tuple[Level, ...]:
        """The levels that it draws from."""
        return self._task.levels

    def world(self) -> World:
        """A copy of the episode's world, with its inputs. `World.save_replay` saves it to be watched."""
        return self._task.world(0)

    def __getstate__(self) -> dict[str, Any]:
        return without(vars(self), self._task.box)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update({"observation_space": state["_task"].box} | state)


_LAST_ACTION = len(_native.ACTION_NAMES) - 1
