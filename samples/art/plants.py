"""Small plants that several samples share. Each stands on its origin."""

from pixels import Canvas, Colour, Ramp, ellipse, line, rgb, smooth

LEAF = Ramp(rgb(0xA4DE5C), rgb(0x5CB450), rgb(0x35804C))
PETALS = (rgb(0xFFF8E6), rgb(0xFF9CB4), rgb(0xB8B0FF))
SWAY = (0, 1, 0, -1)


def tuft(colour: Colour, sway: int = 0) -> Canvas:
    blades = line((-2, 0), (-4 + sway, -3)) | line((0, 0), (sway, -5)) | line((2, 0), (4 + sway, -4))
    return Canvas().fill(blades, colour)


def flower(petal: Colour, sway: int = 0) -> Canvas:
    head = Canvas()
    for centre in ((-2, 0), (2, 0), (0, -2), (0, 2)):
        head.fill(ellipse(centre, 1.2, 1.2), petal)
    head.fill(ellipse((0, 0), 1.2, 1.2), rgb(0xFFC030))
    stem = line((0, 0), (sway, -7)) | line((0, -1), (3, -3)) | line((0, 0), (-2, -2))
    return Canvas().fill(stem, LEAF.dark).paste(head, (sway, -9))


def bush() -> Canvas:
    result = Canvas()
    for centre, radius in (((1, -12), 9), ((-9, -6), 7), ((10, -5), 6.5), ((0, -3), 8)):
        clump = {(x, y) for x, y in smooth(ellipse(centre, radius, radius)) if y <= 0}
        result.fill(clump, LEAF.dark).fill(clump & ellipse((centre[0] - 1, centre[1] - 2), radius, radius), LEAF.base)
        result.fill(ellipse((centre[0] - 2, centre[1] - radius + 3), 3, 1.2), LEAF.light)
    for berry in ((-9, -6), (5, -13), (11, -4), (-1, -3)):
        result.fill(ellipse(berry, 1, 1), rgb(0xF05060))
    return result.outlined(rgb(0x24543E))
