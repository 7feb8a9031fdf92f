import functools
import multiprocessing
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import groundspeed
import gymnasium
import numpy as np
import pytest
from groundspeed import ContestEnv, ContestVectorEnv, Level, World
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AsyncVectorEnv, AutoresetMode, SyncVectorEnv, VectorEnv

RIGHT = groundspeed.ACTIONS.index("right")
ACTIONS = np.random.default_rng(0).choice(8, (120, 3), p=[0.03, 0.03, 0.76, 0.03, 0.03, 0.03, 0.03, 0.06])

# Later Pythons warn of any fork in a process with threads.
forks = pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")


@pytest.mark.parametrize("name", ["Contest", "ContestGrey", "ContestRgb"])
def test_gymnasiums_checker_passes(flat: Level, name: str) -> None:
    check_env(gymnasium.make(f"groundspeed/{name}-v0", levels=flat, render_mode="rgb_array").unwrapped)
    envs = gymnasium.make_vec(f"groundspeed/{name}-v0", 2, levels=flat, render_mode="rgb_array")
    assert isinstance(envs, ContestVectorEnv) and envs.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP
    assert envs.reset()[0] in envs.observation_space
    assert envs.step(envs.action_space.sample())[0] in envs.observation_space
    assert [picture.shape for picture in envs.render() or ()] == [(224, 320, 3)] * 2


class FirstOfVector(gymnasium.Env[Any, Any]):
    """Gymnasium's checker takes only single environments."""

    def __init__(self, envs: ContestVectorEnv) -> None:
        self.envs, self.observation_space, self.action_space = (
            envs,
            envs.single_observation_space,
            envs.single_action_space,
        )

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        super().reset(seed=seed)
        observations, infos = self.envs.reset(seed=seed, options=options)
        return observations[0], {key: column[0] for key, column in infos.items()}

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        observations, rewards, terminated, truncated, infos = self.envs.step([action] * self.envs.num_envs)
        return (
            observations[0],
            rewards[0],
            bool(terminated[0]),
            bool(truncated[0]),
            {key: it[0] for key, it in infos.items()},
        )


@pytest.mark.parametrize("observation", ["state", "grey", "rgb"])
def test_gymnasiums_checker_passes_an_environment_of_a_vector(flat: Level, pit: Level, observation: Any) -> None:
    check_env(
        FirstOfVector(ContestVectorEnv(3, [flat, pit], observation=observation, threads=2)), skip_render_check=True
    )


def test_an_episode_earns_the_way_and_the_bonus_and_saves_as_a_replay(flat: Level, tmp_path: Path) -> None:
    env = ContestEnv(flat, stickiness=0.5)
    env.reset(seed=1)
    total, terminated = 0.0, False
    while not terminated:
        _, reward, terminated, _, info = env.step(RIGHT if env.np_random.random() < 0.8 else 7)
        total += reward
    assert info["finished"] and total == pytest.approx(9000 + 1000 * (1 - info["frames"] / 18000))
    env.world().save_replay(tmp_path / "run.replay")
    loaded = World.load_replay(tmp_path / "run.replay")
    assert (loaded.frames, loaded.state_hash()) == (info["frames"], env.world().state_hash())


def held(infos: dict[str, Any]) -> dict[str, Any]:
    """Without the values that the masks leave out, which may be anything."""
    keys = [key for key in infos if not key.startswith("_")]
    return {
        key: (infos[f"_{key}"], held(infos[key]) if key == "final_info" else list(infos[key][infos[f"_{key}"]]))
        for key in keys
    }


def assert_same_steps(ours: ContestVectorEnv, theirs: VectorEnv[Any, Any, Any]) -> None:
    def assert_same(call: Callable[..., Any]) -> list[Any]:
        (*mine, my_infos), (*others, other_infos) = call(ours), call(theirs)
        assert data_equivalence((mine, held(my_infos)), (others, held(other_infos)), exact=True)
        return list(mine)

    assert_same(lambda envs: envs.reset(seed=7))
    ends = np.zeros(2, int)
    for actions in ACTIONS:
        _, _, terminated, truncated = assert_same(lambda envs, actions=actions: envs.step(actions))
        ends += terminated.sum(), truncated.sum()
        if ours.metadata["autoreset_mode"] is AutoresetMode.DISABLED and (mask := terminated | truncated).any():
            assert_same(lambda envs, mask=mask: envs.reset(options={"reset_mask": mask}))
    assert ends.all()


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("mode", AutoresetMode)
def test_the_vector_is_gymnasiums_vector_of_singles(flat: Level, pit: Level, mode: AutoresetMode, threads: int) -> None:
    task: dict[str, Any] = {"levels": [flat, pit], "step_limit": 35}
    theirs = SyncVectorEnv([lambda: ContestEnv(**task)] * 3, autoreset_mode=mode)
    assert_same_steps(ContestVectorEnv(3, threads=threads, autoreset_mode=mode, **task), theirs)


