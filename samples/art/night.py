"""Draws fireflies/night.png, in cells of 48x48: a firefly, a burst, a toad, a net, a fir and a dialog's panel."""

import math
from pathlib import Path

from fox_parts import CREAM, GOLD, INK, SOCK
from kid import block
from pixels import Canvas, Ramp, ellipse, line, rgb, sheet, smooth, write_png

CELL = 48
MIDDLE = (24, 24)
TOAD = Ramp(rgb(0xE0A0D8), rgb(0xB068B8), rgb(0x784890))
FIR = Ramp(rgb(0x3C7C6C), rgb(0x285C58), rgb(0x1C4048))


def glow(radius: float, strength: int) -> Canvas:
    """White, for the game to tint."""
    return Canvas({
        (x, y): (255, 255, 255, round(strength * (1 - math.hypot(x, y) / (radius + 1)) ** 2))
        for x, y in ellipse((0, 0), radius, radius)
    })


def firefly(step: int) -> Canvas:
    wings = [(side * x, -2 - (x - 1) * (step % 2)) for side in (-1, 1) for x in (1, 2)]
    light = glow((8, 10, 12, 10)[step], 170).fill(wings, (255, 255, 255, 190))
    return light.fill(ellipse((0, 0), 1.2, 1.2), rgb(0xFFFFFF))


def burst(step: int) -> Canvas:
    result = glow(14 - step, 220 - 50 * step)
    for ray in range(8):
        x, y = math.cos(ray * math.pi / 4), math.sin(ray * math.pi / 4)
        near, far = 3 + 4 * step, 7 + 3 * step
        result.fill(line((x * near, y * near), (x * far, y * far)), rgb(0xFFFFFF))
    return result


def toad(squash: float, lift: int) -> Canvas:
    tall = 5.4 - squash
    top = round(-2 * tall)
    result = Canvas().shade(smooth(ellipse((0, -tall), 7.4 + squash, tall) | ellipse((3, top + 1), 2.6, 2.6)), TOAD)
    result.fill(ellipse((4, -3), 3, 1.6), CREAM.base).fill(line((3, -5), (7, -5)), INK)
    result.fill(ellipse((3, top + 1), 1.4, 1.4), GOLD.light).fill([(3, top + 1), (4, top + 1)], INK)
    result.fill([(-3, top + 3), (-1, top + 5), (-5, top + 5)], TOAD.light)
    legs = line((-5, -2), (-10, 2)) | line((-4, -2), (-9, 2)) if lift else block(-7, -1, -2, 0) | block(3, -1, 5, 0)
    return result.fill(legs, TOAD.dark).outlined(INK).moved((0, -lift))


def net() -> Canvas:
    """It points right from its grip."""
    hoop = ellipse((16, 0), 5.6, 5.6)
    result = Canvas({(x, y): (*CREAM.light[:3], 170 if (x + y) % 2 else 60) for x, y in hoop})
    result.fill(hoop - ellipse((16, 0), 4.4, 4.4), CREAM.light)
    return result.fill(line((-2, 0), (10, 0)), SOCK.light).fill(line((-2, 1), (10, 1)), SOCK.dark)


def fir() -> Canvas:
    result = Canvas().shade(block(-2, 15, 2, 22), SOCK)
    for top, rows in ((-3, 20), (-13, 17), (-22, 14)):
        bough = {(x, top + y) for y in range(rows) for x in range(-y, y + 1) if y < rows - 1 or x % 4 < 2}
        result.shade(bough, FIR, (-2, 0), (0, 2))
    return result.outlined(rgb(0x10242E))


def panel() -> Canvas:
    result = Canvas().fill(smooth(block(-24, -24, 23, 23)), INK).shade(smooth(block(-23, -23, 22, 22)), GOLD)
    result.fill(block(-21, -21, 20, 20), INK).fill(block(-20, -20, 19, 19), (44, 36, 84, 240))
    for x in (-21, 18):
        for y in (-21, 18):
            result.shade(block(x, y, x + 2, y + 2), GOLD)
    return result


def main() -> None:
    rows = [
        [firefly(step) for step in range(4)],
        [burst(step) for step in range(4)],
        [toad(0, 0), toad(1.2, 0), toad(-0.8, 5), toad(-0.3, 8)],
        [net(), fir(), panel()],
    ]
    image = sheet([[frame.moved(MIDDLE) for frame in row] for row in rows], CELL, CELL)
    write_png(Path(__file__).parent.parent / "fireflies/night.png", image, 4 * CELL, len(rows) * CELL)


if __name__ == "__main__":
    main()
