"""Draws platformer/scenery.png: three strips of 576x200 that repeat sideways: clouds, mountains and a wood."""

import math
import random
from pathlib import Path

from pixels import Canvas, ellipse, rgb, sheet, write_png

WIDTH = 576
HEIGHT = 200


def wrapped(canvas: Canvas) -> Canvas:
    return Canvas({(x % WIDTH, y): colour for (x, y), colour in canvas.pixels.items() if 0 <= y < HEIGHT})


def wave(x: float, repeats: int) -> float:
    return math.sin(x * math.tau * repeats / WIDTH)


def clouds() -> Canvas:
    sky = Canvas()
    for x, base, size in ((70, 80, 1.0), (230, 130, 0.6), (350, 58, 0.8), (490, 110, 1.2)):
        for dx, dy, radius in ((-30, -3, 13), (-12, -12, 18), (12, -9, 15), (32, -2, 11)):
            puff = ellipse((x + dx * size, base + dy * size), radius * size * 1.2, radius * size)
            sky.fill({p for p in puff if p[1] <= base}, rgb(0xD8ECFA))
            sky.fill({p for p in puff if p[1] <= base - 4}, rgb(0xFFFDF4))
    return wrapped(sky)


def mountains() -> Canvas:
    range_ = Canvas()
    for peak, top in ((200, 48), (440, 56), (70, 8), (320, 22), (530, 70)):
        for y in range(top, HEIGHT):
            spread = (y - top) * 1.05 + 2 * math.sin((y - top) / 5) + 1
            ridge = peak + (y - top) * 0.2 + 4 * math.sin((y - top) / 6)
            for x in range(round(peak - spread), round(peak + spread)):
                snow = y < 58 + 5 * wave(x, 36) + 3 * wave(x, 83)
                lit, shaded = (0xF4F8FF, 0xC8D8F4) if snow else (0x9CB8E4, 0x86A2D8)
                range_.pixels[(x % WIDTH, y)] = rgb(lit if x < ridge else shaded)
    return range_


def wood() -> Canvas:
    dice = random.Random(5)
    trees = Canvas()
    for level, lit, shaded in ((72, 0x78BCB4, 0x6AACB0), (112, 0x54A08C, 0x468C88)):
        def ground(x: int, level: int = level) -> int:
            return round(level + 10 * wave(x + 3 * level, 2) + 4 * wave(x, 5))

        for left in range(0, WIDTH, 18):
            x, height = left + int(12 * dice.random()), 26 + int(26 * dice.random())
            for y in range(height + 6):
                half = round(y * 0.22 + y % 9 * 0.45)
                for dx in range(-half, half + 1):
                    trees.pixels[((x + dx) % WIDTH, ground(x) - height + y)] = rgb(lit if dx < 0 else shaded)
        trees.fill({(x, y) for x in range(WIDTH) for y in range(ground(x), HEIGHT)}, rgb(shaded))
    return trees


def main() -> None:
    image = sheet([[clouds()], [mountains()], [wood()]], WIDTH, HEIGHT)
    write_png(Path(__file__).parent.parent / "platformer/scenery.png", image, WIDTH, 3 * HEIGHT)


if __name__ == "__main__":
    main()
