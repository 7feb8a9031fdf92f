"""The search for a fast route."""

from collections.abc import Callable
from dataclasses import dataclass

from groundspeed import _checks, _native
from groundspeed._level import Level, Source
from groundspeed._world import World


@dataclass(frozen=True, kw_only=True)
class Solution:
    """What a search has found.

    >>> solution = solve("generated:train/0", effort=100, threads=1)
    >>> solution.inputs is None and solution.effort >= 100
    True
    """

    inputs: str | None
    """The fastest route, for `World.play`. It goes on from the goal until the act is over. If it is None, no route was
    found, though one may exist."""
    frames: int | None
    """The frames that the route takes to pass the signpost, open the capsule or reach the place."""
    furthest: tuple[int, int]
    """While there is no route, the place nearest to the goal at which the player has stood."""
    effort: int
    """How many frames have been simulated."""


def solve(
    world: World | Level | Source,
    *,
    seconds: float = 30,
    to: tuple[int, int] | None = None,
    to_beat: str = "",
    first: bool = False,
    effort: int | None = None,
    threads: int | None = None,
    megabytes: int = 512,
    seed: int = 0,
    watch: Callable[[Solution], bool | None] | None = None,
) -> Solution:
    """Searches for a fast route to the goal that loses no life.

    Other Python threads run meanwhile. Ctrl-C ends the search and raises `KeyboardInterrupt`; use `watch` to keep the
    best route so far.

    Args:
        world: Where to search from, which is left as it is; or a level, to search from its start.
        seconds: How long to search.
        to: A place to bring the player's centre within 16 pixels of, each way, instead of the goal.
        to_beat: Inputs from the same start. If they arrive, they are the route until a faster one is found.
        first: Whether to stop at the first route.
        effort: How many frames to simulate at most. With one thread, a search that this or `first` ends is repeatable.
        threads: How many threads to use. By default, one for each core.
        megabytes: The memory that the search may use.
        seed: The seed of its random choices.
        watch: It is called ten times a second with the solution so far, and ends the search by returning True.

    >>> world = World("bundled:amber-meadow-1")
    >>> x, y = world.position
    >>> solution = solve(world, to=(x + 100, y), first=True)
    >>> _ = world.play(solution.inputs)
    >>> abs(world.position[0] - (x + 100)) <= 16
    True
    """
    world = world.clone() if isinstance(world, World) else World(world)
    if world.finished or world.game_over or world.player.dead:
        raise ValueError("the player is dead or the act is over; search from an earlier moment")
    if not _checks.real("seconds", seconds) >= 0:
        raise ValueError(f"seconds cannot be {seconds}; give 0 or more")
    if not (watch is None or callable(watch)):
        raise TypeError(f"watch must be a function, not {watch!r}")
    search = {
        "seconds": float(seconds),
        "to": None if to is None else _checks.point("to", to),
        "to_beat": _checks.instance("to_beat", to_beat, str),
        "first": bool(first),
        "effort": None if effort is None else _checks.whole("effort", effort, 0, 2**64 - 1),
        "threads": None if threads is None else _checks.whole("threads", threads, 1, 1024),
        "memory": _checks.whole("megabytes", megabytes, 8, 2**24) << 20,
        "seed": _checks.whole("seed", seed, 0, _checks.LARGEST_SEED),
    }
    return Solution(**_native.solve(world._native, search, lambda fields: watch and watch(Solution(**fields))))
