"""Tiled maps that repeat one stretch of ground and objects, to show what a level's size costs."""

import math
from pathlib import Path

WIDTH = 3072
FLOOR = 400
# They stay out of sight of the first stretch's end.
INPUTS = "60:R 12:RJ " * 6


def _height(x: int) -> int:
    return FLOOR - round(24 * (1 - math.cos(2 * math.pi * x / 1024)))


def _things() -> list[tuple[str, int, int]]:
    rings = [("ring", x, _height(x) - 40) for x in range(160, WIDTH, 48)]
    platforms = [("platform", x, _height(x) - 160) for x in range(400, WIDTH, 512)]
    return rings + platforms + [("beetle", x, _height(x) - 16) for x in range(1024, WIDTH, 1024)]


def write_map(path: Path, stretches: int) -> Path:
    lefts = range(0, stretches * WIDTH, WIDTH)
    outline = " ".join(f"{x},{_height(x)}" for x in range(0, WIDTH + 1, 32)) + f" {WIDTH},512 0,512"
    ground = [f'<object x="{left}" y="0"><polygon points="{outline}"/></object>' for left in lefts]
    things = [("start", 64, FLOOR - 24)] + [(kind, left + x, y) for left in lefts for kind, x, y in _things()]
    objects = [f'<object type="{kind}" x="{x}" y="{y}"><point/></object>' for kind, x, y in things]
    path.write_text(
        f'<map orientation="orthogonal" width="{stretches * WIDTH // 16}" height="32" tilewidth="16" tileheight="16">'
        f'<objectgroup name="Ground">{"".join(ground)}</objectgroup>'
        f'<objectgroup name="Objects">{"".join(objects)}</objectgroup></map>'
    )
    return path
