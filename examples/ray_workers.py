"""Spreads rollouts and solver runs over Ray workers.

    pip install . ray
    python examples/ray_workers.py                              # a private instance on this machine
    python examples/ray_workers.py --address auto my/level.tmx  # a cluster, whose nodes have groundspeed too

Levels and worlds are pickled with their files, so the workers need no shared disk. Only totals and routes come back:
a step takes microseconds, which is far less than it would take to send it.
"""

import argparse
import os
import site
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import groundspeed
import numpy as np

ENVIRONMENTS = 32
RIGHT, JUMP = groundspeed.ACTIONS.index("right"), groundspeed.ACTIONS.index("jump")


def roll_out(levels: list[groundspeed.Level], seed: int, steps: int) -> list[float]:
    """The returns of the episodes that a policy ends: one that runs right, and jumps now and then."""
    envs = groundspeed.ContestVectorEnv(ENVIRONMENTS, levels, step_limit=min(steps, 4500))
    envs.reset(seed=seed * ENVIRONMENTS)
    random, running, returns = np.random.default_rng(seed), np.zeros(ENVIRONMENTS), []
    for _ in range(steps):
        _, rewards, terminated, truncated, _ = envs.step(random.choice([RIGHT, JUMP], ENVIRONMENTS, p=[0.8, 0.2]))
        running += rewards
        returns += running[terminated | truncated].tolist()
        running[terminated | truncated] = 0
    return returns


def search(world: groundspeed.World, seed: int, seconds: float) -> groundspeed.Solution:
    """Ray gives a task one core."""
    return groundspeed.solve(world, seconds=seconds, seed=seed, threads=1, megabytes=128)


def spread_rollouts(levels: list[groundspeed.Level], tasks: int, steps: int) -> list[float]:
    import ray

    shared, remote = ray.put(levels), ray.remote(roll_out)
    results = ray.get([remote.remote(shared, seed, steps) for seed in range(tasks)])
    return [episode for returns in results for episode in returns]


def spread_searches(world: groundspeed.World, tasks: int, seconds: float) -> groundspeed.Solution:
    """The best of several searches, each with a seed of its own."""
    import ray

    shared, remote = ray.put(world), ray.remote(search)
    solutions: list[groundspeed.Solution] = ray.get([remote.remote(shared, seed, seconds) for seed in range(tasks)])
    return min(solutions, key=lambda solution: (solution.frames is None, solution.frames))


@contextmanager
def connected(address: str | None, cores: int) -> Iterator[None]:
    """Joins a cluster, or starts an instance that listens only on loopback and contacts nothing.

    Ray reads some of these settings as it is imported, so it must not have been imported before.
    """
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, RAY_USAGE_STATS_ENABLED="0"):
        if address is None:
            # On Linux too, this keeps Ray on loopback, and stops it from looking up its route to a public address.
            os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
            # Even without usage statistics, Ray asks the clouds' metadata servers where it is, unless it finds this.
            Path(home, "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
            os.environ.update(PYTHONUSERBASE=site.getuserbase(), HOME=home, USERPROFILE=home)
        import ray

        try:
            if address is None:
                ray.init(
                    "local",
                    num_cpus=cores,
                    num_gpus=0,
                    resources={"TPU": 0},  # Finding one would lead to a metadata server too.
                    object_store_memory=100 << 20,
                    include_dashboard=False,
                )
            else:
                ray.init(address)
            yield
        finally:
            ray.shutdown()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("levels", nargs="*", default=groundspeed.generated_names("test", 4), help="paths or names")
    parser.add_argument("--address", help="a running cluster's")
    parser.add_argument("--tasks", type=int, default=2, help="how many rollouts, and how many searches of each level")
    parser.add_argument("--steps", type=int, default=4500, help="of each environment in a rollout")
    parser.add_argument("--seconds", type=float, default=3, help="of each search")
    parser.add_argument("--replays", type=Path, help="a folder to save the routes in")
    args = parser.parse_args()
    levels = [groundspeed.Level(source) for source in args.levels]

    with connected(args.address, cores=min(args.tasks, os.cpu_count() or 1)):
        returns = spread_rollouts(levels, args.tasks, args.steps)
        print(f"{len(returns)} episodes, with a mean return of {np.mean(returns):.0f}")
        for number, level in enumerate(levels):
            world = groundspeed.World(level)
            best = spread_searches(world, args.tasks, args.seconds)
            print(f"{level.source}: {'no route found' if best.inputs is None else f'{best.frames} frames'}")
            if args.replays and best.inputs is not None:
                world.play(best.inputs)
                args.replays.mkdir(parents=True, exist_ok=True)
                world.save_replay(args.replays / f"{number}.replay")


if __name__ == "__main__":
    main()
