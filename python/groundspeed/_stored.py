"""What the pickles have in common.

A pickle is a stored format that every later release must open. It names its class, so those classes keep their
modules. Its state is a dictionary of plain values and of other such classes, with the number of its format. It holds
nothing of the simulation's own layout, not even a hash, which may change in any build: a world is its inputs.
"""

import pickle
import warnings
from typing import Any

from groundspeed import _native

FORMAT = 1

State = dict[str, Any]


class DriftWarning(UserWarning):
    """A replay or a pickle did not end where it did when it was saved, because its level or the simulation has changed.

    >>> import tempfile, warnings
    >>> from groundspeed import World
    >>> with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings():
    ...     warnings.simplefilter("error", DriftWarning)
    ...     World("bundled:amber-meadow-1").save_replay(f"{folder}/run.replay")
    ...     World.load_replay(f"{folder}/run.replay", level="bundled:lab/spring")
    Traceback (most recent call last):
    groundspeed._stored.DriftWarning: ...when recorded...
    """


def stamped(**fields: Any) -> State:
    return {"format": FORMAT, "release": _native.VERSION, **fields}


def check_format(state: State) -> None:
    if state["format"] > FORMAT:
        raise pickle.UnpicklingError(
            f"this pickle has format {state['format']}, and groundspeed {_native.VERSION} reads up to {FORMAT}; "
            f"install groundspeed {state['release']} or later"
        )


def ending(world: _native.World) -> State:
    """What a world that is played again must come to."""
    return {"position": world.position(), "rings": world.rings(), "score": world.score()}


def check_ending(world: _native.World, stored: State, release: str) -> None:
    """Another release may have mended the simulation or a bundled level."""
    now = ending(world)
    if now != stored:
        warnings.warn(
            f"the pickled world had come to {stored}, but its inputs now lead to {now}; "
            f"install groundspeed {release} to have it as it was",
            DriftWarning,
            stacklevel=2,
        )
