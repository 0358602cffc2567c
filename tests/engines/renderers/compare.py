"""compare.py PROGRAMS FOLDER [SEED]: draws the same random scenes through each renderer, and compares the pixels."""

import json
import random
import struct
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

SIDE = 128
BACKGROUND = (40, 90, 140)
SCENES_OF_A_KIND = 20
BLENDS = {"no blending": 0, "add": 2, "modulate": 4, "multiply": 8}
KINDS = ["plain", "flips", "scale", "quarter turns", "rotation", "tint", "stretch", "flash", "nine-slice", *BLENDS,
         "linear", "unsnapped", "groups with zoom", "turned groups"]
# With how far a channel may differ: the two software renderers round their blends differently.
PAIRS = [("sdl2", "sdl3", 0), ("sdl2", "raylib", 0), ("sdl2-software", "sdl3-software", 6)]

Pixel = tuple[int, int, int]


@dataclass
class Call:
    """In the order that scene.h reads."""
    clip: str
    seconds: float
    position: tuple[float, float]
    layer: int = 0
    scale: float = 1
    rotation: float = 0
    stretch: tuple[float, float] = (1, 1)
    size: tuple[float, float] = (0, 0)
    alpha: float = 1
    flash: float = 0
    blend: int = 1
    flips: tuple[int, int] = (0, 0)
    snap: int = 1
    tile: int = 0
    linear: int = 0
    tint: Pixel = (255, 255, 255)
    flash_color: Pixel = (255, 255, 255)

    def line(self) -> str:
        parts = (value if isinstance(value, tuple) else (value,) for value in vars(self).values())
        return " ".join(str(number) for part in parts for number in part)


@dataclass
class Scene:
    kind: str
    view: str = "0 0 1 0"
    calls: list[Call] = field(default_factory=list)

    def text(self) -> str:
        lines = [f"{int('groups' in self.kind)} {len(self.calls)} {self.view}"] + [call.line() for call in self.calls]
        return "\n".join(lines) + "\n"


def write_atlas(folder: Path, rng: random.Random) -> Path:
    """Two pages of noise with clear and translucent pixels. Each has a trimmed frame, a rotated one and a panel."""
    textures, frames = [], []
    for page in range(2):
        noise = bytes(byte for _ in range(107 * 43)
                      for byte in (*rng.randbytes(3), rng.choice([0, 128, 255, 255, 255, 255])))
        (folder / f"page{page}.tga").write_bytes(struct.pack("<2xB9xHHBB", 2, 107, 43, 32, 0x28) + noise)
        entries = []
        for index, (w, h) in enumerate([(13, 17), (20, 11), (15, 15)]):
            trim = 2 if index == 0 else 0
            entries.append({"filename": f"{page}-{index}", "frame": {"x": 2 + 20 * index, "y": 2, "w": w, "h": h},
                            "rotated": index == 1, "spriteSourceSize": {"x": trim, "y": trim},
                            "sourceSize": {"w": w + 3 * trim, "h": h + trim},
                            "borders": {"left": 4, "top": 3, "right": 5, "bottom": 4}})
            frames.append({"name": f"{page}-{index}", "pivot": [6, 9]})
        textures.append({"image": f"page{page}.tga", "size": {"w": 107, "h": 43}, "frames": entries})
    steps = [{"frame": frame["name"], "offset": [index % 3, -index]} for index, frame in enumerate(frames)]
    clips = [{"name": "all", "frame_time": "100ms", "steps": steps}]
    atlas = {"textures": textures, "meta": {"flipsheet": {"version": 1, "frames": frames, "clips": clips}}}
    (folder / "atlas.json").write_text(json.dumps(atlas))
    return folder / "atlas.json"


