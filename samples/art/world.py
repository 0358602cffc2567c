"""Draws platformer/world.png, in cells of 36x36: tiles, a coin, a slime, a flag and plants."""

import math
import random
from pathlib import Path

from fox_parts import CREAM, GOLD, INK, SPARKLES, TEAL
from pixels import Canvas, Ramp, Shape, ellipse, line, rgb, sheet, smooth, write_png
from plants import LEAF, PETALS, bush, flower, tuft

CELL = 36
SOIL = Ramp(rgb(0xB8805C), rgb(0x96604C), rgb(0x744450))
STONE = Ramp(rgb(0xD0CCE0), rgb(0xA09CBC), rgb(0x706C94))
JELLY = Ramp(rgb(0xE0A8FF), rgb(0xA864E8), rgb(0x7040B8))
FOOT = (18, 35)


def box(x: int, y: int, width: int, height: int) -> Shape:
    return {(x + i, y + j) for i in range(width) for j in range(height)}


def soil(seed: int) -> Canvas:
    dice = random.Random(seed)
    tile = Canvas().fill(box(0, 0, CELL, CELL), SOIL.base)
    for x, y in ((7, 8), (25, 12), (12, 24), (28, 29)):
        centre = (x + 4 * dice.random() - 2, y + 4 * dice.random() - 2)
        pebble = smooth(ellipse(centre, 2 + 2.5 * dice.random(), 2.2))
        tile.fill({(px, py + 1) for px, py in pebble}, SOIL.dark).fill(pebble, SOIL.light)
    for _ in range(7):
        tile.fill(box(int(34 * dice.random()), int(35 * dice.random()), 2, 1), SOIL.dark)
    return tile


def grass(seed: int) -> Canvas:
    tile = soil(seed)
    for x in range(CELL):
        depth = 8 + round(3 * abs(math.sin((x + 0.5) * math.pi / 9)))
        tile.fill(box(x, depth, 1, 3), SOIL.dark).fill(box(x, 0, 1, depth + 1), LEAF.dark)
        tile.fill(box(x, 0, 1, depth - 1), LEAF.base).fill(box(x, 0, 1, 3 + (x * 5 % 9 < 3)), LEAF.light)
    return tile.fill(box(0, 0, CELL, 1), rgb(0x24543E))


def cliff() -> Canvas:
    """Goes over a tile whose left side is open."""
    return Canvas().fill(box(0, 0, 4, CELL), (*INK[:3], 60)).fill(box(0, 0, 1, CELL), INK)


def bricks() -> Canvas:
    tile = Canvas().fill(box(0, 0, CELL, CELL), rgb(0x443858))
    for x, y, width, height in ((1, 1, 21, 11), (23, 1, 12, 11), (1, 13, 11, 10), (13, 13, 22, 10), (1, 24, 18, 11),
                                (20, 24, 15, 11)):
        tile.shade(box(x, y, width, height), STONE, (-1, -1), (1, 2))
    return tile.fill(line((8, 5), (11, 7)) | line((24, 17), (27, 17)) | line((6, 29), (8, 28)), STONE.dark)


def coin(step: int) -> Canvas:
    half = max(1.2, 7.6 * abs(math.cos(step * math.pi / 8)))
    edge = 0 if step in (0, 4) else 1 if step < 4 else -1
    disc = Canvas().fill(ellipse((edge - 0.5, 0), half, 8.4), GOLD.dark)
    disc.shade(ellipse((-edge - 0.5, 0), half, 8.4), GOLD, (-1, -1), (1, 1))
    if half > 4:
        disc.fill(ellipse((-edge - 0.5, 0), half / 3.5, 4.5), GOLD.dark)
        disc.fill(ellipse((-edge - 1, -0.5), half / 6, 3.6), GOLD.light)
    return disc.outlined(INK).moved((18, 18))


def slime(half_width: float, height: float, awake: bool = True) -> Canvas:
    dome = smooth({(x, y) for x, y in ellipse((-0.5, -height / 4), half_width, height * 0.75) if y < 0})
    result = Canvas().shade(dome, JELLY, (-1, -1), (1, 3))
    result.fill(ellipse((-half_width / 2.4, -height * 0.72), 2.2, 1.2) & dome, CREAM.light)
    eye_level = round(-height / 2)
    for x in (0, 7):
        if awake:
            result.fill(ellipse((x, eye_level), 2.3, 2.8), CREAM.light).fill(box(x, eye_level - 1, 2, 3), INK)
        else:
            result.fill(line((x - 1, eye_level), (x + 2, eye_level)), INK)
    if awake:
        result.fill(line((-2, eye_level - 4), (2, eye_level - 2)) | line((5, eye_level - 2), (8, eye_level - 4)), INK)
    return result.outlined(INK).moved(FOOT)


def splash(step: int) -> Canvas:
    result = slime(15, 12 - 5 * step, False) if step < 2 else Canvas()
    for speed, lift in ((-2.6, 10), (-1.2, 13), (0.8, 12), (2.5, 9)):
        age, radius = step + 1.5, 3.2 - 0.45 * step
        drop = ellipse((18 + speed * age, 31 - lift * age + 1.5 * age * age * lift / 10), radius, radius)
        result.paste(Canvas().shade({(x, max(y, 1)) for x, y in drop}, JELLY).outlined(INK))
    return result


def glint(step: int) -> Canvas:
    result = Canvas()
    for dx, dy in ((-1, -0.6), (1, -0.8), (0.7, 0.9), (-0.8, 0.7)):
        reach = 5 + 2 * step
        result.paste(SPARKLES[min(step, len(SPARKLES) - 1)], (18 + round(dx * reach), 18 + round(dy * reach)))
    return result


def flag(step: int) -> Canvas:
    cloth = Canvas()
    for x in range(22):
        wave = x / 3.5 - step * math.tau / 6
        half = round(7 - x * 0.28)
        colour = TEAL.light if math.cos(wave) > 0.7 else TEAL.dark if math.cos(wave) < -0.6 else TEAL.base
        cloth.fill(box(12 + x, 13 - half + round(math.sin(wave) * x / 9), 1, 2 * half), colour)
    cloth.shade(box(9, 5, 3, 30), CREAM, (-1, 0), (1, 0)).shade(ellipse((10, 3), 2.3, 2.3), GOLD)
    return cloth.outlined(INK)


def main() -> None:
    plants = [bush(), flower(PETALS[0]), flower(PETALS[1]), tuft(LEAF.dark)]
    rows = [
        [grass(1), grass(2), soil(3), soil(4), cliff(), bricks()],
        [coin(step) for step in range(8)],
        [slime(13 + 1.6 * math.sin(i * math.tau / 6), 22 - 2.5 * math.sin(i * math.tau / 6)) for i in range(6)],
        [splash(step) for step in range(4)] + [glint(step) for step in range(4)],
        [flag(step) for step in range(6)],
        [plant.moved((17, 34)) for plant in plants],
    ]
    image = sheet(rows, CELL, CELL)
    write_png(Path(__file__).parent.parent / "platformer/world.png", image, 8 * CELL, len(rows) * CELL)


if __name__ == "__main__":
    main()
