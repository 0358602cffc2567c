#!/usr/bin/env bash
# Fetches four games' sprites from Debian into FOLDER/supertux, frozenbubble, wesnoth and lincity.
set -euo pipefail

mkdir -p "${1:?usage: fetch_sets.sh FOLDER}"
cd "$1"

# fetch NAME PACKAGE PATH
fetch() {
    [[ ! -d $1 ]] || return 0
    rm -rf partial
    mkdir partial
    (cd partial && apt-get download -qq "$2")
    dpkg-deb --fsys-tarfile partial/*.deb | tar -x -C partial "./usr/share/games/$3"
    mv "partial/usr/share/games/$3" "$1"
    rm -rf partial
}

fetch supertux supertux-data supertux2/images/creatures
fetch frozenbubble frozen-bubble-data frozen-bubble/gfx/pinguins
fetch wesnoth wesnoth-1.16-data wesnoth/1.16/data/core/images/units
fetch lincity lincity-ng-data lincity-ng/images/tiles
