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
from groundspeed import ContestVectorEnv, generated_names
from matplotlib.figure import Figure
from numpy.typing import NDArray
from stable_baselines3 import PPO
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.utils import LinearSchedule
from stable_baselines3.common.vec_env import VecEnv

Array = NDArray[Any]
Policy = Callable[[Array], Array]

RIGHT = 2
# Brings the values that the critic learns to a few units. Scores are of the task's own reward.
REWARD_SCALE = 0.002
POINTS_ON_CURVE = 12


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
        return f"return {self.mean:5.0f} +- {self.standard_error:3.0f}, finished {self.finished:4.0%}"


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
        print(f"PPO, {steps:9,} steps: {self.curve[steps]}, {time.process_time():.0f} s of CPU", flush=True)

    def _on_rollout_start(self) -> None:
        if self.model.num_timesteps >= len(self.curve) * self.interval:
            self.examine()

    def _on_step(self) -> bool:
        return True


def plot(curve: dict[int, Score], baselines: dict[str, Score], path: str) -> None:
    figure = Figure(figsize=(8, 3), dpi=100, layout="constrained")
    returns, finishes = figure.subplots(1, 2)
    millions = [steps / 1e6 for steps in curve]
    lines = {"PPO": list(curve.values())} | {name: [it] * len(curve) for name, it in baselines.items()}
    for (name, scores), style in zip(lines.items(), ["o-", "--", ":"], strict=True):
        means, errors = np.array([(it.mean, it.standard_error) for it in scores]).T
        returns.plot(millions, means, style, markersize=3)
        returns.fill_between(millions, means - errors, means + errors, alpha=0.2)
        finishes.plot(millions, [100 * it.finished for it in scores], style, markersize=3, label=name)
    returns.set(title="Mean return on test levels", xlabel="millions of steps", ylim=(0, 10_000))
    finishes.set(title="Test levels finished, %", xlabel="millions of steps", ylim=(-3, 103))
    finishes.legend(frameon=False)
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains PPO on generated levels, and scores it on others.")
    parser.add_argument("--steps", type=int, default=2_000_000)
    parser.add_argument("--difficulty", type=int, default=3)
    parser.add_argument("--train-levels", type=int, default=500)
    parser.add_argument("--test-levels", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--curve", metavar="PNG", help="where to draw the learning curve")
    options = parser.parse_args()
    torch.set_num_threads(1)

    train_levels = generated_names("train", options.train_levels, difficulty=options.difficulty)
    test_levels = generated_names("test", options.test_levels, difficulty=options.difficulty)
    train = ContestVectorEnv(256, train_levels, autoreset_mode="SameStep")
    test = ContestVectorEnv(len(test_levels), test_levels, autoreset_mode="Disabled")

    test.action_space.seed(options.seed)
    baselines = {
        "holding right": score(lambda observations: np.full(len(observations), RIGHT), test),
        "random play": score(lambda _: test.action_space.sample(), test),
    }
    for name, baseline in baselines.items():
        print(f"{name:>20}: {baseline}")

    model = PPO(
        "MlpPolicy",
        Adapter(train),
        learning_rate=LinearSchedule(1.5e-3, 1e-4, 1),
        n_steps=64,
        batch_size=1024,
        n_epochs=3,
        gae_lambda=0.9,
        ent_coef=0.01,
        policy_kwargs={"net_arch": [128, 128], "activation_fn": torch.nn.ReLU},
        seed=options.seed,
        device="cpu",
    )
    examiner = Examiner(test, options.steps // POINTS_ON_CURVE)
    model.learn(options.steps, examiner)
    examiner.examine()
    if options.curve:
        plot(examiner.curve, baselines, options.curve)


if __name__ == "__main__":
    main()
