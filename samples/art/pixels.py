"""Small pixel-art toolkit: sparse canvases, shapes, text-grid stamps, outlines, shading and PNG output.

Whole coordinates name pixel centres; x grows to the right and y grows downwards.
"""

from __future__ import annotations

import math
import struct
import zlib
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

Colour = tuple[int, int, int, int]
Pixel = tuple[int, int]
Point = tuple[float, float]
Shape = set[Pixel]
Palette = Mapping[str, Colour]

CLEAR: Colour = (0, 0, 0, 0)
NEIGHBOURS: tuple[Pixel, ...] = ((1, 0), (-1, 0), (0, 1), (0, -1))


class Ramp(NamedTuple):
    """The three tones of one material."""

    light: Colour
    base: Colour
    dark: Colour


def rgb(value: int) -> Colour:
    """Return the opaque colour written as 0xRRGGBB."""
    return (value >> 16 & 255, value >> 8 & 255, value & 255, 255)


def snap(value: float) -> int:
    """Round halves upwards, so that a shape keeps its form wherever it is placed."""
    return math.floor(value + 0.5)


def ellipse(centre: Point, radius_x: float, radius_y: float) -> Shape:
    """Return a filled, axis-aligned ellipse. Both radii must be positive."""
    cx, cy = centre
    return {
        (x, y)
        for y in range(math.floor(cy - radius_y), math.ceil(cy + radius_y) + 1)
        for x in range(math.floor(cx - radius_x), math.ceil(cx + radius_x) + 1)
        if ((x - cx) / radius_x) ** 2 + ((y - cy) / radius_y) ** 2 <= 1
    }


