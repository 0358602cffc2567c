"""Draws fireflies/kid.png and its looks, in cells of 32x40. The rows face down, up and right.

Each row has two frames of standing, four of walking and four of a swing. A look's sheet is laid out like the body's.
"""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from fox_parts import CREAM, GOLD, INK, SOCK, TEAL
from pixels import Canvas, Pixel, Ramp, Shape, ellipse, rgb, sheet, smooth, stroke, write_png

WIDTH, HEIGHT = 32, 40
FEET = (16, 37)
SKIN = Ramp(rgb(0xFFE0BC), rgb(0xF8C498), rgb(0xDC9878))
HAIR = Ramp(rgb(0xB86840), rgb(0x8C4834), rgb(0x64302E))
RED = Ramp(rgb(0xFF7C70), rgb(0xDC4054), rgb(0x9C2850))
VIOLET = Ramp(rgb(0xA890F8), rgb(0x7458D0), rgb(0x4C3898))


class Pose(NamedTuple):
    side: str
    bob: int  # How far the head and the body have sunk.
    stride: int
    hand: Pixel  # The one that holds the net.


REST = {"down": (6, -7), "up": (6, -8), "right": (4, -7)}
SWING = {
    "down": ((7, -8), (4, -5), (-2, -4), (-6, -7)),
    "up": ((-7, -11), (-4, -15), (4, -15), (7, -11)),
    "right": ((2, -13), (7, -12), (8, -8), (5, -5)),
}


def poses(side: str) -> list[Pose]:
    x, y = REST[side]
    standing = [Pose(side, bob, 0, (x, y + bob)) for bob in (0, 1)]
    walking = [Pose(side, abs(stride), stride, (x, y + abs(stride))) for stride in (1, 0, -1, 0)]
    return standing + walking + [Pose(side, 1, 1, hand) for hand in SWING[side]]


def block(left: int, top: int, right: int, bottom: int) -> Shape:
    return {(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)}


def head(side: str) -> Canvas:
    skull = smooth(ellipse((0, -17), 6.4, 5.6))
    result = Canvas().shade(skull, HAIR)
    if side == "up":
        return result
    shift = 2 if side == "right" else 0
    result.shade(skull & ellipse((shift * 1.5, -15), 5.2, 3.6), SKIN, light=(0, 0))
    for x in (2, 5) if shift else (-2, 2):
        result.fill(block(x, -16, x, -15), INK)
    return result.fill([(0, -14)] if shift else [(-4, -14), (4, -14)], rgb(0xFF9090))


def body(pose: Pose) -> Canvas:
    result = Canvas()
    for leg in (-1, 1):
        step = leg * pose.stride
        x, lift = (3 * step + (leg if step == 0 else 0), 0) if pose.side == "right" else (2 * leg, 2 * max(step, 0))
        result.shade(block(x - 1, -5, x + 1, -1 - lift), SOCK)
    half = 3 if pose.side == "right" else 4
    shoulder = (0 if pose.side == "right" else 3 if pose.hand[0] > 0 else -3, -10 + pose.bob)
    arm = Canvas().fill(stroke([shoulder, pose.hand], [1.2, 1.2]), TEAL.dark)
    arm.fill(ellipse(pose.hand, 1.4, 1.4), SKIN.base)
    trunk = Canvas().shade(smooth(block(-half, -12, half, -5)), TEAL).fill(block(-half, -6, half, -6), GOLD.dark)
    if pose.side != "right" and pose.hand[0] > 0:
        trunk.fill(block(-5, -10, -5, -8), TEAL.dark).fill(ellipse((-5, -7 - pose.stride), 1.2, 1.2), SKIN.base)
    trunk = trunk.paste(head(pose.side)).moved((0, pose.bob))
    return (result.paste(arm).paste(trunk) if pose.side == "up" else result.paste(trunk).paste(arm)).outlined(INK)


def cloak(ramp: Ramp) -> Callable[[Pose], Canvas]:
    def draw(pose: Pose) -> Canvas:
        cloth: Shape = set()
        for y in range(9):
            spread = 4 + y // (3 if pose.side == "up" else 2)
            sway = pose.stride * y // 6
            left, right = (-spread - abs(pose.stride) * y // 3, 0) if pose.side == "right" else (-spread, spread)
            cloth |= block(left + sway, y - 11, right + sway, y - 11)
        return Canvas().shade(cloth, ramp).outlined(INK).moved((0, pose.bob))
    return draw


def hat(art: Canvas) -> Callable[[Pose], Canvas]:
    return lambda pose: art.outlined(INK).moved((0, pose.bob))


def straw() -> Canvas:
    result = Canvas().shade(smooth(ellipse((0, -21), 9.4, 1.9)), GOLD).shade(smooth(block(-4, -26, 4, -22)), GOLD)
    return result.fill(block(-4, -22, 4, -22), RED.base)


def toadstool() -> Canvas:
    result = Canvas().shade({(x, y) for x, y in smooth(ellipse((0, -20), 9.4, 7.4)) if y <= -20}, RED)
    for spot in ((-5, -22), (0, -25), (5, -23)):
        result.fill(ellipse(spot, 1.3, 1.1), CREAM.light)
    return result


def crown() -> Canvas:
    shape = block(-5, -23, 5, -21) | block(-1, -25, 1, -24) | {(0, -26), (-4, -24), (4, -24)}
    return Canvas().shade(shape | block(-5, -26, -5, -24) | block(5, -26, 5, -24), GOLD).fill([(0, -22)], RED.base)


def wizard() -> Canvas:
    cone = stroke([(0, -24), (1, -29), (5, -32)], [4.4, 2.2, 0.8]) - block(-9, -20, 9, 0)
    return Canvas().shade(cone | ellipse((0, -21), 9.4, 1.6), VIOLET).fill([(-1, -25), (2, -28)], GOLD.light)


def main() -> None:
    sheets = {"kid": body, "kid_red": cloak(RED), "kid_violet": cloak(VIOLET), "kid_straw": hat(straw()),
              "kid_toadstool": hat(toadstool()), "kid_crown": hat(crown()), "kid_wizard": hat(wizard())}
    for name, draw in sheets.items():
        image = sheet([[draw(pose).moved(FEET) for pose in poses(side)] for side in REST], WIDTH, HEIGHT)
        write_png(Path(__file__).parent.parent / f"fireflies/{name}.png", image, 10 * WIDTH, 3 * HEIGHT)


if __name__ == "__main__":
    main()
