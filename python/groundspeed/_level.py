"""Levels, and the names that open them."""

from __future__ import annotations

import errno
import hashlib
import os
import posixpath
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from groundspeed import _checks, _native, _stored

Source = str | os.PathLike[str]

BUNDLED_GAME = "bundled:game"


class Level:
    """A level, with the rules and the character to play it with. It never changes, and any number of worlds share it.

    Its files are read once and kept, so its pickle opens on a machine that does not have them. Levels are equal if they
    have the same files, wherever those are, and the same choices.

    Args:
        source: A Tiled map, a game's folder or file, a SonLVL project's ``.ini`` file, a case, or a name such as
            ``"bundled:amber-meadow-1"`` or ``"generated:train/17@3"``.
        name: Which level of a game or a project, as `level_names` lists them. A game gives its first without it. For a
            project, a part that fits no other name is enough.
        rules: Which game to move as: ``"s1"``, ``"s2"``, ``"cd"``, ``"s3"`` or ``"sk"``. By default, the level's own.
        rule_changes: Single rules to change, by name.
        character: ``"runner"``, ``"flyer"``, ``"glider"``, or the name of one of the game's own characters.
        follower: Whether a second character follows.
        start: Where the player's centre starts, in place of the level's own start.

    Raises:
        FileNotFoundError: There is nothing at `source`.
        ValueError: A file or a choice is wrong. The message says where, and what to do.

    >>> level = Level("bundled:amber-meadow-2", rules="s1", rule_changes={"roll.spin_dash": True})
    >>> level.title, level.rules["roll.spin_dash"]
    ('Amber Meadow 2', 'true')
    """

    def __init__(
        self,
        source: Source = BUNDLED_GAME,
        name: str | None = None,
        *,
        rules: str | None = None,
        rule_changes: Mapping[str, str | int | bool] | None = None,
        character: str | None = None,
        follower: bool = False,
        start: tuple[int, int] | None = None,
    ) -> None:
        source, name = _locate(source), _checks.text_or_none("name", name)
        game = None
        if acts := _acts_of_game(source):
            name = next(iter(acts)) if name is None else name
            if name not in acts:
                raise ValueError(f"{source}: no act is called {name!r}; choose from {', '.join(acts)}")
            game, source, name = source, acts[name], None
        changes = _checks.mapping("rule_changes", rule_changes)
        self._open(
            {
                "source": source,
                "name": name,
                "rules": _checks.text_or_none("rules", rules),
                "rule_changes": {str(rule): str(value) for rule, value in changes.items()},
                "character": _checks.text_or_none("character", character),
                "moves": None,
                "follower": bool(follower),
                "start": None if start is None else _checks.point("start", start),
                "frame": None,
                "vblank": None,
            },
            game=game,
        )

    def _open(self, recipe: dict[str, Any], files: dict[str, bytes] | None = None, game: str | None = None) -> None:
        self._native = _native.Level(recipe, files, game)
        self._recipe = recipe | {"name": self._native.project_level()}

    @classmethod
    def _of_replay(cls, recipe: dict[str, Any], source: Source) -> Level:
        level = cls.__new__(cls)
        level._open(recipe | {"source": _locate(source)})
        return level

    @property
    def source(self) -> str:
        """Its built-in name, or the whole path of the file that it was opened from."""
        return str(self._recipe["source"])

    @property
    def title(self) -> str:
        """What it calls itself."""
        return self._native.title()

    @property
    def rules(self) -> dict[str, str]:
        """The value of every rule, as ``groundspeed rules`` prints them."""
        return self._native.rules()

    @property
    def inputs(self) -> str | None:
        """The inputs that come with a case, for `World.play`."""
        return self._native.inputs()

    @property
    def warnings(self) -> list[str]:
        """What its maker should look at, as ``groundspeed check`` prints it."""
        return self._native.warnings()

    @cached_property
    def _identity(self) -> tuple[object, ...]:
        files = self._native.files()
        digests = frozenset((posixpath.basename(path), hashlib.sha256(data).digest()) for path, data in files.items())
        entry = posixpath.basename(self.source) if files else self.source
        start = _native.World(self._native).state_hash()
        return start, entry, self._recipe["name"], digests, tuple(self.rules.values())

    def __eq__(self, other: object) -> bool:
        return self is other or self._identity == other._identity if isinstance(other, Level) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._identity)

    def __repr__(self) -> str:
        choices = [f"{key}={value!r}" for key, value in self._recipe.items() if value and key != "source"]
        return f"Level({', '.join([repr(self.source), *choices])})"

    def __copy__(self) -> Level:
        return self

    def __deepcopy__(self, memo: object) -> Level:
        return self

    def __getstate__(self) -> _stored.State:
        return _stored.stamped(recipe=self._recipe, files=self._native.files())

    def __setstate__(self, state: _stored.State) -> None:
        _stored.check_format(state)
        self._open(state["recipe"], state["files"])


def level_names(source: Source = BUNDLED_GAME) -> list[str]:
    """The names of the levels of a game or a SonLVL project, in order. ``Level(source, name)`` opens one.

    Those of the bundled game also open as ``Level(name)``.

    >>> level_names()[:2]
    ['bundled:amber-meadow-1', 'bundled:amber-meadow-2']
    """
    source = _locate(source)
    names = list(_acts_of_game(source)) or _native.project_levels(source)
    if names is None:
        raise ValueError(f"{source}: only a game or a project has named levels; open this with Level")
    return names


def generated_names(split: Literal["train", "test"], count: int, *, difficulty: int = 3) -> list[str]:
    """The names of the first `count` generated levels of a split. `difficulty` is from 1 to 5.

    >>> generated_names("test", 2, difficulty=1)
    ['generated:test/0@1', 'generated:test/1@1']
    """
    if split not in ("train", "test"):
        raise ValueError(f"split cannot be {split!r}; choose 'train' or 'test'")
    difficulty = _checks.whole("difficulty", difficulty, 1, 5)
    return [f"generated:{split}/{seed}@{difficulty}" for seed in range(_checks.whole("count", count, 0))]


def _locate(source: Source) -> str:
    """A built-in name, or else the whole path of a file."""
    if not isinstance(source, str | os.PathLike):
        raise TypeError(f"a level is opened by a path or a name, not by {source!r}")
    if _native.is_built_in(os.fspath(source)):
        return os.fspath(source)
    path, fault = Path(source).absolute(), os.strerror(errno.ENOENT)
    if path.is_dir():
        path, fault = path / "game.json", "the folder is not a game, so name a map or a project's .ini file; it lacks"
    if not path.exists():
        raise FileNotFoundError(errno.ENOENT, fault, str(path))
    return path.as_posix()


def _acts_of_game(source: str) -> dict[str, str]:
    """The source of each act by its name. It is empty if `source` is not a game."""
    maps = _native.game_maps(source) or []
    if source == BUNDLED_GAME:
        maps = [f"bundled:{Path(path).stem}" for path in maps]
    return {path: path if _native.is_built_in(path) else (Path(source).parent / path).as_posix() for path in maps}
