#!/usr/bin/env bash
# build.sh package|test [CTEST ARGUMENT...]: the part of `./dev windows` that runs in Debian 13, in the checkout.
set -euo pipefail
here=$PWD/editor/packaging/windows
out=$PWD/build/windows
job=$1
shift
"$here/libraries.sh"

# The build runs the command line, to export the samples. Wine's own programs start first, so that they do not hold
# on to the build's pipes.
unset DISPLAY
mkdir -p ~/.wine
wineserver --persistent || true  # A run that was stopped may have left it running.
trap 'wineserver --kill' EXIT
"$here/wine.sh" wineboot >/dev/null 2>&1

cmake --preset windows --log-level=WARNING "-DFLIPSHEET_TESTS=$([[ $job == test ]] && echo ON || echo OFF)"
cmake --build "$out" --target all flipsheet_two_files

if [[ $job == test ]]; then
    tests/windows/results.sh "$out/results" "$here/wine.sh" "$out/bin/flipsheet.exe"
    mkdir -p ~/.wine/dosdevices/{e:,unc/studio/art}
    FLIPSHEET_TEST_DRIVE=E: FLIPSHEET_TEST_SHARE=//studio/art ctest --preset windows --parallel "$(nproc)" "$@"
    exit
fi

version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$out/CMakeCache.txt")
name=flipsheet-$version-windows
files=$out/staged/$name
notices=$files/share/doc/flipsheet/notices
rm -rf "$out/staged" "$out/packages/$name"*
cmake --install "$out" --prefix "$files" --strip >/dev/null
rm -r "$files/share/man"
cp -r "$out/packages/two-files" "$files/share/flipsheet"
cp "$out/runtime/c/flipsheet.def" "$files/lib"

cp /opt/windows/bin/{Qt6{Core,Gui,Widgets,Svg},SDL2}.dll "$files/bin"
for plugin in platforms/qwindows imageformats/qsvg iconengines/qsvgicon; do
    install -D "/opt/windows/plugins/$plugin.dll" "$files/bin/$plugin.dll"
done
printf '[Paths]\nPlugins=.\n' >"$files/bin/qt.conf"
cp /opt/windows/share/notices/* "$notices"
for dll in libstdc++-6 libgcc_s_seh-1 libwinpthread-1 zlib1; do
    file=$(realpath "$(x86_64-w64-mingw32-g++-posix -print-file-name="$dll.dll")")
    x86_64-w64-mingw32-strip -o "$files/bin/$dll.dll" "$file"
    echo "$file"
done | "$here/../carry_notices.sh" "$files"

cd "$files"
# shellcheck disable=SC2016  # NSIS expands it.
find . -mindepth 1 -depth \( -type d -printf RMDir -o -printf Delete \) -printf ' "$INSTDIR/%P"\n' |
    tr / '\134' >"$out/staged/removals.nsh"
makensis -V2 -WX "-DVERSION=$version" "-DFILES=$files" "-DREMOVALS=$out/staged/removals.nsh" \
    "-DOUTPUT=$out/packages/$name-setup.exe" "$here/installer.nsi"
cd ..
cmake -E tar cf "$out/packages/$name.zip" --format=zip "$name"
ls "$out/packages/$name"*
