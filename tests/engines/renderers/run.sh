#!/usr/bin/env bash
# run.sh FOLDER: installs the runtime in FOLDER, draws the same scenes through SDL2, SDL3 and raylib, and runs the raylib
# and pygame samples.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$here/../../..
"$here/get_libraries.sh" "$1/libraries"
cd "$1"

settings=(-G Ninja --log-level=WARNING --no-warn-unused-cli -DCMAKE_BUILD_TYPE=None
    "-DCMAKE_CXX_COMPILER_LAUNCHER=$(command -v ccache || true)")
if [[ -d libraries/sdl3 ]]; then settings+=("-DSDL3_DIR=$PWD/libraries/sdl3/lib/cmake/SDL3"); fi
export PKG_CONFIG_PATH=$PWD/libraries/raylib${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}

cmake -S "$root" -B runtime "${settings[@]}" -DFLIPSHEET_CLI=OFF -DFLIPSHEET_EDITOR=OFF -DCMAKE_INSTALL_LIBDIR=lib \
    "-DCMAKE_INSTALL_PREFIX=$PWD/installed" -DCMAKE_INSTALL_MESSAGE=NEVER -DCMAKE_COMPILE_WARNING_AS_ERROR=ON
cmake --build runtime --target install
settings+=("-DCMAKE_PREFIX_PATH=$PWD/installed")
cmake -S "$here" -B programs "${settings[@]}" "-DADAPTERS=sdl;sdl3"
cmake --build programs
# A game that has only one of the two must find the package as well.
cmake -S "$here" -B only-sdl2 "${settings[@]}" -DADAPTERS=sdl -DCMAKE_DISABLE_FIND_PACKAGE_SDL3=ON
cmake -S "$here" -B only-sdl3 "${settings[@]}" -DADAPTERS=sdl3 -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON

export LIBGL_ALWAYS_SOFTWARE=1 SDL_VIDEODRIVER=x11
xvfb-run -a python3 "$here/compare.py" programs scenes

expect_footsteps() {
    local printed
    printed=$(xvfb-run -a "${@:2}" | tail -n 1)
    echo "The $1 sample: $printed"
    [[ $printed == "8 footsteps" ]]
}
# Debian's pygame is for Debian's Python, which need not be the first on the PATH.
python=python3
python3 -c 'import pygame' &>/dev/null || python=/usr/bin/python3
fox=$root/samples/starter/art/fox.json
expect_footsteps raylib programs/raylib-sample "$fox" --demo
expect_footsteps pygame "$python" "$root/samples/pygame/main.py" "$fox" --library installed/lib/libflipsheet.so \
    --demo scenes/pygame.png
