"""Draw the fox adventurer's sprite sheet and write it to fox.png beside this file.

The sheet has 8 by 6 cells of 64x48 pixels. Its rows are idle, walk, run, jump/fall/land, attack and cheer.
"""

import math
from dataclasses import dataclass, replace
from pathlib import Path

import fox_parts as parts
from fox_parts import CREAM, FUR, GOLD, INK, STEEL, TEAL
from pixels import Canvas, Pixel, border, chain, ellipse, rim, sheet, smooth, stroke, write_png

CELL_WIDTH, CELL_HEIGHT = 64, 48
COLUMNS = 8
FLOOR = 45  # The height of an ankle whose sole is outlined on the cell's last row.

Foot = tuple[int, int, str]  # The ankle's x, its lift off the floor, and a key of parts.FEET.


@dataclass(frozen=True)
class Wave:
    """A trailing part: its heading at the root, its total curl and a ripple that runs to the tip, in degrees."""

    heading: float
    curl: float
    ripple: float = 0
    phase: float = 0  # In cycles.

    def headings(self, links: int, cycles: float) -> list[float]:
        """Return the heading of each link, with `cycles` ripples along the whole length."""
        along = [i / (links - 1) for i in range(links)]
        return [
            self.heading + self.curl * t * t + self.ripple * (0.4 + t) * math.sin(math.tau * (self.phase - cycles * t))
            for t in along
        ]


@dataclass(frozen=True)
class Pose:
    """One frame. The hip and feet are placed in the cell; the head and paws are relative to the neck."""

    hip: Pixel = (32, 41)
    lean: int = 0  # How far the neck is ahead of the hip.
    spine: int = 8  # How far the neck is above the hip.
    head: Pixel = (0, 0)
    ears: float = 0  # The slope at which they are swept back.
    eyes: str = "open"
    mouth: str = "smile"
    near_foot: Foot = (29, 0, "flat")
    far_foot: Foot = (35, 0, "flat")
    near_paw: Pixel = (-4, 7)
    far_paw: Pixel = (8, 6)
    sword: int = 45
    sword_in_front: bool = False  # In the near paw rather than the far one.
    tail: Wave = Wave(185, -100)
    scarf: Wave = Wave(185, 0)
    wind: float = 0  # From 0 to 1: how far the scarf is stretched out.
    effects: tuple[Canvas, ...] = ()

    @property
    def neck(self) -> Pixel:
        """The joint that carries the head, scarf and arms."""
        return (self.hip[0] + self.lean, self.hip[1] - self.spine)

    def from_neck(self, offset: Pixel) -> Pixel:
        """Turn an offset from the neck into a position in the cell."""
        return (self.neck[0] + offset[0], self.neck[1] + offset[1])


def draw_head(pose: Pose) -> Canvas:
    head = parts.FAR_EAR.leaned(-pose.ears).moved((4, -11))
    head.paste(parts.HEAD).paste(parts.NEAR_EAR.leaned(-pose.ears), (-5, -11))
    head.paste(parts.EYES[pose.eyes]).paste(parts.MOUTHS[pose.mouth])
    return head.moved(pose.from_neck((pose.head[0], pose.head[1] - 1)))


def draw_tail(pose: Pose) -> Canvas:
    radii = (1.4, 1.8, 2.6, 3.5, 4.2, 4.7, 4.6, 4.1, 3.2, 2.0, 0.8)
    joints = chain((pose.hip[0] - 4, pose.hip[1] - 1.5), 2.1, pose.tail.headings(len(radii) - 1, 0.35))
    shape = smooth(stroke(joints, radii))
    lowest = max(y for _, y in shape)
    underside = {(x, y) for x, y in shape if y == lowest}
    if len(underside) < 4:  # So short a row would read as a lump.
        shape -= underside
    tail = Canvas().shade(shape, FUR, light=(0, -2), dark=(0, 2))
    (x0, y0), (x1, y1) = joints[7], joints[8]
    ux, uy = (x1 - x0) / 2.1, (y1 - y0) / 2.1
    shadow = rim(shape, -1, 2)
    for x, y in shape & stroke(joints[6:], [6] * len(joints[6:])):
        along, across = (x - x0) * ux + (y - y0) * uy, (x - x0) * uy - (y - y0) * ux
        if along > 0.2 - abs(across % 4 - 2):  # A zigzag, so the white tip ends in tufts.
            tail.fill([(x, y)], CREAM.base if (x, y) in shadow else CREAM.light)
    return tail


