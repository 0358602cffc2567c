"""Fetches the sheets of games that the detector is not fitted on, into a folder laid out like the corpus.

The truth is the cell size in each game's own data files. Usage: fetch_other_games.py FOLDER GAME...
"""
import re
import struct
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

Listed = tuple[Path, int, int]


def attributes(tag: str) -> dict[str, str]:
    return dict(re.findall(r'(\w+)="([^"]*)"', tag))


def btanks(folder: Path) -> Iterator[Listed]:
    for tag in re.findall(r"<animation [^>]*>", (folder / "data/resources.xml").read_text()):
        given = attributes(tag)
        # An object with a single picture keeps the default size whatever its image's is.
        if given["model"] != "single-tile":
            size = given.get("size", "64")
            yield (folder / "data/tiles" / given["tile"], int(given.get("tile_width", size)),
                   int(given.get("tile_height", size)))


def warmux(folder: Path) -> Iterator[Listed]:
    for listing in sorted(folder.rglob("*.xml")):
        for name, tag in re.findall(r'<image file="(?:&\w+;)?([^"]*)">\s*(<grid [^>]*>)', listing.read_text()):
            width, _, height = attributes(tag).get("size", "").partition(",")
            if height:
                yield listing.parent / name, int(width), int(height)


def boswars(folder: Path) -> Iterator[Listed]:
    unit = r'Image *= *\{ *"file", *(GetCurrentLuaPath\(\) *\.\. *)?"/?([^"]*)", *"size", *\{ *(\d+), *(\d+)'
    missile = r'File *= *(GetCurrentLuaPath\(\) *\.\. *)?"/?([^"]*)",\s*Size *= *\{ *(\d+), *(\d+) *\}, *Frames'
    for script in sorted(folder.rglob("*.lua")):
        text = script.read_text(errors="replace")
        for beside, name, width, height in re.findall(unit, text) + re.findall(missile, text):
            yield (script.parent if beside else folder) / name, int(width), int(height)


def mrrescue(folder: Path) -> Iterator[Listed]:
    with zipfile.ZipFile(folder / "mrrescue.love") as game:
        game.extractall(folder)
    for script in sorted(folder.glob("*.lua")):
        for name, width, height, frames in re.findall(r"newAnimation\(img\.(\w+), *(\d+), *(\d+), *[\d.]+, *(\d+)",
                                                      script.read_text(errors="replace")):
            if int(frames) > 1:
                yield folder / "data" / f"{name}.png", int(width), int(height)


GAMES = {"btanks": ("btanks-data", btanks), "warmux": ("warmux-data", warmux),
         "boswars": ("boswars-data", boswars), "mrrescue": ("mrrescue", mrrescue)}


def main(into: Path, games: list[str]) -> None:
    into.mkdir(parents=True, exist_ok=True)
    rows = ["file kind cell_w cell_h margin spacing background frames"]
    seen: set[bytes] = set()
    for game in games:
        package, sheets_of = GAMES[game]
        with tempfile.TemporaryDirectory() as scratch:
            subprocess.run(["apt-get", "download", "-qq", package], cwd=scratch, check=True)
            subprocess.run(["dpkg", "-x", next(Path(scratch).glob("*.deb")), scratch], check=True)
            for path, cell_w, cell_h in sheets_of(Path(scratch) / "usr/share/games" / game):
                data = path.read_bytes() if path.suffix == ".png" and path.exists() else b""
                if not data or data in seen:
                    continue
                seen.add(data)
                width, height = struct.unpack(">II", data[16:24])
                frames = (width // cell_w) * (height // cell_h)
                # Mr. Rescue pads its sheets to powers of two. In the others, a cell that does not fit is a slip.
                if frames > 1 and (game == "mrrescue" or width % cell_w == height % cell_h == 0):
                    name = f"{game}-{len(rows)}-{path.stem}.png"
                    (into / name).write_bytes(data)
                    rows.append(f"{name} grid {cell_w} {cell_h} 0 0 alpha {frames}")
    (into / "truth.tsv").write_text("".join(row.replace(" ", "\t") + "\n" for row in rows))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
