#!/usr/bin/env bash
# carry_notices.sh FOLDER <FILES: adds the editor's font to a download. For that and for each of Debian's files that is
# named on standard input, it adds the licences, under the name and version of the source.
set -euo pipefail
notices=$1/share/doc/flipsheet/notices
fonts=(/usr/share/fonts/opentype/inter/Inter-{Regular,SemiBold,Bold}.otf)
install -D -m 644 -t "$1/share/flipsheet/fonts" "${fonts[@]}"
install -D -m 644 -t "$notices/common-licenses" /usr/share/common-licenses/*

# Packages list some files below /lib, and others below /usr/lib.
mapfile -t files < <(sed 's|^\(/usr\)\?|*|')
dpkg-query --search "${files[@]}" "${fonts[0]}" | sed -n '/^diversion/!s/: .*//p' | sort -u | while read -r package; do
    # shellcheck disable=SC2016  # dpkg expands them.
    source=$(dpkg-query --show --showformat '${source:Package}_${source:Version}' "$package")
    cp "/usr/share/doc/${package%:*}/copyright" "$notices/${source/_*:/_}.txt"
done
