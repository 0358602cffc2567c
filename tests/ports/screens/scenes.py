"""scenes.py FLIPSHEET DRAW-SCENES FOLDER: the scenes that each engine must draw as the SDL runtime does.

A screen is right when no more than `strays` of its pixels have a channel that is further than `tolerance` from the
picture's.
"""

import json
import math
import struct
import subprocess
import sys
import zlib
from pathlib import Path
from random import Random
from typing import Any

SIDE = 128
BACKGROUND = [40, 90, 140]
FOX = Path(__file__).resolve().parents[3] / "samples/art/fox.flipsheet"
FACINGS = ["down", "left", "up", "right"]
POSES: list[dict[str, Any]] = [
    {}, {}, {"flip_x": True}, {"flip_x": True}, {"flip_y": True}, {"scale": 2}, {"scale": 2, "flip_x": True},
    {"rotation": 90}, {"rotation": 270, "flip_x": True}, {"stretch": [2, 1], "flip_x": True, "flip_y": True},
    {"rotation": 33}, {"rotation": -110, "flip_x": True, "scale": 2}]


def write_png(path: Path, width: int, rgba: bytes) -> None:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    rows = [b"\0" + rgba[start:start + 4 * width] for start in range(0, len(rgba), 4 * width)]
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", width, len(rows), 8, 6, 0, 0, 0))
                     + chunk(b"IDAT", zlib.compress(b"".join(rows))) + chunk(b"IEND", b""))


def write_rings(path: Path, cell: int, radius: float, seed: int) -> str:
    """Eight cells, each an oval ring of coloured blocks, some translucent. Its hollow is what dicing drops."""
    def pixel(x: int, y: int) -> bytes:
        index, x = divmod(x, cell)
        far = math.hypot((x - cell / 2 - index % 3) * (1.3 if index % 2 else 1), y - cell / 2 + index % 4)
        if not radius - 8 < far < radius:
            return bytes(4)
        rng = Random(f"{seed} {index} {x // 3} {y // 3}")
        return rng.randbytes(3) + bytes([rng.choice([60, 128, 255, 255])])

    write_png(path, 8 * cell, b"".join(pixel(x, y) for y in range(cell) for x in range(8 * cell)))
    return str(path)


def export_atlases(flipsheet: str, folder: Path) -> dict[str, str]:
    """By the name of their scenes, the atlases' paths."""
    def rings(name: str, cell: int, radius: int) -> list[str]:
        clips = [f"--clip=walk_{side}={2 * i}-{2 * i + 1}" for i, side in enumerate(FACINGS)]
        return [write_rings(folder / f"{name}.png", cell, radius, 0), f"--cell={cell}x{cell}", "--pivot=center", *clips]

    small, large = rings("small", 48, 18), rings("large", 120, 56)
    slots = [f"--slot={slot}={write_rings(folder / f'{look}.png', 48, radius, radius)}"
             for slot, look, radius in [("cape", "red", 21), ("hat", "cap", 14), ("hat", "crown", 16)]]
    # With what the atlas must hold for its scenes to prove anything.
    exports = {
        "plain": ([str(FOX)], '"frames"'), "pages": ([str(FOX), "--max-size=128"], "page1"),
        "rotated": ([str(FOX), "--rotate"], '"rotated": true'), "dressed": ([*small, *slots, "--rotate"], '"slots"'),
        "additive": (small, '"sets"'), "diced": ([*large, "--dice", "--rotate", "--max-size=256"], '"pieces"'),
        "scaled": ([*large, "--scale=1,0.5"], '"scale": 0.5'),
        "premultiplied": ([*small, "--premultiply"], '"premultiplied": true')}
    paths = {}
    for name, (arguments, needed) in exports.items():
        subprocess.run([flipsheet, "export", *arguments, "--force", "-o", folder / name / "hero.json"], check=True,
                       stdout=subprocess.DEVNULL)
        paths[name] = f"{name}/hero@0.5x.json" if name == "scaled" else f"{name}/hero.json"
        if needed not in (folder / paths[name]).read_text():
            raise SystemExit(f"The {name} atlas has no {needed}.")
    add_what_only_projects_have(folder / paths["dressed"], folder / paths["additive"])
    (folder / "no-page.json").write_bytes((folder / paths["plain"]).read_bytes())  # For loaders to refuse.
    return paths


def add_what_only_projects_have(dressed: Path, additive: Path) -> None:
    atlas = json.loads(dressed.read_text())
    for index, clip in enumerate(atlas["meta"]["flipsheet"]["clips"]):
        clip["steps"][index % 2] |= {"behind": [{"name": "cape"}], "offset": [3, -2]}
    dressed.write_text(json.dumps(atlas))
    atlas = json.loads(additive.read_text())
    atlas["meta"]["flipsheet"]["version"] = 2
    for clip in atlas["meta"]["flipsheet"]["clips"]:
        clip["additive"] = True
    additive.write_text(json.dumps(atlas))


def make_scene(rng: Random, name: str, atlas: str, index: int) -> dict[str, Any]:
    fox = name in ("plain", "pages", "rotated")
    pose = POSES[index]
    if name in ("diced", "scaled"):  # They fill the screen already.
        pose = {key: value for key, value in pose.items() if key != "scale"}
    return {"name": f"{name}-{index}", "atlas": atlas,
            "clip": rng.choice(["idle", "run", "attack", "cheer"]) if fox else "walk",
            "seconds": rng.randrange(1000) / 1000 + 0.0005,
            "face": None if fox else rng.choice([[1, 0], [-1, 0.2], [0, -1], [0.3, 1]]),
            "wear": {"cape": "red", "hat": rng.choice(["cap", "crown"])} if name == "dressed" else {},
            "x": rng.randint(60, 68), "y": rng.randint(60, 68), "pose": pose, "picture": f"{name}-{index}.png",
            # Renderers round blends differently, and place a slanted edge to different fractions of a pixel.
            "tolerance": 2, "strays": 0 if pose.get("rotation", 0) % 90 == 0 else 90}


def main() -> None:
    flipsheet, draw, folder = sys.argv[1], sys.argv[2], Path(sys.argv[3])
    folder.mkdir(parents=True, exist_ok=True)
    rng = Random(1)
    scenes = [make_scene(rng, name, atlas, index) for name, atlas in export_atlases(flipsheet, folder).items()
              for index in range(len(POSES))]
    (folder / "scenes.json").write_text(json.dumps({"side": SIDE, "background": BACKGROUND, "scenes": scenes}))
    drawn = subprocess.run([draw, folder / "scenes.json"], check=True, stdout=subprocess.PIPE).stdout
    size = SIDE * SIDE * 4
    for index, scene in enumerate(scenes):
        rgba = bytearray(drawn[index * size:(index + 1) * size])
        rgba[3::4] = b"\xff" * SIDE * SIDE
        if sum(list(rgba[at:at + 3]) != BACKGROUND for at in range(0, size, 4)) < 400:
            raise SystemExit(f"Too little of {scene['name']} is on the screen.")
        write_png(folder / scene["picture"], SIDE, bytes(rgba))


if __name__ == "__main__":
    main()
