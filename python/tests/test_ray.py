import importlib.util
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import ROOT

# Ray must be imported afresh, so this runs in a process of its own. It brings psutil with it.
SCRIPT = """
import ipaddress, shutil, sys
from pathlib import Path
import groundspeed, ray_workers

level = groundspeed.Level(sys.argv[1])
shutil.rmtree(Path(sys.argv[1]).parent)
world = groundspeed.World(level)
world.step("L", 10)
with ray_workers.connected(None, cores=1):
    returns = ray_workers.spread_rollouts([level], tasks=2, steps=20)
    best = ray_workers.spread_searches(world, tasks=2, seconds=2)
    import psutil
    processes = [psutil.Process(), *psutil.Process().children(recursive=True)]
    ours = {process.pid for process in processes}
    hosts = {socket.laddr.ip for socket in psutil.net_connections() if socket.pid in ours}

assert hosts and all(ipaddress.ip_address(host.removeprefix("::ffff:")).is_loopback for host in hosts), hosts
assert returns == ray_workers.roll_out([level], 0, 20) + ray_workers.roll_out([level], 1, 20)
world.play(best.inputs)
assert world.finished
"""

LOOPBACK_ONLY = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]


@pytest.mark.skipif(not importlib.util.find_spec("ray"), reason="Ray is not installed")
def test_workers_without_the_levels_files_roll_out_and_solve_on_loopback(map_file: Path) -> None:
    if not shutil.which("unshare") or subprocess.run([*LOOPBACK_ONLY, "true"]).returncode != 0:
        pytest.skip("a network namespace cannot be made here")
    command = [*LOOPBACK_ONLY, sys.executable, "-c", SCRIPT, str(map_file)]
    subprocess.run(command, cwd=ROOT / "examples", check=True)
