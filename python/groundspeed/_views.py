"""The plain values that go into a world and come out of it."""

import enum
from dataclasses import dataclass


class Buttons(enum.IntFlag):
    """The buttons of a pad. Combine them with ``|``.

    Wherever buttons are wanted, their letters will do too: ``"RJ"`` is ``Buttons.RIGHT | Buttons.JUMP``, ``"-"`` is
    none, and ``"R+L"`` holds left on the follower's pad.

    >>> from groundspeed import World
    >>> World().step(Buttons.RIGHT | Buttons.JUMP, frames=30) == World().step("RJ", frames=30)
    True
    """

    NONE = 0
    UP = 1
    DOWN = 2
    LEFT = 4
    RIGHT = 8
    JUMP = 16
    JUMP_B = 32
    """A second jump button, ``B``. Pressing it while another is held is a new press."""
    JUMP_C = 64
    """A third, ``C``."""
    START = 128
    """``S``, which pauses and resumes."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Player:
    """The player or the follower at one moment. Places are in pixels, y grows downwards, and speeds are in pixels a
    frame, with no rounding.

    >>> from groundspeed import World
    >>> world = World("generated:train/0")
    >>> _ = world.play("10:- 32:R")
    >>> world.player.ground_speed, world.player.airborne
    (1.5, False)
    """

    character: str
    """``"runner"``, ``"flyer"`` or ``"glider"``."""
    x: int
    """The centre."""
    y: int
    """The centre."""
    subpixel: tuple[int, int]
    """The rest of x and of y, in 65536ths of a pixel."""
    x_speed: float
    """Speed to the right."""
    y_speed: float
    """Speed downwards."""
    ground_speed: float
    """Speed along the ground."""
    angle: int
    """The angle of the ground, in 256ths of a turn clockwise."""
    pose: str
    """What he is seen to be doing, such as ``"run"`` or ``"spin_dash"``."""
    facing_left: bool
    """Whether he faces left."""
    airborne: bool
    """Whether he is off the ground."""
    rolling: bool
    """Whether he is curled up."""
    underwater: bool
    """Whether he is under water."""
    hurt: bool
    """Whether he is being thrown back by a hit."""
    dead: bool
    """Whether he is falling off the screen, having lost a life."""
    shield: str | None
    """``"normal"``, ``"fire"``, ``"lightning"`` or ``"bubble"``, if he has one."""
    invincible: bool
    """Whether he is invincible."""
    speed_shoes: bool
    """Whether he has speed shoes."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Object:
    """An object, or a part of one such as a bridge's log, at one moment.

    >>> from groundspeed import World
    >>> world = World("bundled:lab/spring")
    >>> _ = world.step(frames=2)
    >>> any(it.kind == "spring" and it.x > world.player.x for it in world.objects())
    True
    """

    kind: str
    """Its class in Tiled, such as ``"spring"``."""
    x: int
    """The centre."""
    y: int
    """The centre."""
    slot: int
    """Its place in the order in which objects run. The parts of an object share it."""
