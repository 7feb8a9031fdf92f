"""Measures `groundspeed bench` beside an emulator, in turns, on one core.

    pip install -r tools/bench/requirements.txt
    cargo build --release
    python -m tools.bench ['s2/terrain-*' ...] [--cases FOLDER]
    python -m tools.bench --draw

The baseline is stable-retro's Mega Drive core stepping the Airstriker game that comes with it: the bare core, with
no environment, observation or reward around it. Rates are frames a second, as medians over a group; `least` is the
ratio of its slowest case. `--draw` simulates and draws the committed replays of each bundled act instead.
"""

import argparse
import fnmatch
import statistics
import sys
from functools import partial
from pathlib import Path

from tools.bench.measures import (
    BINARY,
    ROOT,
    Emulator,
    best_of_turns,
    engine_frames_per_second,
    require_binary,
    use_cores,
)

TURNS = 3


def groups_of_cases(folder: Path, patterns: list[str]) -> dict[str, list[Path]]:
    groups: dict[str, list[Path]] = {}
    for case in sorted(folder.glob("*/*/*.json")):
        group = case.parent.relative_to(folder).as_posix()
        if any(fnmatch.fnmatch(group, pattern) for pattern in patterns):
            groups.setdefault(group, []).append(case)
    return groups


def replays_of_acts() -> dict[str, list[Path]]:
    acts = sorted(level.stem for level in (ROOT / "assets/levels").glob("*.tmx"))
    replays = {act: sorted((ROOT / "tests/replays").glob(f"{act}-*er.replay")) for act in acts}
    return {act: paths for act, paths in replays.items() if paths}


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.bench", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("patterns", nargs="*", default=["*/terrain-*", "*/mixed"], help="groups of cases")
    parser.add_argument("--cases", type=Path, default=ROOT / "tests/cases", help="a folder of RULES/GROUP/NN.json")
    parser.add_argument("--binary", type=Path, default=BINARY)
    parser.add_argument("--frames", type=int, help="frames in each turn: 500,000, or 20,000 with --draw")
    parser.add_argument("--draw", action="store_true", help="simulate and draw the bundled acts")
    args = parser.parse_args()
    groups = replays_of_acts() if args.draw else groups_of_cases(args.cases, args.patterns)
    command = [str(args.binary), "bench", "--frames", str(args.frames or (20_000 if args.draw else 500_000))]
    command += ["--draw", "--replay"] if args.draw else []
    digits = 1 if args.draw else 0
    if not groups:
        sys.exit(f"no case in {args.cases} matches; a pattern looks like 's2/terrain-*'")
    require_binary(args.binary)
    use_cores(1)

    emulator = Emulator()
    print(f"{'group':20}{'cases':>6}{'emulator':>10}{'engine':>12}{'ratio':>8}{'least':>8}")
    for group, cases in groups.items():
        engines = (partial(engine_frames_per_second, [*command, str(case)]) for case in cases)
        pairs = [best_of_turns(TURNS, emulator.frames_per_second, ours) for ours in engines]
        baseline, engine = (statistics.median(rates) for rates in zip(*pairs, strict=True))
        ratios = [ours / theirs for theirs, ours in pairs]
        figures = f"{baseline:10,.0f}{engine:12,.0f}{statistics.median(ratios):8,.{digits}f}{min(ratios):8,.{digits}f}"
        print(f"{group:20}{len(cases):6}{figures}", flush=True)


if __name__ == "__main__":
    main()