def draw_scarf(pose: Pose) -> Canvas:
    radii = (0.9, 0.9, 1.0, 1.2, 1.4, 1.5, 1.3)
    joints = chain(pose.from_neck((-5, 1)), 1.5 + pose.wind, pose.scarf.headings(len(radii) - 1, 0.9))
    return Canvas().shade(smooth(stroke(joints, radii)), TEAL)


def draw_leg(pose: Pose, foot: Foot, side: int) -> Canvas:
    x, lift, kind = foot
    hip, ankle = (pose.hip[0] + side, pose.hip[1] - 0.5), (x, FLOOR - lift)
    bend = math.sqrt(max(0, 4 - math.dist(hip, ankle) ** 2 / 4))
    knee = ((hip[0] + ankle[0]) / 2 + bend, (hip[1] + ankle[1]) / 2)
    leg = Canvas().shade(stroke((hip, knee, ankle), (1.9, 1.5, 1.2)), FUR._replace(light=FUR.base), dark=(-1, 0))
    return leg.paste(parts.FEET[kind], ankle)


def draw_torso(pose: Pose) -> Canvas:
    return parts.TORSO.leaned(pose.lean / pose.spine).moved(pose.hip)


def draw_arm(pose: Pose, shoulder: Pixel, paw: Pixel) -> Canvas:
    x, y = pose.from_neck(paw)
    arm = stroke((pose.from_neck(shoulder), (x + 0.5, y + 0.5)), (1.4, 1.1))
    return Canvas().fill(arm, FUR.base).fill(rim(arm, 0, 1), FUR.dark).paste(parts.PAW, (x, y))


def draw(pose: Pose) -> Canvas:
    """Stack the outlined parts from back to front."""
    sword = parts.SWORDS[pose.sword].moved(pose.from_neck(pose.near_paw if pose.sword_in_front else pose.far_paw))
    far_arm = draw_arm(pose, (2, 3), pose.far_paw)
    near_arm = draw_arm(pose, (1, 4) if pose.near_paw[0] > 2 else (-3, 3), pose.near_paw)  # Twist to reach forward.
    far_leg = draw_leg(pose, pose.far_foot, 2).recoloured(parts.FAR_SIDE)
    body = draw_leg(pose, pose.near_foot, -2).paste(draw_torso(pose))
    collar = parts.COLLAR.moved(pose.neck)
    layers = [draw_tail(pose), draw_scarf(pose), far_leg]
    if pose.sword_in_front:
        layers += [far_arm, body, sword.paste(near_arm)]
    else:
        layers += [sword.paste(far_arm), body, near_arm]
    layers += [collar, draw_head(pose)]
    frame = Canvas()
    for effect in pose.effects:
        frame.paste(effect)
    for layer in layers:
        frame.paste(layer.outlined(INK))
    solid = frame.shape()
    pinholes = {p for p in border(solid) if border({p}) <= solid}
    return frame.fill(pinholes, INK)


def slash(centre: Pixel, radii: Pixel, bite: Pixel) -> Canvas:
    """Return a crescent: an ellipse less a copy of itself moved by `bite`."""
    hollow = ellipse((centre[0] + bite[0], centre[1] + bite[1]), radii[0] + 0.4, radii[1] + 0.4)
    arc = smooth(ellipse(centre, radii[0] + 0.4, radii[1] + 0.4) - hollow)
    return Canvas().fill(arc, STEEL.light).fill(rim(arc, -3, 0), GOLD.light).fill(rim(arc, -1, 0), GOLD.base)


def idle() -> list[Pose]:
    breath = (0, 0, 0, 1, 1, 1, 1, 0)
    eyes = ("open",) * 5 + ("half", "shut", "open")
    return [
        Pose(
            spine=8 - breath[i],
            ears=(0, 0, 0, 0, 0.2, 0.2, 0, 0)[i],
            eyes=eyes[i],
            near_paw=(-5, 6),
            far_paw=(8, 6 + breath[i - 1] - breath[i]),
            tail=Wave(185, -100, 8, i / 8),
            scarf=Wave(176, 0, 20, i / 8),
        )
        for i in range(8)
    ]


