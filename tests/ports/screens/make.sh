#!/usr/bin/env bash
# make.sh BUILD FOLDER: exports atlases into FOLDER, with scenes.json and the SDL runtime's picture of each scene.
# BUILD is a CMake build folder in which flipsheet_cli and draw-scenes have been built.
set -euo pipefail
export LIBGL_ALWAYS_SOFTWARE=1 SDL_VIDEODRIVER=x11
xvfb-run -a python3 -B "$(dirname "${BASH_SOURCE[0]}")/scenes.py" "$1/bin/flipsheet" "$1/tests/bin/draw-scenes" "$2"
