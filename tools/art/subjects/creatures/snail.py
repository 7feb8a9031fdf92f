"""A clockwork snail with a cannon on its shell: the enemy of a new game."""

import cmath

from ...kit.canvas import Canvas
from ...kit.files import Files, sprite_sheet
from ...kit.geometry import curve
from ...kit.machine import barrel, centred, cycle, dome, inked, lamp_eye, rod, stud, winding_key
from ...kit.palette import BERRY, BRASS, ENAMEL, INK, STEEL


def snail(step: int) -> Canvas:
    canvas = centred(48, 48)
    reach = (0, 1, 2, 1)[step]
    shell = -5 - 1j - 1j * (step == 2)
    winding_key(canvas, shell - 8 - 5j, -150, step)
    barrel(canvas, canvas.box(shell + 2 - 12j, 11, 5), STEEL, canvas.y)
    barrel(canvas, canvas.box(shell + 12 - 13j, 3, 7), BRASS, canvas.y)
    head = 14 + reach + 3j
    foot = canvas.stroke(curve([-19 + reach + 12j, -4 + 10j, 9 + 10j, head]), 1.6, 5) & (canvas.y < 14)
    canvas.form(foot, ENAMEL[2:], 2, INK)
    rod(canvas, [head + 2 - 4j, head + 4 - 8j])
    stud(canvas, head + 4 - 9j, 1.8)
    lamp_eye(canvas, head + 1, True)
    whorl = dome(canvas, canvas.ellipse(shell, 11.5), (INK, *BERRY))
    spiral = [shell + cmath.rect(1.5 + turn * 0.25, turn * 0.3) for turn in range(38)]
    canvas.paint(whorl & canvas.stroke(spiral, 0.6), BERRY[0])
    stud(canvas, shell, 2.2)
    return inked(canvas)


def draw() -> Files:
    return sprite_sheet("snail", {"crawl": cycle(snail, 4, 10)})
