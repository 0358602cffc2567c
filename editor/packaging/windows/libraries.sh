#!/usr/bin/env bash
# Builds Flipsheet's libraries for Windows from Debian 13's sources, into /opt/windows. Each is built once.
# Qt and SDL become DLLs, and the small ones are linked in.
set -euo pipefail
prefix=/opt/windows
toolchain=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)/mingw.cmake
mkdir -p "$prefix"/{built,include,lib,share/notices} /usr/src/windows

# library SOURCE_PACKAGE COMMAND...: runs the command in the unpacked source.
library() {
    local name=$1 folder=/usr/src/windows/$1
    shift
    [[ -f $prefix/built/$name ]] && return
    echo "Building $name for Windows, with its log in $folder.log" >&2
    if [[ ! -d $folder/out ]]; then  # Or else a build that was stopped goes on.
        rm -rf "$folder"
        mkdir "$folder"
        (cd "$folder" && fetch --tar-only "$name" && tar -xf "$name"_*.orig.tar.?z --strip-components=1)
    fi
    cd "$folder"
    "$@" >"$folder.log" 2>&1
    touch "$prefix/built/$name"
    rm -r "$folder"
}

fetch() { apt-get -qq -o APT::Sandbox::User=root source "$@"; }

# shipped COMMAND...: first applies Debian's fixes, and keeps the licences under the name and version of the source.
shipped() {
    local patch name=${PWD##*/}
    fetch --diff-only "$name"
    local changes=("$name"_*.debian.tar.*)
    tar -xf "${changes[0]}"
    if [[ -f debian/patches/series && ! -d out ]]; then
        while read -r patch _; do
            [[ $patch =~ ^(#|$) ]] || patch -p1 --input "debian/patches/$patch"
        done <debian/patches/series
    fi
    "$@"
    cp debian/copyright "$prefix/share/notices/${changes[0]%.debian.tar.*}.txt"
}

with_cmake() {
    cmake -B out -G Ninja --toolchain "$toolchain" -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_POLICY_VERSION_MINIMUM=3.5 -DBUILD_TESTING=OFF "$@"
    cmake --build out --parallel "$(nproc)"
    cmake --install out --strip
}

giflib() {
    x86_64-w64-mingw32-gcc-posix -O2 -c {d,e}gif_lib.c gif_{err,hash}.c gifalloc.c openbsd-reallocarray.c
    x86_64-w64-mingw32-ar rcs "$prefix/lib/libgif.a" ./*.o
    cp gif_lib.h "$prefix/include"
}

# Debian's source has no wintab.h, which only tablet events need. A pen still works as a mouse.
unused=(sql network dbus printsupport concurrent xml pkg_config vulkan tabletevent pdf textodfwriter textmarkdownreader
    textmarkdownwriter mdiarea wizard calendarwidget datetimeedit lcdnumber columnview fontdialog fontcombobox
    graphicsview splashscreen style_windowsvista)
mapfile -t unused < <(printf -- '-DFEATURE_%s=OFF\n' "${unused[@]}")
library qt6-base shipped with_cmake -DINPUT_opengl=no -DQT_UNITY_BUILD=ON -DFEATURE_optimize_size=ON "${unused[@]}"
library qt6-svg shipped with_cmake -DQT_UNITY_BUILD=ON
library libsdl2 shipped with_cmake -DSDL_STATIC=OFF -DSDL_TEST=OFF
library libdeflate shipped with_cmake -DLIBDEFLATE_BUILD_{SHARED_LIB,GZIP}=OFF
library libwebp shipped with_cmake \
    -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,WEBPMUX,EXTRAS}=OFF
library libyaml shipped with_cmake -DINSTALL_CMAKE_DIR=lib/cmake/yaml
library pugixml shipped with_cmake
library giflib shipped giflib
library libpng1.6 with_cmake -DPNG_{SHARED,TESTS,TOOLS}=OFF  # For the tests alone.

# These are headers alone, the same for every system. The rest of /usr/include must stay out of sight.
ln -sf /usr/include/{stb,nlohmann,CLI,xxhash.h} "$prefix/include"
mkdir -p "$prefix/share/cmake"
cp -r /usr/share/cmake/{CLI11,nlohmann_json} "$prefix/share/cmake"
