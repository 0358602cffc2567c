#!/usr/bin/env bash
# results.sh FOLDER COMMAND...: has the command line slice, save, export and render the same art, for `./dev windows
# test` to compare between systems. Atlases hold a hash of their pages' pixels, which stands for the pages: two versions
# of a compressor may write different bytes.
set -euo pipefail
checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
rm -rf "$1"
mkdir -p "$1/art"
cd "$1"
flipsheet=("${@:2}")
cp -r "$checkout/samples" "$checkout/tests/fixtures/v1" art
cp art/samples/art/fox.png "art/狐 여우 שועל.png"
if [[ -d ${FLIPSHEET_CORPUS:-} ]]; then
    cp -r "$FLIPSHEET_CORPUS"/{sheets,hard,formats} art
fi

count=0
while IFS= read -r input; do
    count=$((count + 1))
    echo "== $count $input"
    # Some of the real files are refused, and must be so alike.
    "${flipsheet[@]}" slice "$input" -o "$count.flipsheet" </dev/null || continue
    "${flipsheet[@]}" export "$count.flipsheet" -o "$count.json" </dev/null || continue
done < <(find art -regextype egrep -regex '.*\.(png|flipsheet|ase|aseprite|gif|json|xml|atlas)' | LC_ALL=C sort) \
    >log.txt 2>&1
fox=art/samples/art/fox.flipsheet
{
    "${flipsheet[@]}" export $fox art/samples/fireflies/kid.flipsheet --scale 1,0.5,1.5 --resample smooth -o scaled.json
    "${flipsheet[@]}" export $fox --dice --premultiply --rotate --bleed --effort best --header fox.hpp -o diced.json
    "${flipsheet[@]}" export $fox --steady --format godot4 -o fox.tres
    "${flipsheet[@]}" render $fox --clip run --scale 3 -o run.gif
    "${flipsheet[@]}" timing $fox --clip run --fps 59.94 --json
} >>log.txt 2>&1 </dev/null
rm -r art ./*.png
sed -i "s|\(Z:\)\?$PWD/||g" log.txt
