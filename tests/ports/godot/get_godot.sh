#!/usr/bin/env bash
# get_godot.sh FOLDER: makes FOLDER/godot run Godot 4, unless it does already. That is the system's Godot where it has
# one. Otherwise it is the one in Debian's newest suite, unpacked in FOLDER with its libraries, which needs no root.
set -euo pipefail
mkdir -p "$1"
cd "$1"
[[ -x godot ]] && exit 0

for name in godot4 godot; do
    if [[ $("$name" --version 2>/dev/null) == 4.* ]]; then
        ln -sf "$(command -v "$name")" godot
        exit 0
    fi
done

# shellcheck disable=SC2016  # apt expands it.
archive=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p) || true
if [[ -z $archive ]]; then
    echo "Install Godot 4.6, so that it is on the PATH as godot." >&2
    exit 1
fi
mkdir -p apt/lists/partial apt/archives/partial root
echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $archive sid main" >apt/sources.list
: >apt/status
apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/apt/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$PWD/apt/lists" -o "Dir::State::Status=$PWD/apt/status" -o "Dir::Cache=$PWD/apt")
"${apt[@]}" update
"${apt[@]}" install --download-only --no-install-recommends godot godot-template-release
for package in apt/archives/*.deb; do dpkg-deb --extract "$package" root; done
rm -r apt

# They need that suite's C library. A wrapper would not do, since Godot finds its games beside its own file.
loader=$(find "$PWD/root/usr/lib" -name 'ld-linux*.so.*' -type f -print -quit)
for program in root/usr/bin/godot root/usr/bin/godot-template-release; do
    patchelf --set-interpreter "$loader" --force-rpath --set-rpath "${loader%/*}:${loader%/*}/pulseaudio" "$program"
done
patchelf --remove-rpath "${loader%/*}"/libpulse*.so.*.* "${loader%/*}"/pulseaudio/*.so
ln -sf root/usr/bin/godot-template-release template
ln -sf root/usr/bin/godot godot
