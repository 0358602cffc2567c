"""Writes the runtime as one header and one source file, with its libraries inside.

The sources become one unit, so their private names must differ across the whole runtime.
"""

import argparse
import re
from pathlib import Path

RUNTIME = Path(__file__).resolve().parent.parent
PUBLIC = RUNTIME / "include" / "flipsheet"
INCLUDE = re.compile(r'\s*#\s*include\s*([<"])([^>"]+)[>"]')
LIBRARY_HEADER = re.compile(r"nlohmann/|stb_\w+\.h|xxhash\.h")

HEADER = """\
// Flipsheet {version}: the runtime. Compile flipsheet.cpp, as C++20, with the game. Generated: do not edit.
//
// It has `Sheet` and `Group` for SDL2 when SDL2's headers are on the include path. For every file, flipsheet.cpp too,
// define FLIPSHEET_SDL3 to have them for SDL3, or FLIPSHEET_NO_SDL to leave them out.
// C, and C++ before C++20, get the C interface alone. The licences of the libraries inside are in flipsheet.cpp.
#pragma once

{c}
#if defined(__cplusplus) && (__cplusplus > 201703L || (defined(_MSVC_LANG) && _MSVC_LANG > 201703L))
#define FLIPSHEET_HAS_CPP
{core}
#if !defined(FLIPSHEET_NO_SDL) && (defined(FLIPSHEET_SDL3) || __has_include(<SDL_render.h>))
#define FLIPSHEET_HAS_SDL
{sdl}
#endif
#endif
"""

SOURCE = """\
// Flipsheet {version}: the runtime. Generated: do not edit.
//
// It holds stb_image and xxHash, each with its licence in its own text below, and nlohmann/json, under this one:
//
{licence}

#include "flipsheet.hpp"

#ifndef FLIPSHEET_HAS_CPP
#error "Compile flipsheet.cpp as C++20."
#endif

// Only the libraries' system headers would have been spared these.
#if defined(__GNUC__)
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-parameter"
#endif
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wsubobject-linkage"
#if __GNUC__ < 13  // It raises these falsely.
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#pragma GCC diagnostic ignored "-Wrestrict"
#pragma GCC diagnostic ignored "-Wuninitialized"
#endif
#endif

{core}
#ifdef FLIPSHEET_HAS_SDL
{sdl}
#endif
"""


class Joiner:
    """Puts each of our files, and of the libraries', in the place where it is first included."""

    def __init__(self, libraries: list[Path]) -> None:
        self.libraries = libraries
        self.seen: set[Path] = set()

    def find(self, including: Path, quoted: bool, name: str) -> Path | None:
        if LIBRARY_HEADER.match(name):
            folders = self.libraries
        elif RUNTIME in including.parents and (quoted or name.startswith("flipsheet/")):
            folders = [including.parent, RUNTIME.parent, PUBLIC.parent]
        else:
            return None
        for folder in folders:
            if (folder / name).is_file():
                return (folder / name).resolve()
        raise SystemExit(f"{including}: cannot find {name}")

    def join(self, files: list[Path]) -> str:
        return "".join(self.text_of(file) for file in files)

    def text_of(self, file: Path) -> str:
        if file in self.seen:
            return ""
        self.seen.add(file)
        lines = [f"// ---- {file.relative_to(RUNTIME).as_posix()}\n"] if RUNTIME in file.parents else []
        for line in file.read_text(encoding="utf-8").splitlines():
            match = INCLUDE.match(line)
            included = self.find(file, match[1] == '"', match[2]) if match else None
            if included:
                lines.append(self.text_of(included))
            elif line.strip() != "#pragma once":
                lines.append(line + "\n")
        return "".join(lines)


def sources(*folders: str) -> list[Path]:
    return [file for folder in folders for file in sorted((RUNTIME / folder).glob("*.cpp"))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--version", required=True)
    parser.add_argument("--json-licence", type=Path, required=True)
    parser.add_argument("--libraries", type=Path, nargs="+", required=True, help="folders of the libraries' headers")
    arguments = parser.parse_args()
    if not arguments.json_licence.is_file():
        raise SystemExit("The licence of nlohmann/json was not found. Give CMake -DFLIPSHEET_JSON_LICENCE=FILE.")
    licence = arguments.json_licence.read_text(encoding="utf-8").splitlines()

    joiner = Joiner(arguments.libraries)
    header = HEADER.format(version=arguments.version, c=joiner.join([PUBLIC / "flipsheet.h"]),
                           core=joiner.join([PUBLIC / "draw.hpp"]), sdl=joiner.join([PUBLIC / "sdl.hpp"]))
    if left_out := sorted(set(PUBLIC.rglob("*.hpp")) - joiner.seen):
        raise SystemExit(f"Neither draw.hpp nor sdl.hpp includes {left_out[0]}")
    source = SOURCE.format(version=arguments.version, licence="\n".join(f"// {line}".rstrip() for line in licence),
                           core=joiner.join(sources("base", "atlas", "import", "draw", "c")),
                           sdl=joiner.join(sources("sdl")))
    arguments.folder.mkdir(parents=True, exist_ok=True)
    (arguments.folder / "flipsheet.hpp").write_text(header, encoding="utf-8")
    (arguments.folder / "flipsheet.cpp").write_text(source, encoding="utf-8")


if __name__ == "__main__":
    main()
