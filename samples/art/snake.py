"""Draws snake/snake.png. Each cell is 32x32, around a 20x20 square of the board. The snake faces right."""

import math
from collections.abc import Callable
from pathlib import Path

from fox_parts import GOLD, INK, SPARKLES
from pixels import Canvas, Colour, Ramp, ellipse, line, rgb, sheet, smooth, write_png
from plants import LEAF, tuft

CELL = 32
STEPS = 4
SKIN = Ramp(rgb(0xFFB452), rgb(0xF57F2E), rgb(0xC64A30))
APPLE = Ramp(rgb(0xFF8478), rgb(0xEC3448), rgb(0xA81E48))
WHITE = rgb(0xFFFFFF)


def skin(along: float, across: float, half_width: float, step: int) -> Colour | None:
    """Return the colour at a distance along the spine and from it. Diamonds run down the back."""
    depth = half_width - abs(across)
    diamond = abs((along + 2.5 * step) % 10 - 5) + abs(across)
    if depth < 0:
        return None
    if depth < 3:
        return INK if depth < 1 else SKIN.dark
    return GOLD.light if diamond < 2.1 else GOLD.base if diamond < 4.1 else SKIN.base


def square(colour_at: Callable[[float, float], Colour | None]) -> Canvas:
    """Paint the board's square, given the colour at a position from its centre."""
    pixels = ((x, y) for x in range(-10, 10) for y in range(-10, 10))
    return Canvas({(x, y): colour for x, y in pixels if (colour := colour_at(x + 0.5, y + 0.5))})


def body(step: int) -> Canvas:
    return square(lambda x, y: skin(x, y, 8, step))


def corner(step: int) -> Canvas:
    """Comes in from the left and leaves downwards."""
    def colour_at(x: float, y: float) -> Colour | None:
        return skin(math.atan2(x + 10, 10 - y) * 40 / math.pi, math.hypot(x + 10, 10 - y) - 10, 8, step)

    return square(colour_at)


def tail(step: int) -> Canvas:
    def colour_at(x: float, y: float) -> Colour | None:
        tip = (10 - x) / 20
        return skin(x, y - 3 * tip * tip * math.sin(step * math.pi / 2), 8 - 6.6 * tip ** 1.7, step)

    return square(colour_at)


def head(tongue: int = 0, eyes: str = "open") -> Canvas:
    skull = smooth(ellipse((-1.5, -0.5), 8.2, 8.8) | ellipse((4, -0.5), 6, 6))
    face = Canvas().fill(skull, SKIN.dark).fill(ellipse((-1.5, -0.5), 8, 6.8) | ellipse((4, -0.5), 5, 4.6), SKIN.base)
    face.fill(ellipse((-6, -0.5), 2.6, 1.8), GOLD.base).fill(ellipse((4.5, -0.5), 3.5, 1), SKIN.light)
    face.fill({(7, -3), (7, 2)}, INK)
    for y in (-5, 4):
        if eyes == "shut":
            face.fill(line((0, y - 2), (0, y + 2)) | {(-1, y - 2), (-1, y + 2)}, INK)
            continue
        face.fill(ellipse((0, y), 3.5, 3.5), INK).fill(ellipse((0, y), 2.5, 2.5), WHITE)
        cross = line((-1, y - 1), (1, y + 1)) | line((-1, y + 1), (1, y - 1))
        face.fill(cross if eyes == "crossed" else {(x, y + dy) for x in (1, 2) for dy in (-1, 0, 1)}, INK)
    result = Canvas({p: c for p, c in body(0).pixels.items() if p[0] < -4}).paste(face.outlined(INK))
    result.fill({(x, y) for x in (-10, -9) for y in range(-4, 4)}, SKIN.base)
    if tongue:
        fork = {(10 + tongue, -2), (10 + tongue, 1), (11 + tongue, -2), (11 + tongue, 1)}
        result.fill({(x, y) for x in range(10, 10 + tongue) for y in (-1, 0)} | fork, APPLE.base)
    return result


def dazed(step: int) -> Canvas:
    result = head(2, "crossed")
    for star in range(3):
        angle = (star + step / STEPS) * math.tau / 3
        result.paste(SPARKLES[1], (round(12 * math.cos(angle)) - 1, round(12 * math.sin(angle))))
    return result


def apple(lift: int) -> Canvas:
    flesh = smooth(ellipse((-2.5, 1), 5.4, 6.6) | ellipse((1.5, 1), 5.4, 6.6))
    fruit = Canvas().shade(flesh, APPLE, (-1, -1), (2, 2)).fill({(-4, -2), (-5, -1), (-4, -1), (-5, 0)}, WHITE)
    fruit.fill(line((-1, -4), (-1, -8)), rgb(0x96544C)).shade(ellipse((3, -8), 3.2, 1.5), LEAF)
    return Canvas().fill(ellipse((-0.5, 8), 7 - lift, 2.2), (*INK[:3], 90)).paste(fruit.outlined(INK), (0, -lift))


def burst(step: int) -> Canvas:
    result = Canvas()
    for ray in range(8):
        reach = 7 + 2.2 * step
        at = (reach * math.cos(ray * math.tau / 8), reach * math.sin(ray * math.tau / 8))
        result.fill(ellipse(at, 2.2 - step / 2.5, 2.2 - step / 2.5), GOLD.light if ray % 2 else APPLE.light)
    return result


def main() -> None:
    rows = [
        [head(), head(2), head(4), head(eyes="shut")],
        *([part(step) for step in range(STEPS)] for part in (body, corner, tail, dazed, burst)),
        [*(apple(lift) for lift in range(3)), tuft(rgb(0x48906A)).moved((0, 3))],
    ]
    image = sheet([[frame.moved((CELL // 2, CELL // 2)) for frame in row] for row in rows], CELL, CELL)
    write_png(Path(__file__).parent.parent / "snake/snake.png", image, STEPS * CELL, len(rows) * CELL)


if __name__ == "__main__":
    main()