def walk() -> list[Pose]:
    step: tuple[Foot, ...] = (
        (5, 0, "heel"), (2, 0, "flat"), (0, 0, "flat"), (-2, 0, "flat"),
        (-4, 0, "toe"), (-3, 1, "toe"), (0, 2, "toe"), (3, 2, "flat"),
    )
    bob = (0, 1, 0, -1)
    swing = (-2, -1, 0, 1, 2, 1, 0, -1)
    return [
        Pose(
            hip=(32, 40 + bob[i % 4]),
            lean=1,
            spine=7,
            ears=(0, 0, 0.2, 0.2)[i % 4],
            near_foot=(31 + step[i][0], *step[i][1:]),
            far_foot=(32 + step[i - 4][0], *step[i - 4][1:]),
            near_paw=(-5 + swing[i], 6),
            far_paw=(8 - int(swing[i] / 2), 6),
            tail=Wave(182, -75, 10, i / 8),
            scarf=Wave(170, 0, 24, i / 4),
            wind=0.2,
        )
        for i in range(8)
    ]


def run() -> list[Pose]:
    step: tuple[Foot, ...] = (
        (5, 0, "heel"), (0, 0, "flat"), (-5, 0, "toe"), (-7, 3, "toe"),
        (-6, 3, "toe"), (-2, 3, "toe"), (4, 4, "flat"), (7, 4, "heel"),
    )
    bob = (0, 1, -1, -2)
    paws = ((-8, 5), (-6, 6), (-4, 6), (-2, 6), (-2, 6), (-4, 6), (-7, 5), (-9, 4))
    return [
        Pose(
            hip=(31, 39 + bob[i % 4]),
            lean=3,
            spine=7,
            head=(1, 0),
            ears=(0.2, 0.2, 0.4, 0.4)[i % 4],
            near_foot=(30 + step[i][0], *step[i][1:]),
            far_foot=(32 + step[i - 4][0], *step[i - 4][1:]),
            near_paw=paws[i],
            far_paw=((9, 6), (8, 6), (7, 6), (6, 6), (6, 6), (7, 6), (8, 6), (9, 6))[i],
            sword=0,
            tail=Wave(174, -20, 10, i / 4),
            scarf=Wave(163, 0, 26, i / 4 + 0.25),
            wind=0.8,
            effects=(parts.DUST[i % 4 - 2].moved((28 - 4 * (i % 4), 47)),) if i % 4 >= 2 else (),
        )
        for i in range(8)
    ]


def dust_pair(age: int, spread: int) -> tuple[Canvas, ...]:
    return tuple(parts.DUST[age].moved((32 + side * spread, 47)) for side in (-1, 1))


def leap() -> list[Pose]:
    rise = Pose(
        hip=(32, 38), lean=1, ears=0.4, mouth="open", near_foot=(28, 0, "toe"), far_foot=(37, 5, "toe"),
        near_paw=(-7, 6), far_paw=(9, 6), tail=Wave(188, 10), scarf=Wave(200, 25, 14),
    )
    fall = Pose(
        hip=(32, 39), mouth="open", near_foot=(29, 2, "toe"), far_foot=(36, 1, "heel"),
        near_paw=(-9, 4), far_paw=(10, 5), tail=Wave(178, -85, 8), scarf=Wave(165, -65, 18),
        wind=0.5,
    )
    squash = Pose(
        hip=(32, 43), lean=1, spine=6, head=(0, 1), ears=0.4, eyes="shut", mouth="set",
        near_foot=(27, 0, "flat"), far_foot=(37, 0, "flat"), near_paw=(-8, 5), far_paw=(10, 5),
        tail=Wave(164, -45), scarf=Wave(165, -30, 15), effects=dust_pair(0, 12),
    )
    return [
        rise,
        replace(rise, ears=0.2, near_foot=(28, 2, "toe"), far_foot=(37, 4, "toe"), near_paw=(-8, 5),
                tail=Wave(190, -25), scarf=Wave(192, 15, 18, 0.5)),
        fall,
        replace(fall, ears=0.2, near_foot=(29, 1, "toe"), far_foot=(36, 2, "heel"), near_paw=(-9, 3),
                tail=Wave(178, -85, 8, 0.5), scarf=Wave(165, -65, 18, 0.5)),
        squash,
        replace(squash, hip=(32, 42), spine=7, head=(0, 0), ears=0.2, eyes="half", mouth="smile", near_paw=(-6, 6),
                far_paw=(8, 6), tail=Wave(171, -55), scarf=Wave(185, 10, 15), effects=dust_pair(1, 15)),
        Pose(hip=(32, 40), near_paw=(-5, 6), far_paw=(8, 6), tail=Wave(188, -85),
             scarf=Wave(192, 15, 12)),
    ]


