"""Trains PPO on generated levels, and scores it on others beside random play and holding right.

pip install stable-baselines3 matplotlib
python examples/train_ppo.py --curve curve.png
"""

import argparse
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from groundspeed import ACTIONS, ContestVectorEnv, generated_names
from matplotlib.figure import Figure
from numpy.typing import NDArray
from stable_baselines3 import PPO
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.utils import LinearSchedule
from stable_baselines3.common.vec_env import VecEnv

Array = NDArray[Any]
Policy = Callable[[Array], Array]

RIGHT, JUMP = ACTIONS.index("right"), ACTIONS.index("jump")
# Brings the values that the critic learns to a few units. Scores are of the task's own reward.
REWARD_SCALE = 0.002
POINTS_ON_CURVE = 15


class Adapter(VecEnv):
    """Gymnasium's vector environment, as Stable-Baselines3 wants one."""

    def __init__(self, envs: ContestVectorEnv) -> None:
        self.envs = envs
        super().__init__(envs.num_envs, envs.single_observation_space, envs.single_action_space)

    def reset(self) -> Array:
        return self.envs.reset(seed=self._seeds[0])[0]

    def step_async(self, actions: Array) -> None:
        self.actions = actions

    def step_wait(self) -> tuple[Array, Array, Array, list[dict[str, Any]]]:
        observations, rewards, terminated, truncated, info = self.envs.step(self.actions)
        infos: list[dict[str, Any]] = [{} for _ in rewards]
        for index in np.flatnonzero(truncated & ~terminated):
            infos[index] = {"TimeLimit.truncated": True, "terminal_observation": info["final_obs"][index]}
        return observations, rewards * REWARD_SCALE, terminated | truncated, infos

    def close(self) -> None:
        self.envs.close()

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self.envs, attr_name)] * self.num_envs

    def _unsupported(self, *arguments: Any, **options: Any) -> Any:
        raise NotImplementedError("the environments are one batch, not separate objects")

    set_attr = env_method = env_is_wrapped = _unsupported


@dataclass
class Score:
    mean: float
    standard_error: float
    finished: float

    def __str__(self) -> str:
        return f"return {self.mean:5.0f} +- {self.standard_error:3.0f}, finished {self.finished:6.1%}"


def score(policy: Policy, envs: ContestVectorEnv) -> Score:
    """Plays each level once. An environment that has ended stands still, and earns nothing more."""
    observations, info = envs.reset(seed=0, options={"level": np.arange(envs.num_envs)})
    returns, ended = np.zeros(envs.num_envs), np.zeros(envs.num_envs, bool)
    while not ended.all():
        observations, rewards, terminated, truncated, info = envs.step(policy(observations))
        returns, ended = returns + rewards, terminated | truncated
    return Score(returns.mean(), returns.std(ddof=1) / np.sqrt(len(returns)), info["finished"].mean())


class Examiner(BaseCallback):
    """Scores the model on the test levels now and then. Training never sees the result."""

    def __init__(self, envs: ContestVectorEnv, interval: int) -> None:
        super().__init__()
        self.envs, self.interval = envs, interval
        self.curve: dict[int, Score] = {}

    def examine(self) -> None:
        steps = self.model.num_timesteps
        self.curve[steps] = score(lambda observations: self.model.predict(observations)[0], self.envs)
        print(f"PPO, {steps:13,} steps: {self.curve[steps]}, {time.process_time():.0f} s of CPU", flush=True)

    def _on_rollout_start(self) -> None:
        if self.model.num_timesteps >= len(self.curve) * self.interval:
            self.examine()

    def _on_step(self) -> bool:
        return True


def train(envs: ContestVectorEnv, test: ContestVectorEnv, steps: int, seed: int) -> dict[int, Score]:
    """Returns the scores on the test levels, by the steps that had been taken."""
    model = PPO(
        "MlpPolicy",
        Adapter(envs),
        learning_rate=LinearSchedule(1.5e-3, 1e-4, 1),
        n_steps=64,
        batch_size=1024,
        n_epochs=3,
        gae_lambda=0.9,
        ent_coef=0.01,
        policy_kwargs={"net_arch": [128, 128], "activation_fn": torch.nn.ReLU},
        seed=seed,
        device="cpu",
    )
    examiner = Examiner(test, steps // POINTS_ON_CURVE)
    model.learn(steps, examiner)
    examiner.examine()
    return examiner.curve


def plot(curves: list[dict[int, Score]], baselines: dict[str, Score], path: str) -> None:
    figure = Figure(figsize=(9, 3.2), dpi=100, layout="constrained")
    returns, finishes = figure.subplots(1, 2)
    thousands = [steps / 1000 for steps in curves[0]]
    lines = [("PPO, a line for each seed", list(curve.values()), "C0-") for curve in curves]
    styles = ["C1--", "C2:", "C3-."]
    lines += [(name, [it] * len(thousands), style) for (name, it), style in zip(baselines.items(), styles, strict=True)]
    legend = {}
    for name, scores, style in lines:
        means, errors = np.array([(it.mean, it.standard_error) for it in scores]).T
        (legend[name],) = returns.plot(thousands, means, style, linewidth=1.2)
        returns.fill_between(thousands, means - 2 * errors, means + 2 * errors, color=style[:2], alpha=0.15, lw=0)
        finishes.plot(thousands, [100 * it.finished for it in scores], style, linewidth=1.2)
    returns.set(title="Return on test levels, ± 2 standard errors", xlabel="thousands of steps", ylim=(0, 10_300))
    finishes.set(title="Test levels finished, %", xlabel="thousands of steps", ylim=(-3, 103))
    figure.legend(legend.values(), legend, loc="outside lower center", ncols=4, frameon=False)
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains PPO on generated levels, and scores it on others.")
    parser.add_argument("--steps", type=int, default=1_000_000)
    parser.add_argument("--difficulty", type=int, default=3)
    parser.add_argument("--train-levels", type=int, default=500)
    parser.add_argument("--test-levels", type=int, default=200)
    parser.add_argument("--seeds", type=int, nargs="+", default=[0], help="one agent is trained with each")
    parser.add_argument("--curve", metavar="PNG", help="where to draw the learning curve")
    options = parser.parse_args()
    torch.set_num_threads(1)

    train_levels = generated_names("train", options.train_levels, difficulty=options.difficulty)
    test_levels = generated_names("test", options.test_levels, difficulty=options.difficulty)
    envs = ContestVectorEnv(256, train_levels, autoreset_mode="SameStep")
    test = ContestVectorEnv(len(test_levels), test_levels, autoreset_mode="Disabled")

    random = np.random.default_rng(0)
    baselines = {
        "holding right": score(lambda seen: np.full(len(seen), RIGHT), test),
        "random play": score(lambda seen: random.integers(len(ACTIONS), size=len(seen)), test),
        "right, jumping at random": score(lambda seen: random.choice([RIGHT, JUMP], len(seen), p=[0.75, 0.25]), test),
    }
    for name, baseline in baselines.items():
        print(f"{name:>24}: {baseline}")
    curves = [train(envs, test, options.steps, seed) for seed in options.seeds]
    if options.curve:
        plot(curves, baselines, options.curve)


if __name__ == "__main__":
    main()
