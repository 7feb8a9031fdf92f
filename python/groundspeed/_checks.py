"""Checks of arguments, whose errors name the argument."""

import numbers
import operator
from collections.abc import Mapping
from typing import Any, TypeVar

T = TypeVar("T")

LARGEST_SEED = 2**64 - 1
FURTHEST = 2**15 - 1


def whole(name: str, value: Any, least: int, most: int = 2**32 - 1) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {value!r}") from None
    if not least <= number <= most:
        raise ValueError(f"{name} cannot be {number}; give a whole number from {least} to {most}")
    return number


def real(name: str, value: Any) -> float:
    if not isinstance(value, numbers.Real):
        raise TypeError(f"{name} must be a number, not {value!r}")
    return float(value)


def mapping(name: str, value: Any) -> Mapping[Any, Any]:
    if not isinstance(value, Mapping | None):
        raise TypeError(f"{name} must be a dictionary, not {value!r}")
    return value or {}


def point(name: str, value: Any) -> tuple[int, int]:
    try:
        x, y = value
    except (TypeError, ValueError):
        raise TypeError(f"{name} must be a pair (x, y), not {value!r}") from None
    return whole(f"the x of {name}", x, -FURTHEST, FURTHEST), whole(f"the y of {name}", y, -FURTHEST, FURTHEST)


def instance(name: str, value: Any, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be a {kind.__name__}, not {value!r}")
    return value


def text_or_none(name: str, value: Any) -> str | None:
    return None if value is None else instance(name, value, str)
