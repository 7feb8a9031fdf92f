import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "examples" / "train_ppo.py"


@pytest.mark.skipif(
    not (find_spec("stable_baselines3") and find_spec("matplotlib")),
    reason="the PPO example needs `pip install stable-baselines3 matplotlib`",
)
def test_the_example_trains_scores_and_draws(tmp_path: Path) -> None:
    curve = tmp_path / "curve.png"
    options = ["--steps", "16384", "--train-levels", "2", "--test-levels", "2", "--curve", str(curve)]
    printed = subprocess.run([sys.executable, EXAMPLE, *options], check=True, stdout=subprocess.PIPE, text=True).stdout
    returns = {
        " ".join(name.split()): int(mean) for name, mean in re.findall(r"^(.+): return +(-?\d+)", printed, re.MULTILINE)
    }
    assert list(returns)[:2] + list(returns)[-2:] == [
        "holding right",
        "random play",
        "PPO, 0 steps",
        "PPO, 16,384 steps",
    ]
    assert 0 < returns["holding right"] <= 10_000
    assert curve.read_bytes().startswith(b"\x89PNG")
