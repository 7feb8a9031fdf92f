"""A game's own scripts, art and characters."""

import pickle
import shutil
from pathlib import Path
from typing import Any, Literal

import numpy as np
import pytest
from groundspeed import ContestEnv, ContestVectorEnv, Level, World, solve
from gymnasium.utils.env_checker import data_equivalence


def hoppers(world: World) -> list[tuple[int, int]]:
    return [(it.x, it.y) for it in world.objects() if it.kind == "hopper"]


def test_a_world_pickles_with_its_scripts_and_art(own_game: Path) -> None:
    world = World(own_game)
    world.step(frames=50)
    parcel, before = pickle.dumps(world), hoppers(world)
    shutil.rmtree(own_game)
    other = pickle.loads(parcel)
    for it in world, other:
        it.step(frames=50)
    assert before != hoppers(world) == hoppers(other) and world.state_hash() == other.state_hash()
    assert np.array_equal(world.picture(), other.picture())
    assert (other.picture() == (255, 0, 255)).all(axis=2).any()
    other.restore(pickle.loads(parcel).snapshot())
    assert hoppers(other) == before


@pytest.mark.parametrize("observation", ["state", "grey"])
def test_a_scripted_object_is_observed_alike_on_any_threads(
    own_game: Path, observation: Literal["state", "grey"]
) -> None:
    def steps(threads: int) -> list[Any]:
        envs = ContestVectorEnv(4, own_game, observation=observation, threads=threads)
        envs.reset(seed=0)
        return [envs.step([0, 0, 2, 7]) for _ in range(20)]

    seen = steps(1)
    assert data_equivalence(seen, steps(2), exact=True)
    (own_game / "objects/hopper.rhai").write_text("fn update() {}")
    assert not np.array_equal(seen[-1][0][0], steps(1)[-1][0][0])


def test_the_solver_gets_past_a_scripted_enemy(own_game: Path) -> None:
    world = World(own_game)
    assert "death" in world.clone().step("R", 120)
    route = solve(world, first=True, threads=1).inputs
    assert route and "death" not in world.play(route) and world.finished


def test_a_script_that_fails_is_warned_of_once(own_game: Path) -> None:
    (own_game / "objects/hopper.rhai").write_text("fn update() {\n me.x += 1 / (9 - me.age);\n}")
    world, env, envs = World(own_game), ContestEnv(own_game), ContestVectorEnv(2, own_game, autoreset_mode="SameStep")
    for step in lambda: world.step(frames=4), lambda: env.step(0), lambda: envs.step([0, 0]):
        with pytest.warns(RuntimeWarning, match="hopper.rhai.*line 2") as caught:
            for _ in range(9):
                step()
        assert [warning.filename for warning in caught] == [__file__]


def test_a_games_characters_keep_their_figures_under_other_rules_and_in_replays(own_game: Path) -> None:
    assert Level(own_game, rules="s1").rules["figures.top_speed"] == "7"
    assert Level(own_game, rule_changes={"figures.top_speed": 5}).rules["figures.top_speed"] == "5"
    world = World(Level(own_game, character="Moth"))
    assert (world.player.character, world.level.rules["figures.top_speed"]) == ("flyer", "4")
    world.play("9:R 9:RJ")
    world.save_replay(own_game / "run.replay")
    listing = own_game / "game.json"
    listing.write_text(listing.read_text().replace('"top_speed": 4', '"top_speed": 3'))
    assert "Moth" in (own_game / "run.replay").read_text()
    assert World.load_replay(own_game / "run.replay").level.rules == world.level.rules
    with pytest.raises(ValueError, match="choose from Juniper, Moth"):
        Level(own_game, character="Moss")
