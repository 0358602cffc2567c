#!/usr/bin/env bash
# get_libraries.sh FOLDER: puts SDL3 in FOLDER/sdl3 and raylib in FOLDER/raylib, unless the system or FOLDER has them.
set -euo pipefail
mkdir -p "$1"
cd "$1"

if ! pkg-config --exists sdl3 && [[ ! -f sdl3/lib/pkgconfig/sdl3.pc ]]; then
    if ! command -v micromamba >/dev/null; then
        echo "Install SDL3 (libsdl3-dev from Debian 13 on), or micromamba, which then fetches it." >&2
        exit 1
    fi
    micromamba create --yes --quiet --prefix "$PWD/sdl3" --channel conda-forge sdl3
fi

# Only Debian's newest suite has raylib, and its binary needs that suite's C library. So its source is built, on SDL2.
if ! pkg-config --exists raylib && [[ ! -f raylib/raylib.pc ]]; then
    # shellcheck disable=SC2016  # apt expands it.
    archive=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p) || true
    if [[ -z $archive ]]; then
        echo "Install raylib 5 or later, so that pkg-config finds it." >&2
        exit 1
    fi
    mkdir -p raylib/lists/partial
    cd raylib
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $archive sid main" >sources.list
    apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD")
    "${apt[@]}" update
    "${apt[@]}" source --download-only raylib
    tar -xf raylib_*.orig.tar.* --strip-components=1
    read -ra sdl <<<"$(pkg-config --cflags sdl2)"
    cc -c -w -fPIC -D_GNU_SOURCE -DPLATFORM_DESKTOP_SDL -DUSING_SDL2_PROJECT -DGRAPHICS_API_OPENGL_33 "${sdl[@]}" \
        src/{rcore,rshapes,rtextures,rtext}.c
    ar rcs libraylib.a ./*.o
    cat >raylib.pc <<'END'
Name: raylib
Description: raylib's window, shapes, textures and text, on SDL2
Version: 0
Requires: sdl2
Cflags: -I${pcfiledir}/src
Libs: -L${pcfiledir} -lraylib -lm
END
fi