def make_call(kind: str, rng: random.Random) -> Call:
    def color() -> Pixel:
        return rng.randrange(256), rng.randrange(256), rng.randrange(256)

    call = Call("all", rng.uniform(0, 2), (rng.uniform(5, 120), rng.uniform(5, 120)), rng.randrange(3))
    if kind != "plain":
        call.flips = rng.randrange(2), rng.randrange(2)
    if kind not in ("plain", "flips"):
        call.scale = rng.choice([1, 2, 3])
    if kind == "quarter turns":
        call.rotation = rng.choice([90, 180, 270, -90])
    if kind in ("rotation", "turned groups"):
        call.rotation = rng.uniform(-360, 360)
    if kind == "tint" or "groups" in kind:
        call.tint, call.alpha = color(), rng.uniform(0.3, 1)
    if kind == "stretch":
        call.stretch = rng.uniform(0.5, 2), rng.uniform(0.5, 2)
    if kind == "flash" or "groups" in kind:
        call.flash, call.flash_color = rng.choice([0, 1, rng.random()]), color()
    if kind == "nine-slice":
        call.size, call.tile = (rng.randrange(6, 50), rng.randrange(6, 50)), rng.randrange(2)
    if kind in BLENDS:
        call.blend = rng.choice([1, BLENDS[kind], BLENDS[kind]])
    if kind == "linear":
        call.linear = rng.randrange(2)
    if kind == "unsnapped":
        call.snap, call.scale = 0, rng.uniform(0.7, 3)
    return call


def make_scene(kind: str, rng: random.Random) -> Scene:
    if "groups" not in kind:
        return Scene(kind, calls=[make_call(kind, rng) for _ in range(4)])
    view = f"{rng.uniform(-10, 40)} {rng.uniform(-10, 40)} {rng.choice([1, 2, rng.uniform(0.6, 3)])} {rng.randrange(2)}"
    return Scene(kind, view, [make_call(kind, rng) for _ in range(30)])


def draw(folder: Path, name: str, command: list[str], count: int) -> list[list[Pixel]]:
    output = folder / f"{name}.rgba"
    subprocess.run([command[0], folder / "atlas.json", folder / "scenes.txt", output, *command[1:]], check=True)
    data = output.read_bytes()
    if len(data) != count * SIDE * SIDE * 4:
        raise SystemExit(f"{name} did not draw every scene.")
    pixels = list(zip(data[0::4], data[1::4], data[2::4]))
    return [pixels[start:start + SIDE * SIDE] for start in range(0, len(pixels), SIDE * SIDE)]


def main() -> None:
    programs, folder = Path(sys.argv[1]), Path(sys.argv[2])
    rng = random.Random(int(sys.argv[3]) if len(sys.argv) > 3 else 1)
    folder.mkdir(parents=True, exist_ok=True)
    write_atlas(folder, rng)
    scenes = [make_scene(kind, rng) for kind in KINDS for _ in range(SCENES_OF_A_KIND)]
    (folder / "scenes.txt").write_text("".join(scene.text() for scene in scenes))
    commands = {"sdl2": [f"{programs}/draw-sdl", "opengl"], "sdl3": [f"{programs}/draw-sdl3", "opengl"],
                "raylib": [f"{programs}/draw-raylib"], "sdl2-software": [f"{programs}/draw-sdl", "software"],
                "sdl3-software": [f"{programs}/draw-sdl3", "software"]}
    drawn = {name: draw(folder, name, command, len(scenes)) for name, command in commands.items()}

    failed = False
    for kind in KINDS:
        indices = [index for index, scene in enumerate(scenes) if scene.kind == kind]
        painted = sum(pixel != BACKGROUND for index in indices for pixel in drawn["sdl2"][index])
        line = f"{kind:17}{painted:7} pixels drawn. Wrong:"
        failed |= painted < 5000
        for one, other, allowed in PAIRS:
            if allowed and kind == "no blending":
                continue  # The two SDLs' software renderers treat its alpha differently.
            wrong = sum(max(abs(a - b) for a, b in zip(p, q)) > allowed for index in indices
                        for p, q in zip(drawn[one][index], drawn[other][index]) if p != q)
            line += f"  {other} {wrong}"
            # SDL works a turned rectangle's corners out again, which can tip a pixel that lies on an edge.
            failed |= wrong > (painted // 10000 if kind == "rotation" else 0)
        print(line)
    if failed:
        raise SystemExit(f"The renderers disagree. Their pixels are in {folder}.")


if __name__ == "__main__":
    main()
