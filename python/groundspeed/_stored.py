"""What the pickles have in common.

A pickle is a stored format that every later release must open. It names its class, so those classes keep their
modules. Its state is a dictionary of plain values and of other such classes, with the number of its format.
"""

import pickle
import warnings
from typing import Any

from groundspeed import _native

FORMAT = 1

State = dict[str, Any]


class DriftWarning(UserWarning):
    """A replay, or a pickle from another release, did not end where it did when it was saved."""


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
    return {"hash": world.state_hash(), "position": world.position(), "rings": world.rings(), "score": world.score()}


def check_ending(world: _native.World, stored: State, release: str) -> None:
    """A hash holds only within a release, and another release may have mended the simulation or a bundled level."""
    now = ending(world)
    if release == _native.VERSION and now != stored:
        raise pickle.UnpicklingError(
            f"the pickled world came to {now}, and not to {stored}; unpickle it with the build that made it"
        )
    if any(now[key] != value for key, value in stored.items() if key != "hash"):
        warnings.warn(
            f"the pickled world was at {stored['position']} with {stored['rings']} rings, but its inputs now lead to "
            f"{now['position']} with {now['rings']}; install groundspeed {release} to have it as it was",
            DriftWarning,
            stacklevel=2,
        )