def attack() -> list[Pose]:
    ready = Pose(
        hip=(31, 41), lean=-1, spine=7, eyes="fierce", mouth="set", near_foot=(27, 0, "flat"),
        near_paw=(-10, 3), far_paw=(7, 4), sword=135, sword_in_front=True, tail=Wave(188, -45), scarf=Wave(200, 20, 10),
    )
    lunge = Pose(
        hip=(33, 41), lean=3, spine=7, head=(1, 0), ears=0.4, eyes="fierce", mouth="open",
        near_foot=(27, 0, "toe"), far_foot=(39, 0, "flat"), near_paw=(8, 5), far_paw=(6, 5), sword=0,
        sword_in_front=True, tail=Wave(170, -15), scarf=Wave(160, 0, 15), wind=0.7,
    )
    return [
        ready,
        replace(ready, hip=(30, 42), lean=-2, far_foot=(36, 0, "heel"), near_paw=(-12, 0),
                far_paw=(8, 4), tail=Wave(183, -30), scarf=Wave(190, 20, 10, 0.5)),
        replace(lunge, effects=(slash((42, 29), (19, 16), (-8, -1)),)),
        replace(lunge, hip=(34, 42), ears=0.2, near_paw=(8, 5), tail=Wave(165, -50), scarf=Wave(165, -20, 22, 0.4),
                effects=(slash((44, 31), (17, 15), (-4, -3)),)),
        replace(lunge, lean=2, head=(0, 0), mouth="set", near_foot=(28, 0, "flat"),
                far_foot=(38, 0, "flat"), near_paw=(5, 6), far_paw=(4, 6), tail=Wave(180, -80),
                scarf=Wave(175, -10, 22, 0.7)),
        Pose(lean=1, near_paw=(-3, 6), far_paw=(8, 6), far_foot=(36, 0, "flat"), tail=Wave(183, -105),
             scarf=Wave(188, 5, 16, 0.9)),
    ]


def cheer() -> list[Pose]:
    hop = (0, 1, 4, 5, 3, 0)
    twinkles = (((13, 15), 0), ((52, 11), 1), ((18, 5), 3), ((56, 33), 4), ((43, 5), 2), ((7, 24), 5))
    return [
        Pose(
            hip=(32, (42, 39, 36, 35, 37, 41)[i]),
            spine=7 if i == 0 else 8,
            head=(-1, 0),
            ears=(0.2, 0.4, 0.2, 0, 0, 0)[i],
            eyes="happy",
            mouth="open",
            near_foot=((29, 29, 28, 27, 28, 29)[i], hop[i] + (i == 3), "toe" if hop[i] else "flat"),
            far_foot=((35, 35, 36, 37, 36, 35)[i], hop[i] + (i == 3), "toe" if hop[i] else "flat"),
            near_paw=((-6, 5), (-8, 5), (-10, 3), (-11, 2), (-10, 3), (-7, 5))[i],
            far_paw=((9, 6), (10, 4), (12, 2), (12, 1), (12, 2), (10, 5))[i],
            tail=Wave(190, -80, 14, i / 6),
            scarf=Wave((165, 180, 170, 160, 150, 155)[i], 0, 20, i / 6),
            wind=0.4,
            effects=tuple(
                parts.SPARKLES[age].moved(at)
                for at, birth in twinkles
                if (age := (i - birth) % 6) < len(parts.SPARKLES)
            ),
        )
        for i in range(6)
    ]


def main() -> None:
    rows = [[draw(pose) for pose in poses] for poses in (idle(), walk(), run(), leap(), attack(), cheer())]
    image = sheet(rows, CELL_WIDTH, CELL_HEIGHT)
    write_png(Path(__file__).with_name("fox.png"), image, COLUMNS * CELL_WIDTH, len(rows) * CELL_HEIGHT)


if __name__ == "__main__":
    main()
