"""The emulator's rates and the binary's, and the cores that they are measured on."""

import importlib
import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BINARY = ROOT / "target/release/groundspeed"
EMULATOR_FRAMES = 300
EMULATOR_BUTTONS = 12
CORES = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else []

Rate = Callable[[], float]


def best_of_turns(turns: int, *rates: Rate) -> list[float]:
    """Each one's best rate. Taking short turns gives all of them the same state of a busy machine."""
    measured = [[rate() for rate in rates] for _ in range(turns)]
    return [max(column) for column in zip(*measured, strict=True)]


def use_cores(count: int) -> None:
    """Pins this thread, and the threads and processes that it goes on to start, where the system can."""
    if CORES:
        os.sched_setaffinity(0, CORES[-count:])


class Emulator:
    """Airstriker from the start of its first level, with the fire button tapped."""

    def __init__(self) -> None:
        retro = importlib.import_module("stable_retro")
        game = next(name for name in retro.data.list_games() if name.startswith("Airstriker"))
        self._environment = retro.make(game, render_mode=None)
        self._pads = [bytearray([fire] + [0] * (EMULATOR_BUTTONS - 1)) for fire in (0, 1)]

    def frames_per_second(self) -> float:
        """That of the bare core."""
        self._environment.reset()
        core = self._environment.em
        began = time.perf_counter()
        for frame in range(EMULATOR_FRAMES):
            if frame % 8 == 0:
                core.set_button_mask(self._pads[frame // 8 % 2], 0)
            core.step()
        return EMULATOR_FRAMES / (time.perf_counter() - began)

    def steps_per_second(self, frames_per_step: int) -> float:
        """That of its Gymnasium environment, with each action repeated as a frame-skipping wrapper does it."""
        self._environment.reset()
        began = time.perf_counter()
        for frame in range(EMULATOR_FRAMES):
            self._environment.step(self._pads[frame // 8 % 2])
        return EMULATOR_FRAMES / frames_per_step / (time.perf_counter() - began)


def require_binary(binary: Path) -> None:
    if not binary.is_file():
        sys.exit(f"there is no {binary}; run `cargo build --release`")


def output_of(command: list[str]) -> str:
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(done.stderr.strip())
    return done.stdout


def engine_frames_per_second(command: list[str]) -> float:
    return float(output_of(command).partition(" frames/s")[0])
