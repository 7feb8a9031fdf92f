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


def write_map(path, floor=1600, goal="signpost"):
    """A flat run in two files. A short floor leaves a pit before the goal."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(MAP.format(floor=floor))
    path.with_name("goal.tx").write_text(f'<template><object type="{goal}"><point/></object></template>')
    return path


@pytest.fixture
def map_file(tmp_path):
    return write_map(tmp_path / "levels/flat.tmx")


@pytest.fixture
def flat(map_file):
    return Level(map_file)


@pytest.fixture
def pit(tmp_path):
    return Level(write_map(tmp_path / "pit/pit.tmx", floor=160))


@pytest.fixture
def endless(tmp_path):
    return Level(write_map(tmp_path / "endless/endless.tmx", goal="ring"))


@pytest.fixture
def game(tmp_path):
    acts = ["levels/one.tmx", "levels/two.tmx"]
    for act in acts:
        write_map(tmp_path / "game" / act)
    zones = [{"name": "Hills", "acts": acts}]
    (tmp_path / "game/game.json").write_text(json.dumps({"format": 1, "title": "Test", "zones": zones}))
    return tmp_path / "game"


@pytest.fixture
def project():
    path = ROOT.parent / "shared/projects/s1/SonLVL INI Files/SonLVL.ini"
    if not path.exists():
        pytest.skip("there is no ../shared/projects")
    return path
