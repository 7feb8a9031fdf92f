import copy
import pickle
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from groundspeed import ContestEnv, ContestVectorEnv, DriftWarning, Level, World
from gymnasium.spaces import Box
from gymnasium.utils.env_checker import data_equivalence


def test_a_world_and_a_snapshot_open_in_a_process_without_the_files(game: Path) -> None:
    world = World(Level(game, "levels/two.tmx", rules="s3", character="glider", follower=True))
    world.play("30:R 5:RJ+L")
    snapshot, earlier = world.snapshot(), world.state_hash()
    world.play("3:R 20:RJ")
    parcels = [pickle.dumps(world), pickle.dumps(snapshot)]
    shutil.rmtree(game)
    script = """if True:
        import pickle, sys
        world, snapshot = map(pickle.loads, pickle.load(sys.stdin.buffer))
        print(world.state_hash(), world.picture().sum())
        world.restore(snapshot)
        print(world.state_hash())"""
    done = subprocess.run([sys.executable, "-c", script], input=pickle.dumps(parcels), stdout=subprocess.PIPE)
    assert list(map(int, done.stdout.split())) == [world.state_hash(), world.picture().sum(), earlier]


@pytest.mark.parametrize("name", ["bundled:lab/spring", "generated:test/5@2"])
def test_built_in_levels_go_by_name(name: str) -> None:
    level = Level(name)
    assert len(pickle.dumps(level)) < 500 and pickle.loads(pickle.dumps(level)) == level


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_environments_go_on_exactly_from_the_middle_of_an_episode(
    flat: Level, pit: Level, duplicate: Callable[[Any], Any]
) -> None:
    actions = np.random.default_rng(0).choice([2, 2, 2, 7], (90, 3))
    single, vector = ContestEnv([flat, pit]), ContestVectorEnv(3, [flat, pit], step_limit=25, threads=2)
    for env, its_actions in (single, actions[:, 0]), (vector, actions):
        env.reset(seed=4)
        for action in its_actions[:40]:
            env.step(action)
        other = duplicate(env)
        for action in its_actions[40:]:
            assert data_equivalence(env.step(action), other.step(action), exact=True)
        assert data_equivalence(env.reset(), other.reset(), exact=True)


def test_a_pickle_leaves_out_the_spaces_that_it_can_make_again(flat: Level) -> None:
    env, envs = ContestEnv(flat, observation="rgb"), ContestVectorEnv(2, flat, observation="rgb", copy=False)
    envs.reset()
    for it in env, envs:
        parcel = pickle.dumps(it)
        assert len(parcel) < 5000 and pickle.loads(parcel).observation_space == it.observation_space
    env.observation_space = Box(0, 1)
    assert copy.deepcopy(env).observation_space == Box(0, 1)


def restored(state: dict[str, Any]) -> World:
    world = World.__new__(World)
    world.__setstate__(state)
    return world


def test_a_pickle_is_verified(flat: Level) -> None:
    world = World(flat)
    world.step("R", 30)
    state = world.__getstate__()
    assert restored(state | {"release": "0.0.1"}).state_hash() == world.state_hash()
    with pytest.warns(DriftWarning, match="install groundspeed 0.0.1"):
        restored(state | {"inputs": "20:R", "release": "0.0.1"})
    with pytest.raises(pickle.UnpicklingError, match="install groundspeed 9.0.0 or later"):
        restored(state | {"format": 99, "release": "9.0.0"})


def test_format_1_opens() -> None:
    """Never make this file again: it stands for the pickles that users have stored."""
    stored = pickle.loads((Path(__file__).parent / "format-1.pickle").read_bytes())
    assert (stored["world"].inputs, stored["world"].rings) == ("90:R 8:RJ", 1)
    assert stored["own"].player.character == "flyer" and "hopper" in [it.kind for it in stored["own"].objects()]
    stored["world"].restore(stored["snapshot"])
    assert stored["world"].frames == 90 and stored["world"].level == stored["level"]
    assert stored["env"].step(2)[-1]["steps"] == 41
    assert stored["envs"].step([2, 2])[-1]["steps"].tolist() == [41, 41]
