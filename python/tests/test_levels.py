import pickle
import shutil
from pathlib import Path
from typing import Any

import pytest
from conftest import ROOT, write_map
from groundspeed import ContestEnv, Level, World, generated_names, level_names


def test_a_game_opens_its_first_act_or_the_one_named(game: Path) -> None:
    assert level_names(game) == ["levels/one.tmx", "levels/two.tmx"]
    assert Level(game).source.endswith("game/levels/one.tmx")
    assert Level(game / "game.json", "levels/two.tmx") == Level(game / "levels/two.tmx") != Level(game)
    with pytest.raises(ValueError, match="choose from levels/one.tmx, levels/two.tmx"):
        Level(game, "three")


def test_a_game_cannot_read_outside_its_folder(game: Path, map_file: Path) -> None:
    act = game / "levels/one.tmx"
    act.write_text(act.read_text().replace("goal.tx", "../../levels/goal.tx"))
    with pytest.raises(ValueError, match="outside"):
        Level(act)
    listing = game / "game.json"
    listing.write_text(listing.read_text().replace("levels/one.tmx", "../levels/flat.tmx"))
    with pytest.raises(ValueError, match="outside"):
        Level(game)


def test_a_project_level_is_a_task_and_pickles(project: Path) -> None:
    assert any("Green Hill" in name for name in level_names(project))
    with pytest.raises(ValueError, match="choose one with `name`"):
        Level(project)
    env = ContestEnv(Level(project, "green hill 1"))
    env.reset(seed=0)
    assert sum(env.step(2)[1] for _ in range(30)) > 0
    world = env.world()
    assert (pickle.loads(pickle.dumps(world)).picture() == world.picture()).all()


def test_a_case_brings_its_inputs_and_pickles() -> None:
    level = Level(sorted((ROOT / "tests/cases/s2/spring").glob("*.json"))[0])
    world = World(level)
    assert level.inputs and "spring" in world.play(level.inputs)
    assert pickle.loads(pickle.dumps(world)).state_hash() == world.state_hash()


def test_generated_levels_differ() -> None:
    first, second = map(Level, generated_names("train", 2))
    assert first == Level("generated:train/0@3") != second


def test_choices_reach_the_world(map_file: Path) -> None:
    world = World(Level(map_file, rules="s3", character="glider", follower=True, start=(300, 100)))
    assert world.follower
    assert (world.player.character, world.follower.character, world.position) == ("glider", "flyer", (300, 100))
    for changes in [{}, {"roll.spin_dash": True}]:
        world = World(Level(map_file, rules="s1", rule_changes=changes))
        assert bool(changes) == ("spin_dash_rev" in world.play("9:D 2:DJ"))


def test_levels_are_equal_by_their_files_and_choices(map_file: Path, flat: Level, tmp_path: Path) -> None:
    moved = shutil.copytree(map_file.parent, tmp_path / "moved") / map_file.name
    assert len({flat, Level(moved), Level(map_file, rules="s2")}) == 1
    assert flat not in [Level(map_file, rules="s1"), Level(map_file, character="flyer"), flat.source]
    assert flat != Level(write_map(map_file, floor=1500))


def test_a_level_says_what_its_maker_should_look_at(flat: Level, endless: Level) -> None:
    assert flat.warnings == []
    assert "signpost" in endless.warnings[0]


@pytest.mark.parametrize(
    ("choices", "error", "words"),
    [
        ({"source": "absent.tmx"}, FileNotFoundError, "absent.tmx"),
        ({"source": ROOT / "python"}, FileNotFoundError, "game.json"),
        ({"source": __file__}, ValueError, "test_levels.py"),
        ({"source": "bundled:nowhere"}, ValueError, "choose from"),
        ({"source": "bundled:special-1"}, ValueError, "special stage"),
        ({"source": "generated:train/1@9"}, ValueError, "difficulty"),
        ({"source": 3}, TypeError, "a path or a name"),
        ({"name": "one"}, ValueError, "only a project"),
        ({"rules": "s4"}, ValueError, "did you mean"),
        ({"rules": 2}, TypeError, "rules"),
        ({"rule_changes": {"roll.spindosh": True}}, ValueError, "roll.spin_dash"),
        ({"rule_changes": ["roll.spin_dash"]}, TypeError, "rule_changes"),
        ({"character": "walker"}, ValueError, "runner"),
        ({"start": (2**40, 0)}, ValueError, "the x of start"),
        ({"start": 5}, TypeError, "pair"),
    ],
)
def test_a_wrong_choice_is_named(map_file: Path, choices: dict[str, Any], error: type[Exception], words: str) -> None:
    choices = {"source": map_file} | choices
    with pytest.raises(error, match=words):
        Level(**choices)
