"""A fast, frame-exact engine for classic 16-bit momentum platformers. It needs no ROM.

A `World` plays a `Level` one frame at a time:

>>> world = World(Level("bundled:amber-meadow-1", rules="s1"))
>>> events = world.step(Buttons.RIGHT, frames=60)
>>> world.player.ground_speed > 2
True

`solve` searches a level for a fast route. `ContestEnv` and `ContestVectorEnv` are Gymnasium environments, which
importing this package registers as ``groundspeed/Contest-v0``, ``groundspeed/ContestGrey-v0`` and
``groundspeed/ContestRgb-v0``.
"""

import gymnasium as _gymnasium

from groundspeed import _native
from groundspeed._env import ContestEnv
from groundspeed._level import Level, generated_names, level_names
from groundspeed._solver import Solution, solve
from groundspeed._stored import DriftWarning
from groundspeed._vector import ContestVectorEnv
from groundspeed._views import Buttons, Object, Player
from groundspeed._world import Snapshot, World

__all__ = [
    "ACTIONS",
    "Buttons",
    "ContestEnv",
    "ContestVectorEnv",
    "DriftWarning",
    "Level",
    "Object",
    "Player",
    "Snapshot",
    "Solution",
    "World",
    "generated_names",
    "level_names",
    "solve",
]

__version__: str = _native.VERSION

ACTIONS: tuple[str, ...] = tuple(_native.ACTION_NAMES)
"""The name of each action of the environments, in order."""

for _name, _observation in [("Contest", "state"), ("ContestGrey", "grey"), ("ContestRgb", "rgb")]:
    _gymnasium.register(
        f"groundspeed/{_name}-v0",
        entry_point="groundspeed:ContestEnv",
        vector_entry_point="groundspeed:ContestVectorEnv",
        kwargs={"observation": _observation},
    )
