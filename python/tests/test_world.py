import _thread
import copy
import signal
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from conftest import ROOT, write_map
from groundspeed import Buttons, ContestEnv, DriftWarning, Level, World, solve


def test_flags_letters_and_runs_are_the_same_inputs(flat: Level) -> None:
    flags, letters, runs = World(flat), World(flat), World(flat)
    for button, letter in zip(Buttons.__members__.values(), "-UDLRJBCS", strict=True):
        flags.step(button, 3)
        for _ in range(3):
            letters.step(letter)
    runs.play(flags.inputs)
    assert flags.inputs == letters.inputs == "3:- 3:U 3:D 3:L 3:R 3:J 3:B 3:C 3:S"
    assert flags.state_hash() == letters.state_hash() == runs.state_hash() != World(flat).state_hash()


def test_a_run_to_the_goal(flat: Level) -> None:
    world = World(flat)
    events = world.step(Buttons.RIGHT, 170)
    assert (events, world.rings, world.player.ground_speed, world.player.pose) == (("ring",), 1, 6.0, "run")
    assert [(it.kind, it.x) for it in world.objects()] == [("signpost", 900)]
    assert world.camera[0] < world.player.x == world.position[0]
    assert "signpost" in world.step("R", 600)
    assert world.finished and world.score > 0 and world.time < world.frames == 770


def test_lives_run_out(pit: Level) -> None:
    world = World(pit)
    assert {"death", "respawn", "game_over"} <= set(world.step("R", 3000))
    assert world.game_over and world.lives == 0


@pytest.mark.parametrize("clone", [World.clone, copy.copy, copy.deepcopy])
def test_a_clone_goes_its_own_way(flat: Level, clone: Callable[[World], World]) -> None:
    world = World(flat)
    world.step("R", 20)
    other = clone(world)
    other.step("R", 5)
    world.step("J")
    assert (world.inputs, other.inputs) == ("20:R 1:J", "25:R")
    assert world.player.airborne and not other.player.airborne


def test_a_snapshot_restores_into_an_equal_level_only(map_file: Path, flat: Level, pit: Level) -> None:
    world, other = World(flat), World(map_file)
    world.step("R", 20)
    other.restore(world.snapshot())
    assert (other.inputs, other.state_hash()) == ("20:R", world.state_hash())
    for level in pit, Level(map_file, rules="s1"):
        with pytest.raises(ValueError, match="the snapshot is of Level.*flat.tmx"):
            World(level).restore(world.snapshot())


def test_a_long_history_is_dropped_without_recursion(flat: Level) -> None:
    world = World(flat)
    world.play("1:W 1:WR " * 100_000)
    assert world.frames == 200_000
    del world


@pytest.mark.parametrize(
    ("observation", "see"), [("state", World.state), ("rgb", World.picture), ("grey", lambda it: it.picture(grey=True))]
)
def test_a_world_sees_what_an_environment_does(flat: Level, observation: Any, see: Callable[[World], Any]) -> None:
    env = ContestEnv(flat, observation=observation)
    first, _ = env.reset(seed=0)
    last = [env.step(2)[0] for _ in range(15)][-1]
    assert np.array_equal(see(env.world()), last) and not np.array_equal(first, last)


def test_a_level_with_no_goal_can_be_seen(endless: Level) -> None:
    assert World(endless).state().any() and World(endless).picture().any()


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda world: world.step("X"), ValueError, "not a set of buttons"),
        (lambda world: world.step("R 1:J"), ValueError, "not a set of buttons"),
        (lambda world: world.step(256), ValueError, "not a set of buttons"),
        (lambda world: world.step(1.5), TypeError, "not a set of buttons"),
        (lambda world: world.step("R", -1), ValueError, "frames"),
        (lambda world: world.step("R", 1.5), TypeError, "frames"),
        (lambda world: world.save_replay(ROOT / "absent/run.replay"), FileNotFoundError, "absent'"),
        (lambda world: world.save_replay(ROOT), ValueError, "not a file"),
        (lambda world: world.play("3:R R"), ValueError, "run 2"),
        (lambda world: world.restore(world), TypeError, "Snapshot"),
        (lambda world: solve(world, seconds=float("nan")), ValueError, "seconds"),
        (lambda world: solve(world, threads=0), ValueError, "threads"),
        (lambda world: solve(world, to_beat="R"), ValueError, "run 1"),
    ],
)
def test_bad_input_is_refused_and_moves_nothing(
    flat: Level, call: Callable[[World], object], error: type[Exception], words: str
) -> None:
    world = World(flat)
    with pytest.raises(error, match=words):
        call(world)
    assert world.frames == 0


def test_a_replay_keeps_the_choices_and_moves_with_its_level(map_file: Path, tmp_path: Path) -> None:
    changes = {"roll.spin_dash": True}
    world = World(Level(map_file, rules="s1", rule_changes=changes, character="flyer", follower=True, start=(90, 200)))
    world.play("60:R 8:RJ+L")
    world.save_replay(map_file.with_name("run.replay"))
    moved = map_file.parent.rename(tmp_path / "moved")
    loaded = World.load_replay(moved / "run.replay")
    assert (loaded.level, loaded.inputs, loaded.state_hash()) == (world.level, world.inputs, world.state_hash())
    with pytest.warns(DriftWarning, match="when recorded"):
        World.load_replay(moved / "run.replay", write_map(tmp_path / "other/flat.tmx", floor=32))


def test_a_replay_never_overwrites_its_level(map_file: Path, flat: Level) -> None:
    with pytest.raises(ValueError, match="another name"):
        World(flat).save_replay(map_file.with_name("goal.tx"))


def test_the_command_lines_replays_load() -> None:
    assert World.load_replay(ROOT / "tests/replays/amber-meadow-1-glider.replay").finished


def test_a_route_finishes_the_level_from_the_middle(flat: Level) -> None:
    world = World(flat)
    world.step("L", 10)
    solution = solve(world, first=True, threads=1)
    assert world.frames == 10 and solution.inputs and solution.frames
    world.play(solution.inputs)
    assert world.finished and solution.frames < world.frames
    with pytest.raises(ValueError, match="the act is over"):
        solve(world)


def test_a_search_says_how_far_it_came(pit: Level, endless: Level) -> None:
    solution = solve(pit, effort=20_000, threads=1)
    assert solution.inputs is None and 64 < solution.furthest[0] < 200
    with pytest.raises(ValueError, match="no goal"):
        solve(endless)


def test_a_watcher_ends_a_search_and_its_errors_come_through(flat: Level) -> None:
    assert solve(flat, seconds=600, threads=1, watch=lambda solution: solution.inputs is not None).frames
    with pytest.raises(ZeroDivisionError):
        solve(flat, seconds=600, threads=1, watch=lambda _: 1 / 0 > 0)


@pytest.mark.parametrize("work", [lambda it: solve(it, seconds=600, threads=1), lambda it: it.step("W", 10**12)])
def test_other_threads_run_during_long_work_and_ctrl_c_ends_it(flat: Level, work: Callable[[World], object]) -> None:
    # A job that a shell starts in the background begins with this signal ignored.
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.2, _thread.interrupt_main).start()
        work(World(flat))
    signal.signal(signal.SIGINT, usual)
