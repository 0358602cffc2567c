#!/usr/bin/env bash
# carry_libraries.sh FOLDER QT_PLUGINS: makes an installed tree run on any Linux whose glibc is as new as this one's.
#
# Qt and what our programs link go in lib/flipsheet, and are always used. What those need in turn goes in its `spare`
# folder, and is used only where the system has none: the system's own must match its graphics drivers, sound and fonts.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
cd "$1"
own=lib/flipsheet
mkdir -p $own/spare
programs=(bin/*)
for plugin in platforms/libq{xcb,offscreen} imageformats/libqsvg iconengines/libqsvgicon \
    platforminputcontexts/lib{compose,ibus}platforminputcontextplugin; do
    install -D -m 644 "$2/$plugin.so" "$own/plugins/$plugin.so"
done
plugins=("$own"/plugins/*/*.so)

linked=$(patchelf --print-needed "${programs[@]}")
needed=$(ldd "${programs[@]}" "${plugins[@]}" | sed -n 's/^\t\(\S*\) => \(.*\) (0x.*/\1 \2/p')
sort -u <<<"$needed" | while read -r name file; do
    case $name in
        libc.so.* | libm.so.* | libdl.so.* | libpthread.so.* | librt.so.* | libresolv.so.*) continue ;;
        libstdc++.* | libgcc_s.* | libz.* | libGL* | libOpenGL.*) folder=$own/spare ;;
        libQt6*) folder=$own ;;
        *) folder=$own$(grep -qxF "$name" <<<"$linked" || echo /spare) ;;
    esac
    install -m 644 "$file" "$folder/$name"
    realpath "$file"
done | "$here/carry_notices.sh" .

system=/usr/lib/$(uname -m)-linux-gnu:/usr/lib64:/usr/lib
for file in "${programs[@]}" "${plugins[@]}" "$own"/lib* "$own"/spare/*; do
    way=\$ORIGIN/$(realpath --relative-to="$(dirname "$file")" $own)
    patchelf --set-rpath "$way:$system:$way/spare" "$file"
done
printf '[Paths]\nPlugins=../%s/plugins\n' $own >bin/qt.conf
