"""A level being played."""

from __future__ import annotations

import errno
import os
import tempfile
import warnings
from pathlib import Path
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from groundspeed import _checks, _native, _stored
from groundspeed._level import BUNDLED_GAME, Level, Source
from groundspeed._views import Buttons, Object, Player

Value = TypeVar("Value", np.float32, np.uint8)


class World:
    """A level being played, at 60 frames to the second. The same inputs always give the same result.

    It remembers its inputs, so it can be saved as a replay, and pickled. Give each thread its own `clone`.

    Args:
        level: A `Level`, or what opens one.

    >>> world = World("bundled:amber-meadow-1")
    >>> world.step(Buttons.RIGHT, frames=30)
    ()
    >>> world.step("RJ")
    ('jump',)
    >>> world.inputs
    '30:R 1:RJ'
    """

    def __init__(self, level: Level | Source = BUNDLED_GAME) -> None:
        self._level = level if isinstance(level, Level) else Level(level)
        self._native = _native.World(self._level._native)

    @classmethod
    def _of(cls, level: Level, native: _native.World) -> World:
        world = cls.__new__(cls)
        world._level, world._native = level, native
        return world

    def step(self, buttons: Buttons | int | str = Buttons.NONE, frames: int = 1) -> tuple[str, ...]:
        """Holds `buttons` for `frames` frames.

        Returns the names of the things that happened, once each, such as ``"ring"``, ``"hurt"``, ``"death"`` and
        ``"signpost"``. After a death with lives left, the level begins again by itself.

        Warns:
            RuntimeWarning: A script failed, and its object was removed.
        """
        return self._native.step(buttons, frames)

    def play(self, inputs: str) -> tuple[str, ...]:
        """Plays runs of ``COUNT:BUTTONS``, and returns what happened, as `step` does.

        >>> "jump" in World().play("30:R 8:RJ 60:-")
        True
        """
        return self._native.play(_checks.instance("inputs", inputs, str))

    def clone(self) -> World:
        """A world that goes its own way from here. `copy.copy` and `copy.deepcopy` do the same.

        >>> world = World()
        >>> other = world.clone()
        >>> _ = other.step("R", 10)
        >>> world.frames, other.frames
        (0, 10)
        """
        return self._of(self._level, self._native.copy())

    def snapshot(self) -> Snapshot:
        """The present moment, for `restore`."""
        snapshot = Snapshot.__new__(Snapshot)
        snapshot._level, snapshot._native = self._level, self._native.snapshot()
        return snapshot

    def restore(self, snapshot: Snapshot) -> None:
        """Goes to the moment of a snapshot of any world of an equal level.

        Raises:
            ValueError: It is of another level, or of this one with other choices.

        >>> world = World()
        >>> start, before = world.snapshot(), world.state_hash()
        >>> _ = world.step("R", 100)
        >>> world.restore(start)
        >>> world.state_hash() == before
        True
        """
        level = _checks.instance("snapshot", snapshot, Snapshot)._level
        if level is not self._level and level != self._level:
            raise ValueError(
                f"the snapshot is of {level!r}, whose files or choices differ from those of this world's "
                f"{self._level!r}; restore it into World(snapshot.level)"
            )
        self._native.restore(snapshot._native)

    def state_hash(self) -> int:
        """A 64-bit hash of everything that changes. Within one release it is the same on every machine."""
        return self._native.state_hash()

    def state(self) -> NDArray[np.float32]:
        """The state vector that the environments observe: the player, and the ground and the objects near him."""
        return self._observe(np.empty(_native.STATE_SHAPE, np.float32))

    def picture(self, *, grey: bool = False) -> NDArray[np.uint8]:
        """The screen, as rows of red, green and blue, or as the small grey picture that the environments observe.

        >>> World().picture().shape, World().picture(grey=True).shape
        ((224, 320, 3), (84, 84))
        """
        return self._observe(np.empty(_native.GREY_SHAPE if grey else _native.RGB_SHAPE, np.uint8))

    def _observe(self, out: NDArray[Value]) -> NDArray[Value]:
        self._native.observe(out)
        return out

    def objects(self) -> list[Object]:
        """The objects that are loaded, which are those near the screen, in the order in which they run.

        Under rules that keep a level's rings apart from its objects, as ``"s2"`` does, those rings are not listed.
        """
        return [Object(kind=kind, x=x, y=y, slot=slot) for kind, x, y, slot in self._native.objects()]

    @property
    def level(self) -> Level:
        """The level."""
        return self._level

    @property
    def player(self) -> Player:
        """The player as he is now."""
        return Player(**self._native.player())

    @property
    def follower(self) -> Player | None:
        """The follower as he is now, if there is one."""
        fields = self._native.follower()
        return None if fields is None else Player(**fields)

    @property
    def position(self) -> tuple[int, int]:
        """The player's centre. It is much quicker than `player`."""
        return self._native.position()

    @property
    def camera(self) -> tuple[int, int]:
        """The top-left corner of the screen, in the level."""
        return self._native.camera()

    @property
    def inputs(self) -> str:
        """All the inputs since the start, as `play` takes them."""
        return self._native.inputs()

    @property
    def frames(self) -> int:
        """How many frames it has run since the start."""
        return self._native.frames()

    @property
    def time(self) -> int:
        """The time on the screen's clock, in frames. It stops at the goal."""
        return self._native.time()

    @property
    def rings(self) -> int:
        """Rings held."""
        return self._native.rings()

    @property
    def score(self) -> int:
        """The score."""
        return self._native.score()

    @property
    def lives(self) -> int:
        """Lives left, counting the present one."""
        return self._native.lives()

    @property
    def finished(self) -> bool:
        """Whether the act is over, which is a few seconds after the ``"signpost"`` or ``"capsule_opened"`` event."""
        return self._native.finished()

    @property
    def game_over(self) -> bool:
        """Whether the last life is gone."""
        return self._native.game_over()

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        """Saves the run so far, for `load_replay` and for ``groundspeed play --replay``.

        A replay does not hold its level. It names it by a path from its own folder, so the two can be moved together.
        """
        path, source = Path(path).resolve(), self._level.source
        if not path.parent.is_dir():
            raise FileNotFoundError(errno.ENOENT, "there is no such folder to save a replay in", str(path.parent))
        if path.exists() and not path.is_file():
            raise ValueError(f"{path}: this is not a file; name a file to save the replay in")
        if any(path == Path(file).resolve() for file in self._level._native.files()):
            raise ValueError(f"{path}: the level is made from this file; save the replay under another name")
        if not _native.is_built_in(source):
            file = Path(source).resolve()
            source = Path(os.path.relpath(file, path.parent) if file.drive == path.drive else file).as_posix()
        text = _native.Replay.text(source, self._native)
        # A full disk must not cost the replay that was there before.
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder, path.name)
            draft.write_bytes(text.encode())
            draft.replace(path)

    @classmethod
    def load_replay(cls, path: str | os.PathLike[str], level: Source | None = None) -> World:
        """The world at the end of a replay. ``World(world.level)`` and `inputs` give it from the start.

        Args:
            path: The replay.
            level: Where its level is, if that has moved.

        Warns:
            DriftWarning: It does not end where it did when it was saved.
        """
        path = Path(path).resolve(strict=True)
        replay = _native.Replay(path)
        recipe = replay.recipe()
        if level is None:
            level = recipe["source"] if _native.is_built_in(recipe["source"]) else path.parent / recipe["source"]
        world = cls(Level._of_replay(recipe, level))
        if drift := replay.play(world._native):
            warnings.warn(drift, _stored.DriftWarning, stacklevel=2)
        return world

    def __repr__(self) -> str:
        return f"<World of {self._level!r} after {self.frames} frames, at {self.position}>"

    def __copy__(self) -> World:
        return self.clone()

    def __deepcopy__(self, memo: object) -> World:
        return self.clone()

    def __getstate__(self) -> _stored.State:
        return _stored.stamped(level=self._level, inputs=self.inputs, ending=_stored.ending(self._native))

    def __setstate__(self, state: _stored.State) -> None:
        _stored.check_format(state)
        World.__init__(self, state["level"])
        # Run by run, because `play` has a limit of length that a world does not.
        for run in state["inputs"].split():
            frames, buttons = run.split(":")
            self._native.step(buttons, int(frames))
        _stored.check_ending(self._native, state["ending"], state["release"])


class Snapshot:
    """A moment of a world, from `World.snapshot`. It never changes, and it pickles.

    >>> world = World()
    >>> _ = world.step("R", 30)
    >>> snapshot = world.snapshot()
    >>> other = World(snapshot.level)
    >>> other.restore(snapshot)
    >>> other.inputs
    '30:R'
    """

    __slots__ = ("_level", "_native")
    _level: Level
    _native: _native.Snapshot

    def __init__(self) -> None:
        raise TypeError("a Snapshot is made by World.snapshot()")

    @property
    def level(self) -> Level:
        """The level that it is of."""
        return self._level

    def __repr__(self) -> str:
        return f"<Snapshot of {self._level!r}>"

    def __copy__(self) -> Snapshot:
        return self

    def __deepcopy__(self, memo: object) -> Snapshot:
        return self

    def __getstate__(self) -> _stored.State:
        world = World(self._level)
        world.restore(self)
        return _stored.stamped(world=world)

    def __setstate__(self, state: _stored.State) -> None:
        _stored.check_format(state)
        self._level, self._native = state["world"].level, state["world"]._native.snapshot()
