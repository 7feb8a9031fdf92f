"""Prints the table of speed, as Markdown, measured beside stable-retro in the same run.

    pip install . -r tools/bench/requirements.txt
    cargo build --release
    python -m tools.bench.table [CASE_OR_REPLAY ...]

All is pinned to one core, but for the rows of the second thread, which have two. The two sides of a row take short
turns, so that both meet the same state of a busy machine, and each side's best turn counts.
"""

import argparse
import json
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from typing import Literal

import groundspeed
import numpy as np

from tools.bench import stretches
from tools.bench.measures import (
    BINARY,
    ROOT,
    Emulator,
    Rate,
    best_of_turns,
    engine_frames_per_second,
    output_of,
    require_binary,
    use_cores,
)

ACTS = [ROOT.parent / f"shared/conformance/{rules}/whole-act/01.json" for rules in ("s1", "s2")]
TURNS = 15
ENVIRONMENTS = 256
FRAMES_PER_STEP = 4
SECONDS_PER_TURN = 0.25
# The players have then spread through the levels, and episodes are ending and beginning.
WARM_UP_STEPS = 400
# Mostly right and jump. Players who stayed at the start would cost less than those of a training run.
ACTION_SHARES = [0.04, 0.04, 0.6, 0.04, 0.04, 0.04, 0.04, 0.16]

Observation = Literal["state", "grey"]


def stepper(levels: list[groundspeed.Level], observation: Observation, threads: int = 1) -> Rate:
    """What measures a vector environment's steps a second, with its usual settings."""
    envs = groundspeed.ContestVectorEnv(ENVIRONMENTS, levels, observation=observation, threads=threads)
    envs.reset(seed=0)
    plan = np.random.default_rng(0).choice(len(ACTION_SHARES), (WARM_UP_STEPS, ENVIRONMENTS), p=ACTION_SHARES)
    for actions in plan:
        envs.step(actions)

    def rate() -> float:
        began, steps = time.perf_counter(), 0
        while (seconds := time.perf_counter() - began) < SECONDS_PER_TURN:
            envs.step(plan[steps % len(plan)])
            steps += 1
        return steps * ENVIRONMENTS / seconds

    return rate


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def compare(measure: str, unit: str, ours: Rate, theirs: Rate, beside: str, target: str) -> None:
    rate, baseline = best_of_turns(TURNS, ours, theirs)
    ratio = f"{rate / baseline:,.{0 if rate > 10 * baseline else 2}f}"
    row(measure, f"{rate:,.0f} {unit}/s", f"{beside}: {baseline:,.0f}", ratio, target)


def compare_state(emulator: Emulator, name: str, command: list[str]) -> None:
    def rate(key: str) -> float:
        return 1e9 / float(json.loads(output_of([*command, "--state"]))[key])

    frames, *rates = best_of_turns(
        TURNS, emulator.frames_per_second, partial(rate, "snapshot_ns"), partial(rate, "restore_ns")
    )
    for what, ours in zip(["snapshot", "restore"], rates, strict=True):
        frame = f"an emulated frame: {1e9 / frames:,.0f} ns"
        row(f"{what} in {name}", f"{1e9 / ours:,.0f} ns", frame, f"{ours / frames:,.0f}", "1,000")
    size = json.loads(output_of([*command, "--state"]))["world_bytes"]
    row(f"a world of {name}", f"{size:,} bytes", "", "", "under 32 KB")


def compare_sizes(bench: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        maps = [stretches.write_map(Path(folder, f"{count}.tmx"), count) for count in (10, 1)]
        worlds = [groundspeed.World(path) for path in maps]
        if len({(world.play(stretches.INPUTS), world.position, world.score) for world in worlds}) != 1:
            sys.exit("the large level and the small one play differently, so their costs cannot be compared")
        large, small = (
            partial(engine_frames_per_second, [*bench, str(path), "--inputs", stretches.INPUTS]) for path in maps
        )
        compare("`bench` in a level ten times as large", "frames", large, small, "the small level", "1")


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.bench.table", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("acts", nargs="*", type=Path, default=ACTS, help="by default, two recordings in ../shared")
    parser.add_argument("--levels", nargs="+", help="those of the Python rows: by default, 32 generated ones")
    parser.add_argument("--binary", type=Path, default=BINARY)
    args = parser.parse_args()
    require_binary(args.binary)
    if missing := [act for act in args.acts if not act.is_file()]:
        sys.exit(f"there is no {missing[0]}; name a case or a replay, such as tests/replays/amber-meadow-1-s2.replay")
    bench = [str(args.binary), "bench", "--frames", "1000000"]
    acts = {
        f"`{'/'.join(act.with_suffix('').parts[-3:])}`": [*bench, *["--replay"] * (act.suffix == ".replay"), str(act)]
        for act in args.acts
    }
    levels = [groundspeed.Level(source) for source in args.levels or groundspeed.generated_names("train", 32)]
    observations: list[tuple[Observation, str, str]] = [("state", "state vector", "500"), ("grey", "84x84 grey", "30")]

    use_cores(1)
    emulator = Emulator()
    row("measure", "groundspeed", "beside", "times as fast", "target")
    row(*["---"] * 5)
    for name, command in acts.items():
        ours = partial(engine_frames_per_second, command)
        compare(f"`bench` on {name}", "frames", ours, emulator.frames_per_second, "the emulator's core", "1,000")
    for observation, what, target in observations:
        measure = f"Python, {ENVIRONMENTS} environments, {what}"
        theirs = partial(emulator.steps_per_second, FRAMES_PER_STEP)
        compare(measure, "steps", stepper(levels, observation), theirs, "its environment", target)
    use_cores(2)
    for observation, what, _ in observations:
        two, one = (stepper(levels, observation, threads) for threads in (2, 1))
        compare(f"a second thread, {what}", "steps", two, one, "one thread", "1.8")
    use_cores(1)
    compare_sizes(bench)
    for name, command in acts.items():
        compare_state(emulator, name, command)


if __name__ == "__main__":
    main()