@forks
@pytest.mark.parametrize("context", sorted({"fork", "spawn"} & {*multiprocessing.get_all_start_methods()}))
def test_singles_run_in_other_processes(flat: Level, pit: Level, context: str) -> None:
    task: dict[str, Any] = {"levels": [flat, pit], "step_limit": 35}
    ours = ContestVectorEnv(3, threads=2, **task)
    theirs = AsyncVectorEnv([functools.partial(gymnasium.make, "groundspeed/Contest-v0", **task)] * 3, context=context)
    try:
        assert_same_steps(ours, theirs)
    finally:
        theirs.close()


@forks
@pytest.mark.skipif(not hasattr(os, "fork"), reason="there is no fork")
def test_a_vector_with_threads_goes_on_in_a_forked_process(flat: Level) -> None:
    envs, context = ContestVectorEnv(3, flat, threads=2), multiprocessing.get_context("fork")
    envs.step(ACTIONS[0])
    results = context.Queue()
    context.Process(target=lambda: results.put(envs.step(ACTIONS[1])), daemon=True).start()
    assert data_equivalence(results.get(timeout=120), envs.step(ACTIONS[1]), exact=True)


def test_arrays_are_overwritten_only_on_request(flat: Level) -> None:
    for copy in True, False:
        envs = ContestVectorEnv(2, flat, copy=copy, stickiness=0)
        first, second = envs.step([RIGHT] * 2), envs.step([RIGHT] * 2)
        assert np.array_equal(first[0], second[0]) != copy
        assert first[-1]["steps"].tolist() == [1, 1] and not np.shares_memory(first[1], second[1])


def test_a_reset_chooses_levels(flat: Level, pit: Level) -> None:
    envs = ContestVectorEnv(3, [flat, pit])
    assert envs.reset(seed=[1, None, 3], options={"level": np.array([1, 0, 1])})[1]["level"].tolist() == [1, 0, 1]
    assert [envs.world(index).level for index in range(3)] == [pit, flat, pit]
    assert ContestEnv([flat, pit]).reset(options={"level": 1})[1]["level"] == 1


def test_unseeded_environments_differ(flat: Level, pit: Level) -> None:
    draws = [ContestVectorEnv(64, [flat, pit]).reset()[1]["level"].tolist() for _ in range(2)]
    assert draws[0] != draws[1]


def test_a_level_with_no_goal_needs_one(endless: Level) -> None:
    with pytest.raises(ValueError, match="endless.tmx.*goal_x"):
        ContestEnv(endless)
    env = ContestEnv(endless, goal_x=100)
    assert [env.step(RIGHT) for _ in range(20)][-1][-1]["finished"]


@pytest.mark.parametrize(
    ("choices", "words"),
    [
        ({"num_envs": 0}, "num_envs"),
        ({"levels": []}, "empty"),
        ({"observation": "gray"}, "'grey'"),
        ({"frames_per_step": -1}, "frames_per_step"),
        ({"stickiness": float("nan")}, "stickiness"),
        ({"goal_x": 10**6}, "out of reach"),
        ({"threads": 0}, "threads"),
        ({"autoreset_mode": "Soon"}, "SameStep"),
        ({"render_mode": "human"}, "rgb_array"),
    ],
)
def test_a_wrong_setting_is_named(flat: Level, choices: dict[str, Any], words: str) -> None:
    choices = {"levels": flat} | choices
    with pytest.raises(ValueError, match=words):
        ContestVectorEnv(**choices)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda envs: envs.step([2, 8]), ValueError, "no action 8"),
        (lambda envs: envs.step([2]), ValueError, "shape"),
        (lambda envs: envs.step([2.0, 2.5]), TypeError, "whole numbers"),
        (lambda envs: envs.reset(seed=-1), ValueError, "seed"),
        (lambda envs: envs.reset(seed=[1]), ValueError, "one for each"),
        (lambda envs: envs.reset(options={"level": [0, 1]}), ValueError, "level"),
        (lambda envs: envs.reset(options={"reset_mask": [0, 1]}), TypeError, "reset_mask"),
        (lambda envs: envs.reset(options=["level"]), TypeError, "options"),
        (lambda envs: envs.reset(options={"levle": 0}), ValueError, "choose from 'level'"),
        (lambda envs: envs.world(2), ValueError, "index"),
    ],
)
def test_a_wrong_call_moves_nothing(
    flat: Level, call: Callable[[ContestVectorEnv], object], error: type[Exception], words: str
) -> None:
    envs = ContestVectorEnv(2, flat)
    envs.step([2, 2])
    with pytest.raises(error, match=words):
        call(envs)
    assert envs.world(0).frames == 4
