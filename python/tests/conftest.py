import base64
import json
from pathlib import Path

import pytest
from groundspeed import Level

ROOT = Path(__file__).resolve().parents[2]

MAP = """<map orientation="orthogonal" width="100" height="20" tilewidth="16" tileheight="16">
 <objectgroup name="Ground"><object id="1" x="0" y="256" width="{floor}" height="64"/></objectgroup>
 <objectgroup name="Objects">
  <object id="2" type="start" x="64" y="236"><point/></object>
  <object id="3" type="ring" x="200" y="240"><point/></object>
  <object id="4" template="goal.tx" x="900" y="232"/>
 </objectgroup>
</map>"""


HOPPER = """let drift = 0;
fn update() { me.enemy(); me.drift += random(3); me.x = me.home_x + me.drift % 40; }
fn draw() { me.sprite("hopper", "idle"); }
"""
MAGENTA = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAABAAAAAQAQMAAAAlPW0iAAAAA1BMVEX/AP804Oa6AAAADElEQVR42mNgIA0AAAAwAAEodEl9AAAAAElFTkSuQmCC"
)


def write_map(path: Path, floor: int = 1600, goal: str = "signpost") -> Path:
    """A flat run in two files. A short floor leaves a pit before the goal."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(MAP.format(floor=floor))
    path.with_name("goal.tx").write_text(f'<template><object type="{goal}"><point/></object></template>')
    return path


@pytest.fixture
def map_file(tmp_path: Path) -> Path:
    return write_map(tmp_path / "levels/flat.tmx")


@pytest.fixture
def flat(map_file: Path) -> Level:
    return Level(map_file)


@pytest.fixture
def pit(tmp_path: Path) -> Level:
    return Level(write_map(tmp_path / "pit/pit.tmx", floor=160))


@pytest.fixture
def endless(tmp_path: Path) -> Level:
    return Level(write_map(tmp_path / "endless/endless.tmx", goal="ring"))


@pytest.fixture
def game(tmp_path: Path) -> Path:
    acts = ["levels/one.tmx", "levels/two.tmx"]
    for act in acts:
        write_map(tmp_path / "game" / act)
    zones = [{"name": "Hills", "acts": acts}]
    (tmp_path / "game/game.json").write_text(json.dumps({"format": 1, "title": "Test", "zones": zones}))
    return tmp_path / "game"


def write_own_game(folder: Path) -> Path:
    """A game with two characters, and a scripted enemy that is a magenta square."""
    act = write_map(folder / "levels/one.tmx")
    act.write_text(act.read_text().replace('type="ring"', 'type="hopper"'))
    characters = [
        {"name": "Juniper", "figures": {"top_speed": 7}},
        {"name": "Moth", "moves": "flyer", "figures": {"top_speed": 4}},
    ]
    zones = [{"name": "Hills", "acts": ["levels/one.tmx"]}]
    (folder / "game.json").write_text(
        json.dumps({"format": 1, "title": "Own", "zones": zones, "characters": characters})
    )
    (folder / "objects").mkdir()
    (folder / "objects/hopper.rhai").write_text(HOPPER)
    (folder / "sprites").mkdir()
    (folder / "sprites/hopper.png").write_bytes(MAGENTA)
    return folder


@pytest.fixture
def own_game(tmp_path: Path) -> Path:
    return write_own_game(tmp_path / "own")


@pytest.fixture
def project() -> Path:
    path = ROOT.parent / "shared/projects/s1/SonLVL INI Files/SonLVL.ini"
    if not path.exists():
        pytest.skip("there is no ../shared/projects")
    return path