def line(start: Point, end: Point) -> Shape:
    """Return a line one pixel thick, including both ends."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    steps = max(1, math.ceil(max(abs(dx), abs(dy))))
    return {(snap(start[0] + dx * i / steps), snap(start[1] + dy * i / steps)) for i in range(steps + 1)}


def stroke(path: Sequence[Point], radii: Sequence[float]) -> Shape:
    """Sweep a disc along a path, blending between the radius given for each point."""
    shape: Shape = set()
    knots = list(zip(path, radii, strict=True))
    for ((x0, y0), r0), ((x1, y1), r1) in zip(knots, knots[1:]):
        steps = max(1, math.ceil(3 * math.hypot(x1 - x0, y1 - y0)))
        for i in range(steps + 1):
            t = i / steps
            radius = r0 + (r1 - r0) * t
            shape |= ellipse((x0 + (x1 - x0) * t, y0 + (y1 - y0) * t), radius, radius)
    return shape


def chain(start: Point, link: float, headings: Iterable[float]) -> list[Point]:
    """Return the joints of a chain of equal links. Headings are degrees anticlockwise from right."""
    joints = [start]
    for heading in headings:
        x, y = joints[-1]
        joints.append((x + link * math.cos(math.radians(heading)), y - link * math.sin(math.radians(heading))))
    return joints


def border(shape: Shape) -> Shape:
    """Return the pixels outside a shape that share a side with it."""
    return {(x + dx, y + dy) for x, y in shape for dx, dy in NEIGHBOURS} - shape


def rim(shape: Shape, dx: int, dy: int) -> Shape:
    """Return the pixels of a shape from which a step of (dx, dy) leaves it."""
    return {(x, y) for x, y in shape if (x + dx, y + dy) not in shape}


def smooth(shape: Shape) -> Shape:
    """Fill one-pixel dents and shave one-pixel bumps."""
    def touching(pixel: Pixel) -> int:
        return sum((pixel[0] + dx, pixel[1] + dy) in shape for dx, dy in NEIGHBOURS)

    return {p for p in shape if touching(p) > 1} | {p for p in border(shape) if touching(p) > 2}


class Canvas:
    """An unbounded image that stores only its painted pixels. Painting replaces; it does not blend."""

    def __init__(self, pixels: Mapping[Pixel, Colour] | None = None) -> None:
        self.pixels: dict[Pixel, Colour] = dict(pixels or {})

    def shape(self) -> Shape:
        """Return the painted pixels."""
        return set(self.pixels)

    def bounds(self) -> tuple[int, int, int, int]:
        """Return (x, y, width, height) of the painted area, or all zeros when nothing is painted."""
        if not self.pixels:
            return (0, 0, 0, 0)
        xs, ys = [x for x, _ in self.pixels], [y for _, y in self.pixels]
        return (min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)

    def fill(self, shape: Iterable[Pixel], colour: Colour) -> Canvas:
        """Paint a shape in one colour and return this canvas."""
        self.pixels.update(dict.fromkeys(shape, colour))
        return self

    def shade(self, shape: Shape, ramp: Ramp, light: Pixel = (0, -1), dark: Pixel = (0, 1)) -> Canvas:
        """Paint a shape with lit and shadowed rims, each given as a side and depth, and return this canvas."""
        return self.fill(shape, ramp.base).fill(rim(shape, *light), ramp.light).fill(rim(shape, *dark), ramp.dark)

    def paste(self, other: Canvas, at: Pixel = (0, 0)) -> Canvas:
        """Paint another canvas with its origin at a pixel and return this canvas."""
        self.pixels.update(other.moved(at).pixels)
        return self

    def moved(self, by: Pixel) -> Canvas:
        """Return a translated copy."""
        return Canvas({(x + by[0], y + by[1]): c for (x, y), c in self.pixels.items()})

    def turned(self, quarters: int) -> Canvas:
        """Return a copy rotated anticlockwise about the origin by quarter turns."""
        pixels = self.pixels
        for _ in range(quarters % 4):
            pixels = {(y, -x): c for (x, y), c in pixels.items()}
        return Canvas(pixels)

    def leaned(self, slope: float) -> Canvas:
        """Return a copy whose rows slide right by `slope` pixels for each row above the origin."""
        return Canvas({(x + snap(-y * slope), y): c for (x, y), c in self.pixels.items()})

    def recoloured(self, swaps: Mapping[Colour, Colour]) -> Canvas:
        """Return a copy with some colours exchanged."""
        return Canvas({p: swaps.get(c, c) for p, c in self.pixels.items()})

    def outlined(self, colour: Colour) -> Canvas:
        """Return a copy with a one-pixel outline."""
        return Canvas(self.pixels).fill(border(self.shape()), colour)


def stamp(grid: str, palette: Palette, origin: Pixel = (0, 0)) -> Canvas:
    """Read whitespace-separated rows of palette letters. A dot is clear; the `origin` cell lands on (0, 0)."""
    return Canvas({
        (x - origin[0], y - origin[1]): palette[letter]
        for y, row in enumerate(grid.split())
        for x, letter in enumerate(row)
        if letter != "."
    })


def sheet(rows: Sequence[Sequence[Canvas]], cell_width: int, cell_height: int) -> Canvas:
    """Lay frames out on a grid. Raise ValueError if a frame spills out of its cell."""
    result = Canvas()
    for row, frames in enumerate(rows):
        for column, frame in enumerate(frames):
            x, y, width, height = frame.bounds()
            if x < 0 or y < 0 or x + width > cell_width or y + height > cell_height:
                raise ValueError(f"row {row}, column {column}: {frame.bounds()} does not fit the cell")
            result.paste(frame, (column * cell_width, row * cell_height))
    return result


def write_png(path: Path, canvas: Canvas, width: int, height: int) -> None:
    """Write the area from (0, 0) to (width, height) as an 8-bit RGBA PNG."""
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    scanlines = bytearray()
    for y in range(height):
        scanlines.append(0)  # Filter type: none.
        for x in range(width):
            scanlines.extend(canvas.pixels.get((x, y), CLEAR))
    path.write_bytes(
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
        + chunk(b"IDAT", zlib.compress(scanlines, 9))
        + chunk(b"IEND", b"")
    )
