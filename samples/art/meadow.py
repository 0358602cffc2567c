"""Draws chase/meadow.png, in cells of 36x36: the target's ring, swaying flowers and grass, and a bush."""

from pathlib import Path

from fox_parts import CREAM, GOLD, INK
from pixels import Canvas, ellipse, sheet, write_png
from plants import LEAF, PETALS, SWAY, bush, flower, tuft

CELL = 36
GROUND = (18, 28)


def target(step: int) -> Canvas:
    radius = 5 + 1.4 * step
    ring = ellipse((0, 0), radius, radius / 2) - ellipse((0, 0), radius - 1.5, radius / 2 - 1)
    arrow = {(x, -y) for y in range(5) for x in range(-y, y + 1)} | {(x, -y) for y in range(9) for x in (-1, 0, 1) if y}
    pointer = Canvas().shade(arrow, GOLD, (-1, 0), (1, 0)).outlined(INK)
    faded = (*CREAM.light[:3], 255 - 40 * step)
    return Canvas().fill(ring, faded).paste(pointer, (0, -(5, 7, 8, 8, 7, 5)[step]))


def shadow() -> Canvas:
    return Canvas().fill(ellipse((0, -1), 13, 3.4), (*INK[:3], 70))


def main() -> None:
    rows = [
        [target(step) for step in range(6)],
        *([flower(petal, sway) for sway in SWAY] for petal in PETALS),
        [*(tuft(LEAF.dark, sway) for sway in SWAY), bush(), shadow()],
    ]
    image = sheet([[frame.moved(GROUND) for frame in row] for row in rows], CELL, CELL)
    write_png(Path(__file__).parent.parent / "chase/meadow.png", image, 6 * CELL, len(rows) * CELL)


if __name__ == "__main__":
    main()
