#!/usr/bin/env bash
# in_debian.sh NAME SUITE [PACKAGE...] -- COMMAND...: runs the command, as root, in a bare Debian that has the packages.
# That Debian is a folder, ~/.cache/flipsheet/NAME, made once and kept. It sees the checkout at the checkout's own path,
# and the corpus and the X displays. The mounts belong to the command alone, so the folder can always be deleted safely.
set -euo pipefail
checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
roots=${FLIPSHEET_ROOTS:-${XDG_CACHE_HOME:-$HOME/.cache}/flipsheet}
if ((EUID != 0)); then
    mkdir -p "$checkout/build"  # So that it stays the user's.
    exec sudo --preserve-env=DISPLAY,FLIPSHEET_CORPUS env FLIPSHEET_ROOTS="$roots" "$0" "$@"
fi

folder=$roots/$1 suite=$2 packages=()
shift 2
while [[ $1 != -- ]]; do packages+=("$1") && shift; done
shift

inside() {
    # shellcheck disable=SC2016  # The inner shell expands them.
    unshare --mount bash -ec '
        folder=$1 checkout=$2
        shift 2
        for path in /dev /proc /tmp/.X11-unix "$checkout" ${FLIPSHEET_CORPUS:+"$FLIPSHEET_CORPUS"}; do
            mkdir -p "$path" "$folder$path"
            mount --rbind "$path" "$folder$path"
        done
        exec chroot "$folder" env -i -C "$checkout" HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin \
            DEBIAN_FRONTEND=noninteractive CCACHE_SLOPPINESS=pch_defines,time_macros ${DISPLAY:+"DISPLAY=$DISPLAY"} \
            ${FLIPSHEET_CORPUS:+"FLIPSHEET_CORPUS=$FLIPSHEET_CORPUS"} "$@"' - "$folder" "$checkout" "$@"
}

if [[ ! -f $folder/.made ]]; then
    # shellcheck disable=SC2016  # apt expands it.
    archive=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    mkdir -p "$folder"
    echo "Making a Debian $suite in $folder" >&2
    unshare --mount debootstrap --variant=minbase "$suite" "$folder" ${archive:+"$archive"} >/dev/null
    sed -i 'p;s/^deb /deb-src /' "$folder/etc/apt/sources.list"
    echo force-unsafe-io >"$folder/etc/dpkg/dpkg.cfg.d/quick"
    touch "$folder/.made"
fi
missing=()
for package in "${packages[@]}"; do
    [[ $(dpkg-query --admindir="$folder/var/lib/dpkg" -W -f '${db:Status-Abbrev}' "$package" 2>/dev/null) == ii* ]] ||
        missing+=("$package")
done
if ((${#missing[@]})); then
    echo "Installing ${missing[*]} in $folder" >&2
    inside apt-get update -qq
    inside apt-get install -qqy --no-install-recommends "${missing[@]}" >/dev/null
fi
inside "$@"
